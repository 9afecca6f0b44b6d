#pragma once

#include "load/problems.hpp"

// A map's `tiles` as rows of characters, and the ways in which YAML loses some.
namespace frupal {

struct TileRow {
    /// The scalar that it is part of.
    const Node* node;
    std::string_view text;
};

using Legend = std::map<char32_t, TerrainId>;

/// Unless a space is a tile, spaces at the end of a row and empty rows are dropped.
std::vector<TileRow> rows_of(const Node& tiles, bool space_is_a_tile);

/// The commonest length, so that the odd row is the one in error. With a space for a tile, the longest,
/// since editors trim the ends of lines.
std::size_t width_of(std::span<const TileRow> rows, bool space_is_a_tile);

Spot spot_in_row(const Problems& problems, const TileRow& row, std::size_t column);

/// Throws a LoadError for a row that starts with # and that YAML has taken for a comment.
void check_for_lost_rows(const Problems& problems, const Entry& tiles, const Legend& legend);

} // namespace frupal
