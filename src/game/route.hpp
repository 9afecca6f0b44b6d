#pragma once

#include "narrate/knowledge.hpp"

#include <functional>

// The one pathfinder behind "go to" and "explore". It uses only what has been discovered, and never a way
// that needs an obstacle cleared or a key that the hero lacks.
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

/// The cheapest known way to a place that passes the test; of those as cheap, the shortest.
std::optional<Route> route_to(View view, const Knowledge& knowledge,
                              const std::function<bool(Location)>& is_goal);

/// The way to the nearest cell from which more would be seen, or through the nearest untried exit of a room.
std::optional<Route> route_to_unknown(View view, const Knowledge& knowledge);

} // namespace frupal
