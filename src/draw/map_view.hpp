#pragma once

#include "draw/canvas.hpp"
#include "draw/map_looks.hpp"
#include "narrate/outlook.hpp"

#include <memory>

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

/// What the places of one map look like to the player. The game must not change while it is in use.
class MapPainter {
public:
    struct Image {
        Cell cell;
        /// Nothing but terrain, so a mark may be drawn over it.
        bool is_bare = true;
    };

    MapPainter(View view, const Knowledge& knowledge, MapId map, Palette palette);

    /// Blank until it is discovered.
    Image image(Point point);
    /// Its terrain alone.
    Cell ground(Point point);

private:
    bool is_discovered(Point point) const { return (*discovered_)[layout_->index_of(point)]; }
    Light light_at(Point point);
    const Shading& shading_at(Point point);

    View view_;
    const Knowledge* knowledge_;
    MapId map_;
    const Map* layout_;
    const std::vector<bool>* discovered_;
    Palette palette_;
    Rect sight_;
    Outlook outlook_;
    /// By terrain, each made when it is first needed.
    std::vector<std::unique_ptr<Shading>> shadings_;
};

struct Cursor {
    Location place;
    /// The cells of its map that a journey to it would cross.
    std::vector<Point> route;
};

/// Draws the map that the cursor is on, on a blank canvas.
void draw_map(const Canvas& canvas, View view, const Knowledge& knowledge, Point corner, const Cursor& cursor,
              Palette palette);

} // namespace frupal
