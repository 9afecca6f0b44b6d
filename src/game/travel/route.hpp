#pragma once

#include "engine/state/work.hpp"
#include "narrate/knowledge.hpp"

#include <functional>

// The one pathfinder behind "go to" and "explore". It uses only what has been discovered, and never a way
// that needs an obstacle cleared or a key that the hero lacks. A search gives up once it has taken more
// work than a turn may.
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
};

struct RouteSearch {
    std::optional<Route> route;
    Work work = 0;
    bool gave_up = false;

    /// Why there is no route, given what to say when there really is none.
    MessageId failure(MessageId none) const { return gave_up ? "route_too_hard"_msg : none; }
};

/// Whether entering the place, or any cell of its terrain, has done the hero harm.
bool is_hazard(View view, const Knowledge& knowledge, Location place);

/// The cheapest known way to a place that passes the test; of those as cheap, the shortest.
RouteSearch route_to(View view, const Knowledge& knowledge, const std::function<bool(Location)>& is_goal);

/// The way to the nearest cell from which more would be seen, or through the nearest untried exit of a room.
/// With neither, through the nearest untried exit of a map.
RouteSearch route_to_unknown(View view, const Knowledge& knowledge);

} // namespace frupal
