#pragma once

#include "draw/canvas.hpp"
#include "draw/theme.hpp"

namespace frupal {

inline constexpr Size coast_size{70, 5};

/// The strip of island under the title, in the colours of a map.
void draw_coast(const Canvas& canvas, Point corner, Palette palette);

} // namespace frupal
