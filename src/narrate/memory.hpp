#pragma once

#include "narrate/knowledge.hpp"

// Keeps what changes out of sight from the player. Knowledge holds the old value of each such fact until its
// place is seen again. Laying those over the real state gives the one that maps, routes and "where is" go by.
namespace frupal {

/// Whether it belongs to a place or a thing, and so can be out of sight.
bool can_be_remembered(Fact fact);

/// Takes in changes that the hero witnessed from here or from `came_from`, and whatever shows from here now.
void update_memory(View view, std::span<const Change> changes, Location came_from, Knowledge& knowledge);

State remembered_state(View view, const Knowledge& knowledge);

/// Whether a place has an exit that way which was open when it was last in sight.
bool shows_exit(View view, const Knowledge& knowledge, Location place, Direction direction);
/// Those of a room, in the order written.
std::vector<Direction> shown_exits(View view, const Knowledge& knowledge, RoomId room);

} // namespace frupal
