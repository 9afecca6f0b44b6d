#pragma once

#include "draw/lines.hpp"

// Drawing without a terminal. A Grid is one frame of cells, and a Canvas draws into a part of it. Lines are
// styled text to write there. map_view and floor_view draw what a player knows of a map or of a floor of
// rooms.
namespace frupal {

/// A part of a grid, with its own origin. Whatever is drawn outside it is dropped.
class Canvas {
public:
    explicit Canvas(Grid& grid);

    Canvas part(Rect rect) const;
    int width() const { return area_.width; }
    int height() const { return area_.height; }
    Size size() const { return area_.size(); }

    void put(Point point, const Cell& cell) const;
    /// With a character of one column.
    void fill(Rect rect, const Cell& cell) const;
    void frame(Rect rect, Style style) const;
    void set_caret(Point point) const;
    /// Says what a click on `width` cells of a row stands for.
    void mark(Point start, int width, const Target& target) const;
    /// Frames a map, and makes each of its cells clickable. `corner` is the map's position at the origin.
    void frame_map(MapId map, Size extent, Point corner) const;

    /// Each returns the column after the text.
    int write(Point point, std::string_view text, Style style) const;
    int write(Point point, const Line& line) const;
    void write(Point point, const Lines& lines) const;
    void write_centred(int y, const Line& line) const;
    void write_centred(int y, const Lines& lines) const;

private:
    bool shows(Point point) const { return clip_.contains(point + Point{area_.x, area_.y}); }

    Grid* grid_;
    Rect area_;
    Rect clip_;
};

} // namespace frupal
