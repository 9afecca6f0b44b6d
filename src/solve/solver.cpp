#include "solve/solver.hpp"

#include <algorithm>

namespace frupal {
namespace {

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

} // namespace

Solver::Solver(const Problem& problem, bool explains)
    : problem_(problem), explains_(explains), portfolio_(std::make_unique<Portfolio>(problem, explains)) {}

std::optional<Solution> Solver::run(Deadline pause) {
    std::optional<Solution> solution = portfolio_->run(pause);
    while (solution && solution->obstruction == Obstruction::unplayable && !(wider_ && wider_->is_exact)) {
        const bool could_prove = wider_ || problem_.relevance.can_prove();
        portfolio_.reset();
        wider_ = std::make_unique<const Relevance>(could_prove ? without_reductions(problem_.world)
                                                               : relevance_for_proofs(problem_.world));
        portfolio_ = std::make_unique<Portfolio>(
            Problem{problem_.world, *wider_, problem_.start, problem_.budget}, explains_);
        solution = portfolio_->run(pause);
    }
    if (!solution) {
        return std::nullopt;
    }
    portfolio_.reset();
    if (names_a_thing_twice(solution->plan)) {
        solution->plan = win_with_distinct_things(problem_).value_or(solution->plan);
    }
    solution->states = problem_.budget.states();
    if (solution->verdict == Solution::Verdict::won) {
        solution->plan = shortened(problem_, std::move(solution->plan));
    }
    return solution;
}

OngoingSearch::OngoingSearch(View view, const Relevance& relevance) : start_(view.state()) {
    budget_.share_memory(searches_at_once(view.world(), relevance));
    solver_.emplace(Problem{view.world(), relevance, start_, budget_}, false);
}

const Solution* OngoingSearch::run(Deadline pause, Deadline end) {
    if (solver_) {
        budget_.renew(time_until(end));
        solution_ = solver_->run(pause);
    }
    if (!solution_) {
        return nullptr;
    }
    solver_.reset();
    return &*solution_;
}

} // namespace frupal
