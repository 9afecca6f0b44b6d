#pragma once

#include "engine/state/view.hpp"

// Where the hero can go, and what it costs. step(), the menu and the planners all ask here.
namespace frupal {

/// What a step into blocking terrain or off the map costs.
inline constexpr Value bump_cost = 1;

/// Whether an exit leads somewhere now. A shut door does not stop that.
bool leads_somewhere(View view, const Exit& exit);

/// The exit's door, if it is shut and has not been taken out of play.
ThingId shut_door(View view, const Exit& exit);

/// The oldest shut door that lies in a cell, and so bars it; or none. An exit's door bars only that exit.
ThingId shut_door_in(View view, Location cell);

/// The oldest solid thing in a cell, or none.
ThingId solid_in(View view, Location cell);

/// Whether it is a room, or a cell whose terrain does not block and that has no obstacle, shut door or solid
/// thing other than `except`.
bool is_passable(View view, Location place, ThingId except = {});

/// The next cell that way, or where an exit leads whatever its `if`; or nowhere.
Location place_beyond(const World& world, Location place, Direction direction);

/// The outermost rideable thing that holds the hero, or none.
ThingId ride_of(View view);

/// The exit that going that way takes: a room's, or for `in` the one underfoot on a map. May be null.
const Exit* exit_from(const World& world, Location place, Direction direction);

/// A room's exits that lead somewhere now, in the order written.
std::vector<Direction> listed_exits(View view, RoomId room);

/// Where going that way would lead, or nowhere.
Location destination(View view, Location from, Direction direction);

/// What entering a cell costs, obstacles aside; none if it blocks the hero, has a solid thing or is off the
/// map.
std::optional<Value> step_cost(View view, Location cell);

bool tool_fits(View view, ThingId tool, ThingId obstacle);

/// The carried tools that fit, oldest first, with one of each set of identical ones.
Things fitting_tools(View view, ThingId obstacle);

/// The work of clearing an obstacle. No tool means bare hands.
Value effort(View view, ThingId obstacle, ThingId tool);

/// The direction of the cell beside the hero in which a thing lies, if it does.
std::optional<Direction> direction_to(View view, ThingId thing, ThingId actor = {});

/// The way out of here that has this door, if any.
std::optional<Direction> direction_through(View view, ThingId door, ThingId actor = {});

/// The way through a door, or into the next cell where a thing lies.
std::optional<Direction> direction_of_way(View view, ThingId thing, ThingId actor = {});

/// A carried key for a door or a container, or none.
ThingId carried_key(View view, ThingId lock, ThingId actor = {});

} // namespace frupal
