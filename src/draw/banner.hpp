#pragma once

#include "draw/canvas.hpp"

namespace frupal {

inline constexpr int small_banner_rows = 3;

/// Capitals in blocks, centred. The small one writes ordinary text if it has other characters or is too wide.
void draw_small_banner(const Canvas& canvas, int y, std::string_view text, Color color);
void draw_large_banner(const Canvas& canvas, int y, std::string_view text, Palette palette);

} // namespace frupal
