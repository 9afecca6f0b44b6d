#pragma once

#include "analysis/budget.hpp"
#include "engine/action.hpp"
#include "engine/state/view.hpp"
#include "platform/shortest_path.hpp"
#include "solve/cell_table.hpp"

#include <functional>

namespace frupal {

/// The cheapest way over empty ground to the cell beside one that matters.
struct Walk {
    /// Where it ends, and the step from there into the cell that matters.
    Location approach;
    Direction last_step = Direction::north;
    Value cost = 0;
    int steps = 0;
};

/// Finds and remembers the walks between the cells that matter, for worlds in which nothing happens
/// elsewhere. It stands in for step() only in adding up the cost of empty cells; every win is then replayed
/// in full.
class Walks {
public:
    /// The cells that matter are those with exits or beside doors, and those that hold, in `start`, a thing
    /// that is a stop. Once the budget has stopped, its answers are cut short.
    Walks(View start, const std::function<bool(ThingId)>& is_stop, Budget& budget);

    /// The walks from the hero's cell that leave some stamina, cheapest first.
    std::span<const Walk> from(View view);

    /// The steps of a walk from the hero's cell, without its last.
    std::vector<Action> steps_of(View view, const Walk& walk);

    std::size_t bytes() const { return bytes_; }

private:
    enum class Role : std::uint8_t { nothing, stop };

    struct Known {
        std::vector<Walk> walks;
        /// They are all there up to this cost.
        Value range = -1;
    };

    /// The stamina spent, and then the steps taken.
    using Cost = std::pair<Value, int>;

    /// It is reused from one search to the next, and holds only for the search that `round` numbers.
    struct Visit : PathLabel<Point, Cost> {
        std::uint32_t round = 0;
    };

    /// It stops early once it has the cheapest way to `goal`.
    std::vector<Walk> spread(View view, Value range, Location goal = {});

    Budget* budget_;
    CellTable<Role> roles_;
    std::vector<Visit> visits_;
    std::uint32_t round_ = 0;
    /// By cell and by the terrains that the hero's vehicles cross.
    std::map<std::pair<Location, std::vector<TerrainId>>, Known> known_;
    std::size_t bytes_ = 0;
};

} // namespace frupal
