#pragma once

#include <algorithm>
#include <optional>
#include <queue>
#include <utility>
#include <vector>

// Best-first path search: Dijkstra's algorithm, or A* if the priority adds an estimate of what remains.
//
//     std::map<Point, PathLabel<Point, int>> labels;
//     const auto label_of = [&](Point cell) -> auto& { return labels[cell]; };
//     search_paths<Point, int>(
//         {{start, 0}}, label_of, [](Point cell, int cost) { return std::pair(cost, cell); },
//         [&](Point cell, int cost, const auto& reach) {
//             for (const Point next : neighbours(cell)) {
//                 reach(next, cost + 1);
//             }
//             return cell != goal;
//         });
//     const std::vector<Point> path = path_to(goal, label_of);
namespace frupal {

/// The cheapest path found so far to one node.
template <class Node, class Cost>
struct PathLabel {
    /// None until the node is reached.
    std::optional<Cost> cost;
    /// The node before it on the path. For a start, that is the node itself.
    Node from{};
};

/// Visits the nodes that can be reached from `starts`, lowest priority first.
///
/// - `label_of(node)` returns a reference to the node's PathLabel, or to a type derived from it. The caller
///   chooses the storage: an array for a grid, or a hash table.
/// - `priority(node, cost)` orders the queue. It has to break every tie that could affect the result.
/// - `visit(node, cost, reach)` calls `reach(next, total_cost)` for each neighbour, and returns false to end
///   the search. `reach` returns whether that is the cheapest path so far. Of equal paths, the first is kept.
template <class Node, class Cost, class LabelOf, class Priority, class Visit>
void search_paths(const std::vector<std::pair<Node, Cost>>& starts, const LabelOf& label_of,
                  const Priority& priority, const Visit& visit) {
    struct QueuedNode {
        std::invoke_result_t<Priority, Node, Cost> rank;
        Node node;
        Cost cost;

        // A priority_queue gives its greatest first.
        bool operator<(const QueuedNode& other) const { return other.rank < rank; }
    };
    std::priority_queue<QueuedNode> queue;
    const auto relax = [&](Node from, Node node, Cost cost) {
        PathLabel<Node, Cost>& label = label_of(node);
        if (label.cost && !(cost < *label.cost)) {
            return false;
        }
        label = {cost, from};
        queue.push({priority(node, cost), node, cost});
        return true;
    };
    for (const auto& [node, cost] : starts) {
        relax(node, node, cost);
    }
    while (!queue.empty()) {
        const QueuedNode entry = queue.top();
        queue.pop();
        const auto reach = [&](Node next, Cost cost) { return relax(entry.node, next, cost); };
        // An entry is out of date if a cheaper path was found after it was queued.
        if (label_of(entry.node).cost == entry.cost && !visit(entry.node, entry.cost, reach)) {
            return;
        }
    }
}

/// The nodes of the path to a node that was reached, in order, without the start.
template <class Node, class LabelOf>
std::vector<Node> path_to(Node node, const LabelOf& label_of) {
    std::vector<Node> path;
    for (; label_of(node).from != node; node = label_of(node).from) {
        path.push_back(node);
    }
    std::ranges::reverse(path);
    return path;
}

} // namespace frupal
