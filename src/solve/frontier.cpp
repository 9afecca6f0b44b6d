#include "solve/frontier.hpp"

#include <algorithm>
#include <tuple>

namespace frupal {

bool Frontier::Entry::operator<(const Entry& other) const {
    // A priority_queue gives its greatest first.
    return std::tie(other.rank[0], other.rank[1], other.rank[2], other.node) <
           std::tie(rank[0], rank[1], rank[2], node);
}

Frontier::Frontier(std::size_t orders) : queues_(orders) {
    add(0, {}, NodeId(0));
}

void Frontier::add(std::size_t order, const Rank& rank, NodeId node) {
    closed_.resize(std::max<std::size_t>(closed_.size(), node.index() + 1));
    queues_[order].push({rank, node});
    if (order == 0 && (!best_.node || best_.node == NodeId(0) || rank < best_.rank)) {
        best_ = {rank, node};
    }
}

NodeId Frontier::take_next() {
    const std::size_t first = taken_++;
    for (std::size_t tried = 0; tried < queues_.size(); ++tried) {
        for (auto& queue = queues_[(first + tried) % queues_.size()]; !queue.empty(); queue.pop()) {
            if (const NodeId node = queue.top().node; !closed_[node.index()]) {
                close(node);
                return node;
            }
        }
    }
    return {};
}

std::optional<Plan> Frontier::find_win(Expander& expander, const Budget& budget, std::uint64_t allowance,
                                       std::size_t overhead, const Evaluation& judge) {
    const std::uint64_t end = budget.states() + allowance;
    NodeId node;
    std::optional<std::uint32_t> winning_move;
    const Expander::Visitor visit = [&](const Expander::Successor& successor) {
        if (successor.view.status() == Status::won) {
            winning_move = successor.number;
            return false;
        }
        judge(successor, node);
        return true;
    };
    while (budget.states() < end) {
        node = budget.fits(overhead * expander.bytes()) ? take_next() : NodeId();
        is_exhausted_ = !node;
        if (!node || !expander.expand(node, visit)) {
            break;
        }
    }
    return winning_move ? std::optional(expander.plan_to(node, winning_move)) : std::nullopt;
}

} // namespace frupal
