#pragma once

#include "picture/buildings.hpp"
#include "picture/ground.hpp"
#include "picture/tokens.hpp"
#include "picture/trail.hpp"

namespace frupal::picture {

/// Stops after this many are neither listed nor numbered.
inline constexpr std::size_t most_stops = 600;

/// What all the panels of a picture need to know about the world and the route, looked up by place.
struct PlaceIndex {
    PlaceIndex(View opening, const Trail& route);

    /// As place_name(), with the id if another room has the same name.
    std::string name_of(Location place) const;
    /// The signs for an exit's door and its condition.
    std::vector<Mark> exit_marks(const Exit& exit) const;
    bool is_won_at(Location place) const { return !trail.stops.empty() && trail.stops.back().place == place; }

    View view;
    const Trail& trail;
    /// Each place that an exit leads to, with the other places that have such an exit.
    std::map<Location, std::vector<Location>> ways_to;
    /// Those that another room `sees`, and that so need no way in.
    std::set<RoomId> rooms_seen;
    /// The numbers of the stops in each place.
    std::map<Location, std::vector<std::size_t>> stops;
    std::set<RoomId> rooms_on_route;
    std::set<std::pair<RoomId, Direction>> exits_on_route;
    /// How many rooms have each name.
    std::map<std::string, int> rooms_named;
};

/// A map with its name, its coordinates, its things, its exits and its part of the route.
Drawing draw_map(const PlaceIndex& places, MapId map, Ground& ground, const Tokens& tokens, Marks& marks);

/// A building's floors one above another, with their exits and their part of the route.
Drawing draw_building(const PlaceIndex& places, const Building& building, Marks& marks);

} // namespace frupal::picture
