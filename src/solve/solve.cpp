#include "solve/solve.hpp"

#include "engine/rules/rules.hpp"
#include "solve/every_draw.hpp"
#include "solve/solver.hpp"

namespace frupal {
namespace {

Solution solve_problem(const Problem& problem, bool explains) {
    return Solver(problem, explains).run().value();
}

/// Every way in which luck could open the game: empty if it plays no part, and none if there are too many.
std::optional<std::vector<State>> random_openings(const World& world) {
    std::vector<State> openings;
    EveryDraw draws;
    do {
        State& state = openings.emplace_back(initial_state(world, 0));
        Journal journal;
        try {
            Turn turn(world, state, journal, nullptr, &draws);
            run_rules(turn, {.trigger = Trigger::start, .origin = world.hero.start});
            turn.settle_goal();
        } catch (const Fault&) {
            state.undo(journal);
        }
        if (std::ssize(openings) > most_outcomes) {
            return std::nullopt;
        }
    } while (draws.advance());
    return openings.size() > 1 ? openings : std::vector<State>();
}

/// Widens the solution's reach to that of all the openings, as long as they are unwinnable too.
bool no_opening_wins(const Problem& problem, bool explains, Solution& solution) {
    const std::optional<std::vector<State>> openings = random_openings(problem.world);
    for (const State& opening : openings.value_or(std::vector<State>())) {
        if (!problem.budget.check()) {
            return false;
        }
        const Solution other =
            solve_problem({problem.world, problem.relevance, opening, problem.budget}, explains);
        if (other.verdict != Solution::Verdict::unwinnable) {
            return false;
        }
        if (solution.reach && other.reach) {
            solution.reach->include(*other.reach);
        }
    }
    return openings.has_value();
}

} // namespace

State opening_state(const World& world, std::uint64_t seed) {
    State state = initial_state(world, seed);
    Journal journal;
    begin(world, state, journal);
    return state;
}

Solution solve(View view, const SearchLimits& limits) {
    Budget budget(limits);
    const Relevance relevance = find_relevance(view.world());
    budget.share_memory(searches_at_once(view.world(), relevance));
    return solve_problem({view.world(), relevance, view.state(), budget}, limits.explains);
}

Solution solve_world(const World& world, std::uint64_t seed, const SearchLimits& limits) {
    Budget budget(limits);
    const Relevance relevance = find_relevance(world);
    budget.share_memory(searches_at_once(world, relevance));
    const State opening = opening_state(world, seed);
    const Problem problem{world, relevance, opening, budget};
    Solution solution = solve_problem(problem, limits.explains);
    solution.luck_matters = relevance.luck;
    if (relevance.luck && solution.verdict == Solution::Verdict::unwinnable &&
        !no_opening_wins(problem, limits.explains, solution)) {
        const bool stopped = budget.stopped() != Obstruction::none;
        solution = {.obstruction = stopped ? budget.stopped() : Obstruction::luck, .luck_matters = true};
    }
    solution.states = budget.states();
    return solution;
}

} // namespace frupal
