#pragma once

#include "world/ids.hpp"

#include <map>
#include <span>

// The AND/OR graph of a delete relaxation, and the search through it that gives the additive heuristic.
namespace frupal::relaxed {

using Node = Id<struct RelaxedNodeTag>;
using Nodes = std::vector<Node>;
/// A ground action in one place, or one rule that runs by itself.
using MoveId = Id<struct MoveTag>;
using AtomId = Id<struct AtomTag>;

inline constexpr Node always{0};
inline constexpr Node never{1};
/// Holds, but a try may have to be repeated.
inline constexpr Node by_luck{2};

/// A condition and its negation. Both may hold, since nothing that is reached is lost again.
struct Condition {
    Node yes = always;
    Node no = never;

    Condition operator!() const { return {no, yes}; }
    bool operator==(const Condition&) const = default;
};

inline constexpr Condition either_way{always, always};

inline Condition certainly(bool holds) {
    return holds ? Condition() : !Condition();
}

/// What passing through a node takes. Only an `action` counts as a step of a plan.
enum class Effort : std::uint8_t { none, walk, wait, action };

/// A node holds once `needed` of its inputs do. So one sort of node is an AND, an OR, or a count.
struct Gate {
    Nodes inputs;
    std::size_t needed = 1;
    Effort effort = Effort::none;
    MoveId move;
    /// If set, the node also holds where a state passes this atom's test.
    AtomId atom;
};

class Graph {
public:
    Graph();

    /// These fold constants, and give the same node for the same inputs.
    Node at_least(std::ptrdiff_t needed, Nodes inputs);
    Node all(const Nodes& inputs) { return at_least(std::ssize(inputs), inputs); }
    Node any(Nodes inputs) { return at_least(1, std::move(inputs)); }
    Condition both(Condition one, Condition other);
    Condition either(Condition one, Condition other) { return !both(!one, !other); }

    Node through(Node input, Effort effort, MoveId move);

    Table<Node, Gate> gates;

private:
    std::map<std::pair<std::ptrdiff_t, Nodes>, Node> known_;
    std::map<std::tuple<Node, Effort, MoveId>, Node> efforts_;
};

/// Finds how cheaply each node can be made to hold, by Dijkstra's algorithm. An AND costs the sum of its
/// inputs.
class Exploration {
public:
    using Cost = std::int64_t;

    explicit Exploration(const Table<Node, Gate>& gates);

    /// Forgets the last run. Then name what holds, add any edges that depend on the state, and run.
    void reset();
    void assume(Node node);
    void link(Node from, Node to);
    void run();

    bool is_reached(Node node) const { return marks_[node.index()].order != 0; }
    Cost cost(Node node) const { return marks_[node.index()].cost; }
    /// How many actions lie behind it, walks and waits aside. It stops counting at `many`.
    int actions(Node node) const { return marks_[node.index()].actions; }
    static constexpr int many = 2;

    /// The input that made it hold; none if it was assumed.
    Node trigger(Node node) const { return marks_[node.index()].trigger; }

    template <class Visit>
    void each_supporter(Node node, const Visit& visit) const {
        const Node last = trigger(node);
        if (last && gates_[node].needed == 1) {
            visit(last);
        } else if (last) {
            for (const Node input : gates_[node].inputs) {
                if (is_reached(input) && marks_[input.index()].order <= marks_[last.index()].order) {
                    visit(input);
                }
            }
        }
    }

    /// What passing through the node costs, from the next reset() on.
    void set_price(Node node, Cost price) { fresh_[node.index()].cost = price; }
    /// A closed node never holds.
    void set_closed(Node node, bool is_closed) {
        fresh_[node.index()].waiting = is_closed ? 0 : static_cast<std::int32_t>(gates_[node].needed);
    }

private:
    struct Mark {
        Cost cost = 0;
        Node trigger;
        std::uint32_t order = 0;
        std::int32_t waiting = 0;
        std::int32_t actions = 0;
        /// One more than the index of its latest link.
        std::uint32_t links = 0;
    };

    void feed(Node from, Node to);

    const Table<Node, Gate>& gates_;
    /// The outputs of each node, end to end.
    Nodes outputs_;
    std::vector<std::uint32_t> first_output_;
    std::vector<Mark> fresh_;
    std::vector<Mark> marks_;
    std::vector<std::pair<Node, std::uint32_t>> links_;
    /// Those that cost no more than the node being settled. Most nodes pass through here, and skip the heap.
    Nodes level_;
    std::vector<std::pair<Cost, Node>> heap_;
};

} // namespace frupal::relaxed
