#pragma once

#include "picture/callouts.hpp"
#include "picture/marks.hpp"
#include "picture/trail.hpp"

namespace frupal::picture {

/// In pixels, with `size` of them to a cell.
inline Point middle_of_cell(Location cell, int size) {
    return cell.point() * size + Point{size / 2, size / 2};
}

/// One map's part of a route, at `cell` pixels to a cell. It keeps callouts off the way that is walked.
std::string draw_route(const Trail& trail, MapId map, int cell, Callouts& callouts, Marks& marks);

} // namespace frupal::picture
