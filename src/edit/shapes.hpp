#pragma once

#include "world/places.hpp"

// The cells that a stroke covers.
namespace frupal::edit {

/// With no diagonal gap, so that a line of wall stops a hero and a line of water can be sailed.
std::vector<Point> line_between(Point from, Point to);
/// In reading order.
std::vector<Point> rectangle_between(Point corner, Point opposite_corner);
std::vector<Point> outline_between(Point corner, Point opposite_corner);
/// The cells of one terrain that are joined to this one by their sides.
std::vector<Point> patch_around(const Map& map, Point cell);

} // namespace frupal::edit
