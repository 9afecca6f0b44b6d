#pragma once

#include "draw/grid.hpp"

// The areas of a map as SVG path data.
namespace frupal::picture {

/// A grid in which each cell has one of a few numbered sorts.
struct Patchwork {
    Size size;
    std::size_t sorts = 0;
    /// Row by row.
    std::vector<std::uint32_t> cells;

    std::size_t index_of(Point cell) const { return static_cast<std::size_t>(cell.y * size.width + cell.x); }
    /// Beyond the edge is a sort of its own, above all others.
    std::uint32_t at(Point point) const;
};

/// For each sort, its outlines with rounded corners, at two units to a cell. They fit together without gaps.
/// Where two sorts cross at a corner, the higher one stays joined.
std::vector<std::string> outlines(const Patchwork& patchwork);

/// For each sort, its runs of cells in these rows as lines one unit thick, at one unit to a cell.
std::vector<std::string> runs(const Patchwork& patchwork, int first_row, int rows);

} // namespace frupal::picture
