#include "engine/state/ways.hpp"

#include "engine/rules/evaluate.hpp"
#include "engine/state/perception.hpp"

#include <algorithm>

namespace frupal {
namespace {

bool is_vehicle_for(View view, ThingId thing, TerrainId terrain) {
    return thing && std::ranges::count(view.definition(thing).crosses, terrain) != 0;
}

/// At any depth.
bool holds_vehicle_for(View view, Location holder, TerrainId terrain) {
    return view.any_in(holder, [&](ThingId thing) {
        return is_vehicle_for(view, thing, terrain) || holds_vehicle_for(view, Location(thing), terrain);
    });
}

/// What an actor carries and can get a hand on.
Things usable_things(View view, ThingId actor = {}) {
    Things things = visible_in(view, actor ? Location(actor) : Location::hero());
    std::erase_if(things,
                  [&](ThingId thing) { return static_cast<bool>(barrier_around(view, thing, actor)); });
    return things;
}

} // namespace

bool leads_somewhere(View view, const Exit& exit) {
    return exit.to.is_place() && (!exit.condition || holds_quietly(view, *exit.condition));
}

ThingId shut_door(View view, const Exit& exit) {
    const bool shut =
        exit.door && view.location(exit.door) != Location::nowhere() && !view.has(exit.door, property::open);
    return shut ? exit.door : ThingId();
}

ThingId shut_door_in(View view, Location cell) {
    if (!cell.is_cell() || !view.first_in(cell, Kind::door)) {
        return {};
    }
    for (const ThingId thing : view.contents(cell)) {
        if (view.is(thing, Kind::door) && view.location(thing) == cell && !view.has(thing, property::open)) {
            return thing;
        }
    }
    return {};
}

ThingId solid_in(View view, Location cell) {
    for (const ThingId thing :
         view.world().features.solids&& cell.is_cell() ? view.contents(cell) : Things()) {
        if (view.definition(thing).solid) {
            return thing;
        }
    }
    return {};
}

bool is_passable(View view, Location place, ThingId except) {
    if (!place.is_cell()) {
        return place.is_room();
    }
    return !view.terrain(place).blocks && !shut_door_in(view, place) &&
           std::ranges::none_of(view.contents(place), [&](ThingId thing) {
               return view.is(thing, Kind::obstacle) || (view.definition(thing).solid && thing != except);
           });
}

Location place_beyond(const World& world, Location place, Direction direction) {
    if (const Exit* exit = exit_from(world, place, direction)) {
        return exit->to;
    }
    return place.is_cell() && offset_of(direction) != Point{} ? world.neighbour(place, direction)
                                                              : Location();
}

ThingId ride_of(View view) {
    ThingId ride;
    for (ThingId seat = view.hero_holder(); seat; seat = view.location(seat).thing()) {
        ride = view.definition(seat).rideable ? seat : ride;
    }
    return ride;
}

const Exit* exit_from(const World& world, Location place, Direction direction) {
    if (place.is_room()) {
        return world.rooms[place.room()].exit(direction);
    }
    return place.is_cell() && direction == Direction::in ? world.exit_at(place) : nullptr;
}

std::vector<Direction> listed_exits(View view, RoomId room) {
    std::vector<Direction> directions;
    directions.reserve(view.world().rooms[room].exits.size());
    for (const auto& [direction, exit] : view.world().rooms[room].exits) {
        if (leads_somewhere(view, exit)) {
            directions.push_back(direction);
        }
    }
    return directions;
}

Location destination(View view, Location from, Direction direction) {
    if (const Exit* exit = exit_from(view.world(), from, direction)) {
        return leads_somewhere(view, *exit) ? exit->to : Location::nowhere();
    }
    if (!from.is_cell() || !is_straight(direction)) {
        return Location::nowhere();
    }
    const Location cell = view.world().neighbour(from, direction);
    if (!step_cost(view, cell)) {
        return Location::nowhere();
    }
    const Exit* onward = view.world().exit_at(cell);
    return onward != nullptr && leads_somewhere(view, *onward) ? onward->to : cell;
}

std::optional<Value> step_cost(View view, Location cell) {
    if (!cell.is_cell() || solid_in(view, cell)) {
        return std::nullopt;
    }
    const TerrainId id = view.terrain_id(cell);
    const Terrain& terrain = view.world().terrains[id];
    if (terrain.has_vehicle &&
        (holds_vehicle_for(view, Location::hero(), id) || is_vehicle_for(view, ride_of(view), id))) {
        return 0;
    }
    if (!terrain.blocks) {
        return terrain.cost;
    }
    if (view.any_in(cell, [&](ThingId thing) { return is_vehicle_for(view, thing, id); })) {
        return 1;
    }
    return std::nullopt;
}

bool tool_fits(View view, ThingId tool, ThingId obstacle) {
    return std::ranges::any_of(view.definition(tool).removes,
                               [&](DefinitionId kind) { return view.is_a(obstacle, kind); });
}

Things fitting_tools(View view, ThingId obstacle) {
    Things tools;
    for (const ThingId thing : usable_things(view)) {
        if (tool_fits(view, thing, obstacle) &&
            std::ranges::none_of(tools, [&](ThingId other) { return view.identical(thing, other); })) {
            tools.push_back(thing);
        }
    }
    return tools;
}

Value effort(View view, ThingId obstacle, ThingId tool) {
    const Value work = view.definition(obstacle).effort;
    const Value rating = tool ? view.definition(tool).rating : 1;
    return work / rating + (work % rating != 0 ? 1 : 0);
}

std::optional<Direction> direction_to(View view, ThingId thing, ThingId actor) {
    const Location cell = view.location(thing);
    const Location place = view.place_of(actor);
    if (!cell.is_cell() || cell.map() != place.map()) {
        return std::nullopt;
    }
    const Point offset = cell.point() - place.point();
    return walking_distance(offset) == 1 ? direction_of(offset) : std::nullopt;
}

std::optional<Direction> direction_through(View view, ThingId door, ThingId actor) {
    for (const Direction direction : all_directions) {
        const Exit* exit = exit_from(view.world(), view.place_of(actor), direction);
        if (door && exit != nullptr && exit->door == door) {
            return direction;
        }
    }
    return std::nullopt;
}

std::optional<Direction> direction_of_way(View view, ThingId thing, ThingId actor) {
    const std::optional<Direction> through = direction_through(view, thing, actor);
    return through ? through : direction_to(view, thing, actor);
}

ThingId carried_key(View view, ThingId lock, ThingId actor) {
    for (const ThingId thing : usable_things(view, actor)) {
        if (view.is_a(thing, view.definition(lock).key)) {
            return thing;
        }
    }
    return {};
}

} // namespace frupal
