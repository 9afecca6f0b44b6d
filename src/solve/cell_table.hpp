#pragma once

#include "world/world.hpp"

namespace frupal {

/// A value for each cell of each map.
template <class Cell>
class CellTable {
public:
    explicit CellTable(const World& world) : world_(&world) {
        for (const Map& map : world.maps) {
            cells_.emplace_back(map.tiles.size());
        }
    }

    Cell& operator[](Location cell) { return cells_[cell.map().index()][index_of(cell)]; }
    const Cell& operator[](Location cell) const { return cells_[cell.map().index()][index_of(cell)]; }

private:
    std::size_t index_of(Location cell) const { return world_->maps[cell.map()].index_of(cell.point()); }

    const World* world_;
    std::vector<std::vector<Cell>> cells_;
};

/// The priority for a path search over cells.
inline constexpr auto by_cost_then_cell = [](Location cell, auto cost) { return std::pair(cost, cell); };

} // namespace frupal
