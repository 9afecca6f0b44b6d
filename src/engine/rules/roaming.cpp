#include "engine/rules/roaming.hpp"

#include "engine/state/ways.hpp"
#include "platform/shortest_path.hpp"
#include "world/limits.hpp"

#include <algorithm>
#include <tuple>
#include <unordered_map>

namespace frupal {
namespace {

// Keeps a turn quick when the goal is walled off on a huge map.
constexpr std::size_t most_places_searched = 50'000;
constexpr Work work_of_a_place = 16;

bool is_open_cell(View view, Location mover, Location cell) {
    if (!cell.is_cell() || view.first_in(cell, Kind::obstacle) || shut_door_in(view, cell) ||
        solid_in(view, cell)) {
        return false;
    }
    const ThingId thing = mover.thing();
    if (!thing) {
        return step_cost(view, cell).has_value();
    }
    const TerrainId ground = view.terrain_id(cell);
    return !view.world().terrains[ground].blocks ||
           std::ranges::count(view.definition(thing).crosses, ground) != 0;
}

/// Where an open way in that direction leads, or nowhere.
Location open_way(View view, Location mover, Location from, Direction direction) {
    if (const Exit* exit = exit_from(view.world(), from, direction)) {
        const bool is_open = leads_somewhere(view, *exit) && !shut_door(view, *exit) &&
                             (exit->to.is_room() || is_open_cell(view, mover, exit->to));
        return is_open ? exit->to : Location();
    }
    const Location cell =
        from.is_cell() && is_straight(direction) ? view.world().neighbour(from, direction) : Location();
    return is_open_cell(view, mover, cell) ? cell : Location();
}

std::vector<Location> open_ways(Turn& turn, Location mover, Location from) {
    turn.charge(work_of_a_place);
    std::vector<Location> places;
    for (const Direction direction : all_directions) {
        if (const Location place = open_way(turn.view(), mover, from, direction); place.is_place()) {
            places.push_back(place);
        }
    }
    return places;
}

/// No step brings an obstacle or a solid thing to the hero's cell.
bool would_crush_hero(View view, Location mover, Location place) {
    return place.is_cell() && place == view.here() && mover.thing() &&
           (view.is(mover.thing(), Kind::obstacle) || view.definition(mover.thing()).solid);
}

/// A lower bound on the steps from a cell to any exit of its map, and through it.
int least_steps_by_an_exit(const World& world, Location from) {
    constexpr std::size_t most_exits_considered = 16;
    const auto& exits = world.maps[from.map()].exits;
    if (exits.size() > most_exits_considered) {
        return 0;
    }
    int least = 2 * limits::map_side;
    for (const auto& [cell, exit] : exits) {
        least = std::min(least, walking_distance(cell.point() - from.point()) + 1);
    }
    return least;
}

/// The A* heuristic: a lower bound on the steps from a place to the goal.
int least_steps(const World& world, Location from, Location goal) {
    if (!from.is_cell()) {
        return 0;
    }
    const int by_an_exit = least_steps_by_an_exit(world, from);
    return from.map() == goal.map() ? std::min(by_an_exit, walking_distance(goal.point() - from.point()))
                                    : by_an_exit;
}

/// The first open cell, in the order of the directions, that is nearer to a goal on the same map; or nowhere.
Location nearer_cell(Turn& turn, Location mover, Location from, Location goal) {
    turn.charge(work_of_a_place);
    const Point apart = goal.point() - from.point();
    for (const Direction direction : straight_directions) {
        if (const Point step = offset_of(direction); step.x * apart.x + step.y * apart.y > 0) {
            if (const Location cell(from.map(), from.point() + step);
                is_open_cell(turn.view(), mover, cell)) {
                return cell;
            }
        }
    }
    return Location::nowhere();
}

/// A shortcut for open ground. If always stepping nearer reaches the goal, and no exit could be as quick,
/// that is a shortest way. Otherwise this gives nowhere.
Location first_step_of_direct_way(Turn& turn, Location mover, Location start, Location goal) {
    if (!start.is_cell() || start.map() != goal.map() ||
        least_steps_by_an_exit(turn.world(), start) <= walking_distance(goal.point() - start.point())) {
        return Location::nowhere();
    }
    const Location first = nearer_cell(turn, mover, start, goal);
    Location reached = first;
    while (reached.is_cell() && reached != goal) {
        reached = nearer_cell(turn, mover, reached, goal);
    }
    return reached == goal ? first : Location::nowhere();
}

/// An A* search. A goal that the mover cannot enter is reached by standing next to it.
Location first_step_of_shortest_way(Turn& turn, Location mover, Location start, Location goal) {
    const bool can_enter = goal.is_room() || is_open_cell(turn.view(), mover, goal);
    const auto is_end = [&](Location place) {
        return can_enter ? place == goal
                         : place.map() == goal.map() && walking_distance(goal.point() - place.point()) == 1;
    };
    if (is_end(start)) {
        return Location::nowhere();
    }
    // The steps taken, and which way out of the start was the first. Of equally short ways, the one that
    // starts with the earlier direction is taken.
    using Cost = std::pair<int, std::size_t>;
    const std::vector<Location> first_steps = open_ways(turn, mover, start);
    std::vector<std::pair<Location, Cost>> starts;
    starts.reserve(first_steps.size());
    for (const Location place : first_steps) {
        starts.emplace_back(place, Cost(1, starts.size()));
    }
    std::unordered_map<Value, PathLabel<Location, Cost>> labels{{start.pack(), {Cost()}}};
    Location first_step;
    std::size_t searched = 1;
    search_paths<Location, Cost>(
        starts, [&](Location place) -> auto& { return labels[place.pack()]; },
        [&](Location place, Cost cost) {
            return std::tuple(cost.first + least_steps(turn.world(), place, goal), cost.second, -cost.first,
                              place);
        },
        [&](Location place, Cost cost, const auto& reach) {
            if (is_end(place)) {
                first_step = first_steps[cost.second];
                return false;
            }
            for (const Location next : open_ways(turn, mover, place)) {
                reach(next, {cost.first + 1, cost.second});
            }
            return ++searched < most_places_searched;
        });
    return first_step;
}

Location nearer_place(Turn& turn, Location mover, Location start, Location goal) {
    if (!start.is_cell() || start.map() != goal.map()) {
        return Location::nowhere();
    }
    for (const Location next : open_ways(turn, mover, start)) {
        if (next.map() == goal.map() &&
            walking_distance(goal.point() - next.point()) < walking_distance(goal.point() - start.point())) {
            return next;
        }
    }
    return Location::nowhere();
}

} // namespace

Location step_toward(Turn& turn, Location mover, Location goal) {
    const Location start = turn.view().place_of(mover);
    if (!start.is_place() || !goal.is_place() || start == goal) {
        return Location::nowhere();
    }
    Location next = first_step_of_direct_way(turn, mover, start, goal);
    if (!next.is_place()) {
        next = first_step_of_shortest_way(turn, mover, start, goal);
    }
    if (!next.is_place()) {
        next = nearer_place(turn, mover, start, goal);
    }
    return would_crush_hero(turn.view(), mover, next) ? Location::nowhere() : next;
}

Location step_in(Turn& turn, Location mover, Direction direction) {
    const View view = turn.view();
    const Location next = open_way(view, mover, view.place_of(mover), direction);
    return would_crush_hero(view, mover, next) ? Location::nowhere() : next;
}

Location random_step(Turn& turn, Location mover) {
    const View view = turn.view();
    std::vector<Location> places = open_ways(turn, mover, view.place_of(mover));
    std::erase_if(places, [&](Location place) { return would_crush_hero(view, mover, place); });
    return places.empty() ? Location::nowhere() : turn.random().pick(places);
}

} // namespace frupal
