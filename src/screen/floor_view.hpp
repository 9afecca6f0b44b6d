#pragma once

#include "screen/canvas.hpp"
#include "screen/floor_plan.hpp"
#include "screen/theme.hpp"

namespace frupal {

/// For some rooms, the colours of the label and a character for its end.
using RoomMarks = std::map<RoomId, Cell>;

/// Draws the plan around the cursor's room, which has to be on it.
void draw_floor(const Canvas& canvas, View view, const Knowledge& knowledge, const FloorPlan& plan,
                RoomId cursor, Palette palette, const RoomMarks& marks = {});

/// What the marks on a plan mean, one to a line.
Lines floor_legend();

} // namespace frupal
