#pragma once

#include "solve/successors.hpp"

#include <queue>

namespace frupal {

/// The states that a finder has yet to expand. It keeps them in several orders, and takes from each in turn.
class Frontier {
public:
    /// Lower comes first, and of equals the older node.
    using Rank = std::array<std::int64_t, 3>;
    /// Is shown a successor and its parent. It may add the successor to the expander, and then to here.
    using Evaluation = std::function<void(const Expander::Successor&, NodeId)>;

    /// It starts with the expander's root.
    explicit Frontier(std::size_t orders);

    void add(std::size_t order, const Rank& rank, NodeId node);
    /// It is not worth expanding after all.
    void close(NodeId node) { closed_[node.index()] = true; }

    /// Expands states until a move wins, none is left, or about `allowance` have been tried.
    /// The whole finder takes about `overhead` times the expander's memory.
    std::optional<Plan> find_win(Expander& expander, const Budget& budget, std::uint64_t allowance,
                                 std::size_t overhead, const Evaluation& judge);
    /// No state is left, or no memory.
    bool is_exhausted() const { return is_exhausted_; }
    /// The state that has ranked best in the first order, or the root.
    NodeId best() const { return best_.node; }

private:
    struct Entry {
        Rank rank;
        NodeId node;

        bool operator<(const Entry& other) const;
    };

    NodeId take_next();

    std::vector<std::priority_queue<Entry>> queues_;
    std::vector<bool> closed_;
    std::size_t taken_ = 0;
    Entry best_;
    bool is_exhausted_ = false;
};

} // namespace frupal
