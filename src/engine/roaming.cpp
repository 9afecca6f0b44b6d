#include "engine/roaming.hpp"

#include "engine/ways.hpp"

#include <algorithm>
#include <queue>
#include <unordered_set>

namespace frupal {
namespace {

// Keeps a turn quick when the goal is walled off on a huge map.
constexpr std::size_t most_places_searched = 50'000;

bool is_open_cell(View view, Location mover, Location cell) {
    if (!cell.is_cell() || view.first_in(cell, Kind::obstacle)) {
        return false;
    }
    const ThingId thing = mover.thing();
    if (!thing) {
        return step_cost(view, cell).has_value();
    }
    const std::vector<TerrainId>& crosses = view.definition(thing).crosses;
    return !view.terrain(cell).blocks || std::ranges::count(crosses, view.terrain_id(cell)) != 0;
}

std::vector<Location> open_ways(View view, Location mover, Location from) {
    std::vector<Location> places;
    for (const Direction direction : all_directions) {
        if (const Exit* exit = exit_from(view.world(), from, direction)) {
            if (leads_somewhere(view, *exit) && !shut_door(view, *exit) &&
                (exit->to.is_room() || is_open_cell(view, mover, exit->to))) {
                places.push_back(exit->to);
            }
        } else if (from.is_cell() && is_straight(direction)) {
            const Location cell = view.world().neighbour(from, direction);
            if (is_open_cell(view, mover, cell)) {
                places.push_back(cell);
            }
        }
    }
    return places;
}

/// The hero and an obstacle never share a cell.
bool would_crush_hero(View view, Location mover, Location place) {
    return place.is_cell() && place == view.here() && view.is(mover.thing(), Kind::obstacle);
}

Location first_step_of_shortest_way(View view, Location mover, Location start, Location goal) {
    struct Reached {
        Location place;
        Location first_step;
    };
    std::queue<Reached> frontier;
    frontier.push({start, Location::nowhere()});
    std::unordered_set<Value> known{start.pack()};
    for (; !frontier.empty() && known.size() < most_places_searched; frontier.pop()) {
        const Reached current = frontier.front();
        for (const Location next : open_ways(view, mover, current.place)) {
            const Location first_step = current.place == start ? next : current.first_step;
            if (next == goal) {
                return first_step;
            }
            if (known.insert(next.pack()).second) {
                frontier.push({next, first_step});
            }
        }
    }
    return Location::nowhere();
}

Location nearer_cell(View view, Location mover, Location start, Location goal) {
    if (!start.is_cell() || start.map() != goal.map()) {
        return Location::nowhere();
    }
    for (const Location next : open_ways(view, mover, start)) {
        if (next.map() == goal.map() &&
            walking_distance(goal.point() - next.point()) < walking_distance(goal.point() - start.point())) {
            return next;
        }
    }
    return Location::nowhere();
}

} // namespace

Location step_toward(View view, Location mover, Location goal) {
    const Location start = view.place_of(mover);
    if (!start.is_place() || !goal.is_place() || start == goal) {
        return Location::nowhere();
    }
    Location next = first_step_of_shortest_way(view, mover, start, goal);
    if (!next.is_place()) {
        next = nearer_cell(view, mover, start, goal);
    }
    return would_crush_hero(view, mover, next) ? Location::nowhere() : next;
}

Location random_step(View view, Location mover, Luck& luck) {
    std::vector<Location> places = open_ways(view, mover, view.place_of(mover));
    std::erase_if(places, [&](Location place) { return would_crush_hero(view, mover, place); });
    return places.empty() ? Location::nowhere() : luck.pick(places);
}

} // namespace frupal
