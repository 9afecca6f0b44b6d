#include "solve/goal_distance.hpp"

#include <algorithm>

namespace frupal {
namespace {

constexpr Value no_way = 1'000'000;

} // namespace

GoalDistance::GoalDistance(View view, Value dearest, Budget& budget) : cells_(view.world()) {
    dearest = std::min(dearest, no_way);
    std::vector<std::pair<Location, Value>> goals;
    for (std::size_t index = 0; index < view.thing_count(); ++index) {
        const Location place =
            view.definition(ThingId(index)).win ? view.place_of(Location(ThingId(index))) : Location();
        if (place.is_cell()) {
            goals.emplace_back(place, 0);
        }
    }
    const auto visit = [&](Location cell, Value distance, const auto& reach) {
        const Terrain& terrain = view.terrain(cell);
        if (terrain.blocks && !terrain.has_vehicle) {
            return true;
        }
        const ThingId obstacle = view.first_in(cell, Kind::obstacle);
        cells_[cells_[cell].from].leads_on |= !obstacle || view.definition(obstacle).effort >= dearest;
        // Water counts for more than it costs, as the ship has yet to be found.
        const Value entry_cost = (terrain.blocks ? 2 : std::clamp<Value>(terrain.cost, 1, no_way)) +
                                 (obstacle ? std::min(view.definition(obstacle).effort, dearest) : 0);
        for (const Direction direction : straight_directions) {
            const Location next = view.world().neighbour(cell, direction);
            if (next.is_cell() && distance + entry_cost < no_way) {
                reach(next, distance + entry_cost);
            }
        }
        return budget.has_time();
    };
    search_paths(
        goals, [this](Location cell) -> auto& { return cells_[cell]; }, by_cost_then_cell, visit);
}

Value GoalDistance::from(Location place) const {
    return place.is_cell() ? cells_[place].cost.value_or(no_way) : no_way;
}

bool GoalDistance::is_on_a_way(Location cell) const {
    return cells_[cell].leads_on;
}

} // namespace frupal
