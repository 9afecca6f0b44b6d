#include "solve/goal_distance.hpp"

#include <algorithm>
#include <queue>

namespace frupal {
namespace {

constexpr Value no_way = 1'000'000;

} // namespace

GoalDistance::GoalDistance(View view, Value dearest, Budget& budget) : world_(view.world()) {
    for (const Map& map : world_.maps) {
        cells_.emplace_back(map.tiles.size(), Cell{no_way});
    }
    std::vector<Location> goals;
    for (std::size_t index = 0; index < view.thing_count(); ++index) {
        const Location place =
            view.definition(ThingId(index)).win ? view.place_of(Location(ThingId(index))) : Location();
        if (place.is_cell()) {
            goals.push_back(place);
        }
    }
    spread_from(view, goals, std::min(dearest, no_way), budget);
}

void GoalDistance::spread_from(View view, const std::vector<Location>& goals, Value dearest, Budget& budget) {
    // The distance, the cell, and the cell that the way from it leads through.
    using Waiting = std::tuple<Value, Location, Location>;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> frontier;
    for (const Location goal : goals) {
        at(goal).distance = 0;
        frontier.emplace(0, goal, goal);
    }
    while (!frontier.empty() && budget.has_time()) {
        const auto [distance, cell, onward] = frontier.top();
        frontier.pop();
        const Terrain& terrain = view.terrain(cell);
        if (distance != at(cell).distance || (terrain.blocks && !terrain.has_vehicle)) {
            continue;
        }
        const ThingId obstacle = view.first_in(cell, Kind::obstacle);
        at(onward).leads_on = at(onward).leads_on || !obstacle || view.definition(obstacle).effort >= dearest;
        // Water counts for more than it costs, as the ship has yet to be found.
        const Value toll = (terrain.blocks ? 2 : std::clamp<Value>(terrain.cost, 1, no_way)) +
                           (obstacle ? std::min(view.definition(obstacle).effort, dearest) : 0);
        for (const Direction direction : straight_directions) {
            const Location next = world_.neighbour(cell, direction);
            if (next.is_cell() && distance + toll < at(next).distance) {
                at(next).distance = distance + toll;
                frontier.emplace(distance + toll, next, cell);
            }
        }
    }
}

Value GoalDistance::from(Location place) const {
    return place.is_cell() ? at(place).distance : no_way;
}

bool GoalDistance::is_on_a_way(Location cell) const {
    return at(cell).leads_on;
}

} // namespace frupal
