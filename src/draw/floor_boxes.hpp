#pragma once

#include "draw/grid.hpp"

// How large the rooms of a floor plan are drawn, and where.
namespace frupal {

/// A name on two lines, as narrow as it can be with the hero beside the second. One word stays on the first.
std::pair<std::string_view, std::string_view> fold_name(std::string_view name);

/// How wide each column of a plan has to be for its names, on one line and on two.
class NameWidths {
public:
    NameWidths() = default;
    NameWidths(int columns, bool is_section);

    void add(int column, std::string_view name);
    /// Call it after the last add().
    void sum_up();

    /// For all the columns before this one together.
    int before(int column, bool folded) const { return widths_[folded ? 1 : 0][column]; }

private:
    std::array<std::vector<int>, 2> widths_;
};

/// The boxes of a plan on a canvas: all of them if they fit, or else those around the focus. In a section
/// they share their walls, and otherwise they are a cell apart.
class RoomBoxes {
public:
    /// `spots` is around the spots that are taken.
    RoomBoxes(const NameWidths& names, Rect spots, bool is_section, Size canvas, Point focus);

    /// The least that shows all of a section.
    static Size least_size(const NameWidths& names, Rect spots);

    /// With its walls.
    Rect box(Point spot) const;
    Rect spots_in_sight() const { return in_sight_; }

private:
    int left_of(int column) const { return names_.before(column, folded_) + column * (padding_ + between_); }

    const NameWidths& names_;
    Rect spots_;
    /// The cells from the inside of one room to the inside of the next.
    int between_;
    int inside_rows_ = 1;
    bool folded_ = false;
    int padding_ = 0;
    Point corner_;
    Rect in_sight_;
};

} // namespace frupal
