#pragma once

#include "draw/canvas.hpp"
#include "draw/map_cells.hpp"
#include "narrate/knowledge.hpp"

namespace frupal {

/// Which part of a map the viewport shows. It holds still until the focus nears an edge and then jumps,
/// because scrolling redraws every cell.
class Camera {
public:
    /// Does nothing if the focus is a room.
    void follow(const World& world, Location focus, Size viewport);

    /// The map's position at the viewport's top left corner, when only `rows` of the viewport are left.
    Point corner(Point focus, int rows) const;

private:
    MapId map_;
    Size viewport_;
    Point corner_;
};

/// What a place looks like on a map: blank until it is discovered.
Cell place_cell(View view, const Knowledge& knowledge, Location place, Palette palette);

/// Draws the map that the cursor is on, on a blank canvas.
void draw_map(const Canvas& canvas, View view, const Knowledge& knowledge, Point corner, Location cursor,
              Palette palette);

} // namespace frupal
