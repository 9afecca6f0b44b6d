#include "check/graph.hpp"

#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/graph/vector_as_graph.hpp>
// Only after the above, whose functions it has to find.
#include <boost/graph/strong_components.hpp>

#include <algorithm>

namespace frupal {

void Graph::add_node(std::size_t node) {
    edges_.resize(std::max(edges_.size(), node + 1));
}

void Graph::add_edge(std::size_t from, std::size_t to) {
    add_node(std::max(from, to));
    edges_[from].push_back(to);
}

std::vector<std::size_t> Graph::components() const {
    std::vector<std::size_t> group(size());
    const boost::identity_property_map index;
    boost::strong_components(edges_, boost::make_iterator_property_map(group.begin(), index),
                             boost::vertex_index_map(index));
    return group;
}

std::vector<Graph::Nodes> Graph::sources() const {
    const std::vector<std::size_t> group = components();
    std::vector<bool> entered(size());
    for (std::size_t node = 0; node < size(); ++node) {
        for (const std::size_t next : edges_[node]) {
            entered[group[next]] = entered[group[next]] || group[next] != group[node];
        }
    }
    std::vector<Nodes> members(size());
    for (std::size_t node = 0; node < size(); ++node) {
        if (!entered[group[node]]) {
            members[group[node]].push_back(node);
        }
    }
    std::erase(members, Nodes());
    std::ranges::sort(members);
    return members;
}

Graph::Nodes Graph::mark_from(std::size_t node, std::vector<bool>& marked) const {
    Nodes found;
    const auto visit = [&](std::size_t one) {
        if (!marked[one]) {
            marked[one] = true;
            found.push_back(one);
        }
    };
    visit(node);
    std::size_t done = 0;
    while (done < found.size()) {
        std::ranges::for_each(edges_[found[done++]], visit);
    }
    return found;
}

} // namespace frupal
