#pragma once

#include "draw/map_view.hpp"

namespace frupal {

/// All that has been discovered of one map, shrunk if need be to fit a space.
class MapPicture {
public:
    MapPicture(View view, const Knowledge& knowledge, MapId map, Size space, Palette palette);

    Size space() const { return space_; }
    /// How many cells across and down it stands for.
    Size extent() const { return bounds_.size(); }

    /// The next discovered part that way, or `from` if there is none.
    Location towards(Location from, Direction direction) const;
    void draw(const Canvas& canvas, const Cursor& cursor) const;

private:
    /// One character of the picture.
    struct Patch {
        Cell cell;
        /// The most notable of its cells; nowhere if none is discovered.
        Location place;
        int rank = -1;
    };

    void choose_size(Size space);
    /// The row counts halves of a character.
    Point dot_of(Location cell) const;
    Point spot_of(Location cell) const { return {dot_of(cell).x, dot_of(cell).y / 2}; }
    std::size_t index_of(Point spot) const { return spot.y * size_.width + spot.x; }
    void paint_terrain(View view, const std::vector<Location>& cells, MapPainter& painter);

    Size space_;
    Palette palette_;
    Rect bounds_;
    /// The columns, and the half rows.
    Size dots_;
    Size size_;
    std::vector<Patch> patches_;
};

} // namespace frupal
