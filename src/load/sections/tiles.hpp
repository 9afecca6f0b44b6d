#pragma once

#include "load/yaml/node.hpp"

// A map's `tiles` as rows of characters.
namespace frupal {

struct TileRow {
    /// The scalar that it is part of.
    const Node* node;
    std::string_view text;
};

/// Unless a space is a tile, spaces at the end of a row and empty rows are dropped.
std::vector<TileRow> rows_of(const Node& tiles, bool space_is_a_tile);

} // namespace frupal
