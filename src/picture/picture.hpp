#pragma once

#include "picture/trail.hpp"

namespace frupal::picture {

/// A whole SVG file of the world as it stands: every map and room, a legend, and the trail if it has one.
/// A `remark` goes under the title.
std::string draw_world(View view, const Trail& trail = {}, std::string_view remark = {});

/// Whether a file that starts like this is an SVG picture.
bool is_svg(std::string_view start);

} // namespace frupal::picture
