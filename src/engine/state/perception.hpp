#pragma once

#include "engine/state/view.hpp"

// What the hero can see and touch.
namespace frupal {

bool is_lit(View view);

/// How many cells the hero sees in each direction.
int sight_range(View view);

/// The corners of the square of cells that the hero sees, cut to the map.
std::pair<Point, Point> sight_square(View view);

/// Whether what is in or on the thing shows. Its parts show in any case, and what it hides does not.
bool shows_contents(View view, ThingId thing);

/// What is plainly in or on a thing: not its parts, nor what it hides.
Things loose_contents(View view, ThingId holder);

/// The innermost shut container that holds the hero and cannot be seen through, or none.
ThingId enclosure_of_hero(View view);

/// What shows in a holder, at any depth, given light. Each thing comes before its contents.
Things visible_in(View view, Location holder);

/// The same for a thing, which shows nothing if it is shut.
Things visible_within(View view, ThingId thing);

/// What shows in the hero's place: nothing in the dark.
Things visible_here(View view);

/// Whether it is among those, or shows on the hero. `lit` is what is_lit() gives.
bool is_in_view(View view, ThingId thing, bool lit);

/// Whether it can keep the hero out of its cell: an obstacle, a solid thing, or a door that is not an exit's.
bool is_reached_from_beside(View view, ThingId thing);

/// What a command can name without more ado: what shows on the hero and in this place, and the obstacles
/// and doors one step away. With an actor, it is what that one could name, in any light.
Things things_at_hand(View view, ThingId actor = {});

/// What shows in the other cells within sight, nearest first, or in the rooms that this one `sees`.
Things things_in_the_distance(View view);

/// The closed container, such as a glass case, that keeps the hero's hands off a thing, or none.
/// It may be one that the hero is in.
ThingId barrier_around(View view, ThingId thing, ThingId actor = {});

/// Whether it, or what holds it, is `distant`, or it is in a room that the actor's only `sees`.
bool is_distant(View view, ThingId thing, ThingId actor = {});

/// Whether a person would carry out an order now.
bool obeys(View view, ThingId person);

} // namespace frupal
