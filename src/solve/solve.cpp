#include "solve/solve.hpp"

#include "engine/rules.hpp"
#include "solve/every_fate.hpp"
#include "solve/portfolio.hpp"
#include "solve/replay.hpp"

namespace frupal {
namespace {

Budget budget_for(const Relevance& relevance, SearchLimits limits) {
    // With luck, two exhaustive searches and a finder are in memory at once; without, one and a finder.
    limits.bytes /= relevance.luck ? 3 : 2;
    return Budget(std::move(limits));
}

Solution solve_problem(const Problem& problem, bool explains) {
    Solution solution = run_portfolio(problem, explains);
    if (solution.obstruction == Obstruction::unplayable) {
        const Relevance exact = without_reductions(problem.world);
        solution = run_portfolio({problem.world, exact, problem.start, problem.budget}, explains);
    }
    solution.states = problem.budget.states();
    if (solution.verdict == Solution::Verdict::won) {
        solution.plan =
            shortened(View(problem.world, problem.start), std::move(solution.plan), problem.budget);
    }
    return solution;
}

/// Every way in which luck could open the game: empty if it plays no part, and none if there are too many.
std::optional<std::vector<State>> lucky_openings(const World& world) {
    std::vector<State> openings;
    EveryFate fate;
    do {
        State& state = openings.emplace_back(initial_state(world, 0));
        Journal journal;
        try {
            Turn turn(world, state, journal, nullptr, &fate);
            run_rules(turn, {.trigger = Trigger::start, .origin = world.hero.start});
        } catch (const Fault&) {
            state.undo(journal);
        }
        if (std::ssize(openings) > most_fates) {
            return std::nullopt;
        }
    } while (fate.advance());
    return openings.size() > 1 ? openings : std::vector<State>();
}

/// Widens the solution's reach to that of all the openings, as long as they are unwinnable too.
bool no_opening_wins(const Problem& problem, bool explains, Solution& solution) {
    const std::optional<std::vector<State>> openings = lucky_openings(problem.world);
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
    const Relevance relevance = find_relevance(view.world());
    Budget budget = budget_for(relevance, limits);
    return solve_problem({view.world(), relevance, view.state(), budget}, limits.explains);
}

Solution solve_world(const World& world, std::uint64_t seed, const SearchLimits& limits) {
    const Relevance relevance = find_relevance(world);
    Budget budget = budget_for(relevance, limits);
    const State opening = opening_state(world, seed);
    const Problem problem{world, relevance, opening, budget};
    Solution solution = solve_problem(problem, limits.explains);
    solution.luck_matters = relevance.luck;
    if (relevance.luck && solution.verdict == Solution::Verdict::unwinnable &&
        !no_opening_wins(problem, limits.explains, solution)) {
        solution = {.obstruction = Obstruction::luck, .luck_matters = true};
    }
    solution.states = budget.states();
    return solution;
}

} // namespace frupal
