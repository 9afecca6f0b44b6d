#include "solve/solve.hpp"

#include "solve/portfolio.hpp"
#include "solve/searches.hpp"

namespace frupal {

State opening_state(const World& world, std::uint64_t seed) {
    State state = initial_state(world, seed);
    Journal journal;
    begin(world, state, journal);
    return state;
}

Solution solve(View view, const SearchLimits& limits) {
    const World& world = view.world();
    const Relevance relevance = find_relevance(world);
    SearchLimits shared = limits;
    // With luck, two exhaustive searches and a finder are in memory at once; without, one and a finder.
    shared.bytes = limits.bytes / (relevance.luck ? 3 : 2);
    Budget budget(shared);
    const Problem problem{world, relevance, view.state(), budget};
    Solution solution = run_portfolio(problem, limits.explains);
    if (solution.obstruction == Obstruction::unplayable) {
        const Relevance exact = without_reductions(world);
        solution = run_portfolio({world, exact, view.state(), budget}, limits.explains);
    }
    solution.states = budget.states();
    if (solution.verdict == Solution::Verdict::won) {
        solution.plan = shortened(view, std::move(solution.plan), budget);
    }
    return solution;
}

} // namespace frupal
