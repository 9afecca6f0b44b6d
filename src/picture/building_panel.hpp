#pragma once

#include "picture/buildings.hpp"
#include "picture/survey.hpp"

namespace frupal::picture {

/// A building's floors one above another, with their exits and their part of the route.
Drawing draw_building(const Survey& survey, const Building& building, Marks& marks);

} // namespace frupal::picture
