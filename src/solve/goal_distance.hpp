#pragma once

#include "analysis/budget.hpp"
#include "engine/state/view.hpp"

namespace frupal {

/// A guess, for each cell, at the stamina that it takes from there to a winning treasure on the same map,
/// supposing that any vehicle and any tool can be had. It only steers a search.
class GoalDistance {
public:
    /// An obstacle counts as at most `dearest`, since a tool will be found for it.
    GoalDistance(View view, Value dearest, Budget& budget);

    /// Large where there is no way.
    Value from(Location place) const;

    /// Whether the cheapest way from some open cell beside it, or from a gate, leads through this one.
    bool is_on_a_way(Location cell) const;

private:
    struct Cell {
        Value distance;
        bool leads_on = false;
    };

    void spread_from(View view, const std::vector<Location>& goals, Value dearest, Budget& budget);
    Cell& at(Location cell) {
        return cells_[cell.map().index()][world_.maps[cell.map()].index_of(cell.point())];
    }
    const Cell& at(Location cell) const {
        return cells_[cell.map().index()][world_.maps[cell.map()].index_of(cell.point())];
    }

    const World& world_;
    std::vector<std::vector<Cell>> cells_;
};

} // namespace frupal
