#pragma once

#include "game/knowledge.hpp"
#include "screen/canvas.hpp"
#include "screen/theme.hpp"

namespace frupal {

/// Which part of a map the viewport shows. It holds still until the focus nears an edge and then jumps,
/// because scrolling redraws every cell.
class Camera {
public:
    void follow(const World& world, Location focus, Size viewport);

    /// The map's position at the viewport's top left corner, when only `rows` of the viewport are left.
    Point corner(Point focus, int rows) const;

private:
    MapId map_;
    Size viewport_;
    Point corner_;
};

Cell terrain_cell(const Terrain& terrain, Palette palette);
Cell thing_cell(const Definition& thing, Color ground);
Cell entrance_cell(Color ground);

/// Draws the map that the cursor is on.
void draw_map(const Canvas& canvas, View view, const Knowledge& knowledge, Point corner, Location cursor,
              Palette palette);

} // namespace frupal
