#pragma once

#include "load/yaml/node.hpp"

#include <span>
#include <string_view>

namespace frupal {

/// A Node of a file that was parsed when the program was built. Those inside it come next, in order.
struct PreparsedNode {
    Node::Shape shape = Node::Shape::empty;
    /// Its items, or its entries, each of which is a key and then a value.
    std::uint32_t size = 0;
    std::uint32_t offset = 0;
    std::uint32_t line = 1;
    std::string_view text;
};

/// The nodes of a bundled file, as tools/preparse wrote them out; none if it was not given that file.
std::span<const PreparsedNode> preparsed_nodes(std::string_view path);

} // namespace frupal
