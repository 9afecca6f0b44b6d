#pragma once

#include "picture/buildings.hpp"
#include "picture/ground.hpp"
#include "picture/place_index.hpp"
#include "picture/tokens.hpp"

namespace frupal::picture {

/// A map with its name, its coordinates, its things, its exits and its part of the route.
Drawing draw_map(const PlaceIndex& places, MapId map, Ground& ground, const Tokens& tokens, Marks& marks);

/// A building's floors one above another, with their exits and their part of the route.
Drawing draw_building(const PlaceIndex& places, const Building& building, Marks& marks);

} // namespace frupal::picture
