#pragma once

#include "solve/fingerprint.hpp"
#include "solve/successors.hpp"

namespace frupal {

/// Looks for a dead end after the moves that the next move cannot take back, breadth first, and asks only the
/// quickest prover about each. It disregards clocks and what moves by itself, so it can miss one.
class OneWaySearch {
public:
    /// It sets out from every state along `game`, which may be empty.
    OneWaySearch(const Problem& problem, std::span<const Action> game);

    /// Goes on for about `allowance` states, or until it has a game that is proved to be a dead end.
    std::optional<Plan> run(std::uint64_t allowance);

private:
    struct Node {
        NodeId state;
        std::size_t parent = 0;
        Action move;
        Fingerprint outline;
    };

    /// What is left of a state without what time alone changes.
    Fingerprint outline_of(View view) const;
    void add(View view, const Action& move, std::size_t parent);
    bool is_lost(const Node& node);

    Problem problem_;
    /// Without the actions that no rule waits for.
    Relevance plain_relevance_;
    Expander expander_;
    /// What `each: turn` rules write.
    std::set<Fact> restless_;
    std::deque<Node> nodes_;
    std::size_t next_ = 0;
    FingerprintMap<bool> seen_;
    /// How often each move has been met in each place.
    FingerprintMap<std::uint32_t> meetings_;
};

} // namespace frupal
