#include "solve/searches.hpp"

#include <algorithm>

namespace frupal {
namespace {

Expander::Options options_for(const Problem& problem, bool any_luck) {
    const Relevance& relevance = problem.relevance;
    Expander::Options options{
        .codec = {!any_luck, relevance.stamina_is_monotone, relevance.money_is_monotone},
        .any_luck = any_luck};
    // A thing that is watched may have to be put down on an empty cell, where no walk stops.
    if (relevance.plain_walking && std::ranges::none_of(relevance.things, &Relevance::ThingRole::watched)) {
        const View start(problem.world, problem.start);
        options.walks.emplace(
            start, [&](ThingId thing) { return relevance.things[start.definition_id(thing)].useful; },
            problem.budget);
    }
    return options;
}

} // namespace

ExhaustiveSearch::ExhaustiveSearch(const Problem& problem, bool any_luck)
    : problem_(problem), expander_(problem, options_for(problem, any_luck)) {}

ExhaustiveSearch::Status ExhaustiveSearch::run(std::uint64_t allowance) {
    const std::uint64_t end = problem_.budget.states() + allowance;
    const bool has_purses = problem_.relevance.stamina_is_monotone || problem_.relevance.money_is_monotone;
    const Expander::Visitor visit = [this](const Expander::Successor& successor) {
        if (successor.view.status() == frupal::Status::won) {
            winning_move_ = successor.number;
            status_ = Status::found_win;
            return false;
        }
        expander_.add_later(successor, NodeId(next_));
        return true;
    };
    // Nodes are numbered as they are found, so the tree is its own queue.
    while (status_ == Status::unfinished && problem_.budget.states() < end) {
        const NodeId node(next_);
        if (next_ == expander_.tree().size()) {
            status_ = Status::exhausted;
        } else if (!problem_.budget.fits(expander_.bytes())) {
            status_ = Status::out_of_memory;
        } else if ((has_purses && expander_.tree().is_dominated(node)) || expander_.expand(node, visit)) {
            ++next_;
        } else {
            break;
        }
    }
    return status_;
}

} // namespace frupal
