#pragma once

#include <cstddef>
#include <vector>

namespace frupal {

/// A directed graph whose nodes are the numbers from 0 to the highest that it has been given.
class Graph {
public:
    using Nodes = std::vector<std::size_t>;

    void add_node(std::size_t node);
    void add_edge(std::size_t from, std::size_t to);
    std::size_t size() const { return edges_.size(); }

    /// For each node, the number of its strongly connected component.
    std::vector<std::size_t> components() const;
    /// The components that nothing outside them leads to, each in order, and ordered by their first nodes.
    std::vector<Nodes> sources() const;
    /// Marks the node and all that it leads to, and returns those that were not marked before.
    Nodes mark_from(std::size_t node, std::vector<bool>& marked) const;

private:
    std::vector<Nodes> edges_;
};

} // namespace frupal
