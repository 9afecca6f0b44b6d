#pragma once

#include "picture/ground.hpp"
#include "picture/place_index.hpp"
#include "picture/tokens.hpp"

namespace frupal::picture {

/// A map with its name, its coordinates, its things, its exits and its part of the route.
Drawing draw_map(const PlaceIndex& places, MapId map, Ground& ground, const Tokens& tokens, Marks& marks);

} // namespace frupal::picture
