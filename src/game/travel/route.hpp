#pragma once

#include "game/history/timeline.hpp"

// The one pathfinder behind "go to" and "explore". It uses only what has been discovered, and never a way
// that needs an obstacle cleared or a key that the hero lacks. A search gives up once it has taken more
// work than a turn may, and adds what it took to the reply.
namespace frupal {

struct Leg {
    Direction direction;
    /// Nowhere for an exit that has not been tried.
    Location to;
};

struct Route {
    std::vector<Leg> legs;
    /// In stamina.
    Value cost = 0;
    /// Why there is none.
    std::optional<MessageId> failure;
};

/// Whether entering the place, or any cell of its terrain, has done the hero harm.
bool is_hazard(View view, const Knowledge& knowledge, Location place);

/// The cheapest known way to one of the places; of those as cheap, the shortest.
Route route_to(const Timeline& timeline, const std::set<Location>& goals, Reply& reply);

/// The way to the nearest cell from which more would be seen, or through the nearest untried exit of a room.
/// With neither, through the nearest untried exit of a map.
Route route_to_unknown(const Timeline& timeline, Reply& reply);

} // namespace frupal
