#pragma once

#include "load/yaml/node.hpp"

// Between brackets a comma ends a value, so YAML cuts `{start: moor 3, 1}` and `{3, 1: axe}` in two.
namespace frupal {

/// Puts such cells together again, in a map and in those of its lists that hold places.
void rejoin_cells(std::string_view source, Node& map);

} // namespace frupal
