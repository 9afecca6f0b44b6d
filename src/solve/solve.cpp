#include "solve/solve.hpp"

#include "engine/rules/rules.hpp"
#include "solve/every_draw.hpp"
#include "solve/portfolio.hpp"
#include "solve/replay.hpp"

#include <algorithm>

namespace frupal {
namespace {

/// With luck, two exhaustive searches and a finder are in memory at once; without, one and a finder.
std::size_t searches_at_once(const Relevance& relevance) {
    return relevance.luck ? 3 : 2;
}

bool names_a_thing_twice(const Plan& plan) {
    return std::ranges::any_of(plan, [](const Action& one) { return one.noun && one.noun == one.second; });
}

/// A rule that takes any second also takes "give fish to fish". This looks for a win that brings another
/// thing.
std::optional<Plan> win_with_distinct_things(const Problem& problem) {
    constexpr std::uint64_t least_allowance = 200'000;
    Relevance relevance = problem.relevance;
    relevance.distinct_things = true;
    for (const DefinitionId id : problem.world.definitions.keys()) {
        relevance.things[id].useful = true;
    }
    Solution other = problem.budget.within(least_allowance + 4 * problem.budget.states(), [&] {
        return run_portfolio({problem.world, relevance, problem.start, problem.budget}, false);
    });
    return other.verdict == Solution::Verdict::won ? std::optional(std::move(other.plan)) : std::nullopt;
}

Solution solve_problem(const Problem& problem, bool explains) {
    Solution solution = run_portfolio(problem, explains);
    if (solution.obstruction == Obstruction::unplayable) {
        const Relevance exact = without_reductions(problem.world);
        solution = run_portfolio({problem.world, exact, problem.start, problem.budget}, explains);
    }
    if (names_a_thing_twice(solution.plan)) {
        solution.plan = win_with_distinct_things(problem).value_or(solution.plan);
    }
    solution.states = problem.budget.states();
    if (solution.verdict == Solution::Verdict::won) {
        solution.plan =
            shortened(View(problem.world, problem.start), std::move(solution.plan), problem.budget);
    }
    return solution;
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
    budget.share_memory(searches_at_once(relevance));
    return solve_problem({view.world(), relevance, view.state(), budget}, limits.explains);
}

Solution solve_world(const World& world, std::uint64_t seed, const SearchLimits& limits) {
    Budget budget(limits);
    const Relevance relevance = find_relevance(world);
    budget.share_memory(searches_at_once(relevance));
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
