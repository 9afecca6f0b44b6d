#include "analysis/relaxed/graph.hpp"

#include <algorithm>
#include <numeric>

namespace frupal::relaxed {

Graph::Graph() {
    for (const std::size_t needed : {0U, 1U, 0U}) {
        gates.add({.needed = needed});
    }
}

Node Graph::at_least(std::ptrdiff_t needed, Nodes inputs) {
    const bool needs_all = needed == std::ssize(inputs);
    needed -= static_cast<std::ptrdiff_t>(std::erase(inputs, always));
    if (needs_all && std::ranges::count(inputs, never) != 0) {
        return never;
    }
    std::erase(inputs, never);
    if (needed <= 0 || needed > std::ssize(inputs)) {
        return needed <= 0 ? always : never;
    }
    std::ranges::sort(inputs);
    if (needs_all || needed == 1) {
        inputs.erase(std::unique(inputs.begin(), inputs.end()), inputs.end());
        needed = std::min(needed, std::ssize(inputs));
    }
    if (inputs.size() == 1) {
        return inputs.front();
    }
    const auto [known, is_new] = known_.try_emplace({needed, inputs});
    if (is_new) {
        known->second = gates.add({std::move(inputs), static_cast<std::size_t>(needed)});
    }
    return known->second;
}

Condition Graph::both(Condition one, Condition other) {
    if (one == Condition() || other == Condition()) {
        return one == Condition() ? other : one;
    }
    return {all({one.yes, other.yes}), any({one.no, other.no})};
}

Node Graph::through(Node input, Effort effort, MoveId move) {
    if (input == never) {
        return never;
    }
    const auto [known, is_new] = efforts_.try_emplace({input, effort, move});
    if (is_new) {
        known->second = gates.add({{input}, 1, effort, move});
    }
    return known->second;
}

Exploration::Exploration(const Table<Node, Gate>& gates) : gates_(gates), first_output_(gates.size() + 1) {
    for (const Gate& gate : gates) {
        fresh_.push_back({.waiting = static_cast<std::int32_t>(gate.needed),
                          .actions = gate.effort == Effort::action ? 1 : 0});
        for (const Node input : gate.inputs) {
            ++first_output_[input.index()];
        }
    }
    std::partial_sum(first_output_.begin(), first_output_.end(), first_output_.begin());
    outputs_.resize(first_output_.back());
    for (const Node node : gates.keys()) {
        for (const Node input : gates[node].inputs) {
            outputs_[--first_output_[input.index()]] = node;
        }
    }
}

void Exploration::reset() {
    marks_ = fresh_;
    links_.clear();
    level_ = {always, by_luck};
}

void Exploration::assume(Node node) {
    if (Mark& mark = marks_[node.index()]; mark.waiting > 0) {
        mark.waiting = 0;
        level_.push_back(node);
    }
}

void Exploration::link(Node from, Node to) {
    links_.emplace_back(to, marks_[from.index()].links);
    marks_[from.index()].links = static_cast<std::uint32_t>(links_.size());
}

inline void Exploration::feed(Node from, Node to) {
    // Sums over sums can double at every level of a deep graph.
    constexpr Cost ceiling = Cost{1} << 60;
    Mark& mark = marks_[to.index()];
    if (mark.waiting <= 0) {
        return;
    }
    const Mark& source = marks_[from.index()];
    mark.cost = std::min(mark.cost + source.cost, ceiling);
    mark.actions = std::min(mark.actions + source.actions, many);
    if (--mark.waiting > 0) {
        return;
    }
    mark.trigger = from;
    if (mark.cost == source.cost) {
        level_.push_back(to);
    } else {
        heap_.emplace_back(mark.cost, to);
        std::ranges::push_heap(heap_, std::greater());
    }
}

void Exploration::run() {
    std::uint32_t order = 0;
    while (!level_.empty() || !heap_.empty()) {
        if (level_.empty()) {
            std::ranges::pop_heap(heap_, std::greater());
            level_.push_back(heap_.back().second);
            heap_.pop_back();
        }
        const Node node = level_.back();
        level_.pop_back();
        marks_[node.index()].order = ++order;
        for (std::uint32_t edge = first_output_[node.index()]; edge < first_output_[node.index() + 1];
             ++edge) {
            feed(node, outputs_[edge]);
        }
        for (std::uint32_t link = marks_[node.index()].links; link != 0; link = links_[link - 1].second) {
            feed(node, links_[link - 1].first);
        }
    }
}

} // namespace frupal::relaxed
