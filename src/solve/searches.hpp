#pragma once

#include "solve/replay.hpp"
#include "solve/successors.hpp"

// The searches that solve() takes turns with. Each stops after about `allowance` states.
namespace frupal {

/// Tries every state, nearest first, and can be taken up again where it left off. It alone proves anything.
class ExhaustiveSearch {
public:
    enum class Status : std::uint8_t { unfinished, found_win, exhausted, out_of_memory };

    /// With `any_luck`, it asks whether any seed at all could win.
    ExhaustiveSearch(const Problem& problem, bool any_luck);

    Status run(std::uint64_t allowance);

    /// After found_win, and only without `any_luck`.
    Plan plan() { return expander_.plan_to(NodeId(next_), winning_move_); }
    const Expander& expander() const { return expander_; }

private:
    Problem problem_;
    Expander expander_;
    std::size_t next_ = 0;
    std::uint32_t winning_move_ = 0;
    Status status_ = Status::unfinished;
};

/// Follows what is new: a thing moved, a var changed, a place reached with them. For rooms, and for maps with
/// rules. Later rounds try more kinds of move.
std::optional<Plan> search_by_novelty(const Problem& problem, int round, std::uint64_t allowance);

/// Goes from thing to thing on a map, and keeps only the richest ways to each. For Relevance::plain_walking.
std::optional<Plan> search_by_wealth(const Problem& problem, int round, std::uint64_t allowance);

} // namespace frupal
