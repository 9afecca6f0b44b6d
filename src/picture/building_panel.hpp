#pragma once

#include "picture/buildings.hpp"
#include "picture/place_index.hpp"

namespace frupal::picture {

/// A building's floors one above another, with their exits and their part of the route.
Drawing draw_building(const PlaceIndex& places, const Building& building, Marks& marks);

} // namespace frupal::picture
