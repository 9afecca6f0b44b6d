#pragma once

#include "analysis/budget.hpp"
#include "engine/state/view.hpp"
#include "platform/shortest_path.hpp"
#include "solve/cell_table.hpp"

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
    /// The search runs backwards from the goals, so `from` is the next cell on the way to one.
    struct Cell : PathLabel<Location, Value> {
        bool leads_on = false;
    };

    CellTable<Cell> cells_;
};

} // namespace frupal
