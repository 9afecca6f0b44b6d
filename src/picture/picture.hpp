#pragma once

#include "picture/trail.hpp"

// A world as SVG. draw_world() packs a panel for each map (map_panel) and each building (building_panel)
// beside the legend. A Trail is the route to show, and a PlaceIndex looks it up by place.
namespace frupal::picture {

/// A whole SVG file of the world as it stands: every map and room, a legend, and the trail if it has one.
/// A `remark` goes under the title.
std::string draw_world(View view, const Trail& trail = {}, std::string_view remark = {});

/// Whether a file that starts like this is an SVG picture.
bool is_svg(std::string_view start);

} // namespace frupal::picture
