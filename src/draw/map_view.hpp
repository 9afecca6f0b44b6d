#pragma once

#include "draw/canvas.hpp"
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

// How each part of a map looks in each palette. A `ground` is the colour that the world gives a terrain.
Style legible_on(Color background);
Cell hero_cell(Palette palette);
Cell terrain_cell(const Terrain& terrain, Palette palette);
Cell thing_cell(const Definition& thing, Color ground, Palette palette);
Cell entrance_cell(Color ground, Palette palette);

/// What the colours and marks on a world's maps mean, one to a line.
Lines map_legend(View view, const Knowledge& knowledge, Palette palette);

/// What a place looks like on a map: blank until it is discovered.
Cell place_cell(View view, const Knowledge& knowledge, Location place, Palette palette);

/// Draws the map that the cursor is on, on a blank canvas.
void draw_map(const Canvas& canvas, View view, const Knowledge& knowledge, Point corner, Location cursor,
              Palette palette);

/// Draws all that has been discovered of the cursor's map, shrunk if need be to fit the canvas. Returns how
/// many cells across and down that is.
Size draw_map_picture(const Canvas& canvas, View view, const Knowledge& knowledge, Location cursor,
                      Palette palette);
/// The next discovered part of such a picture that way, or `from` if there is none.
Location step_in_picture(View view, const Knowledge& knowledge, Location from, Direction direction,
                         Size space);

} // namespace frupal
