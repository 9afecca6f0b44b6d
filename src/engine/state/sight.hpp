#pragma once

#include "engine/state/view.hpp"

// Lines of sight on maps with opaque things or terrain. One runs from the middle of a cell to the middle of
// another, and is stopped by the rhombus that joins the middles of an opaque cell's sides. So it is the same
// both ways.
namespace frupal {

/// Whether two places are one room, or cells of one map with nothing opaque between them.
bool are_in_sight(View view, Location one, Location other);

/// The cells that the hero sees: those of sight_square() that nothing hides. An opaque cell is seen if any
/// part of it is.
class FieldOfView {
public:
    explicit FieldOfView(View view);

    /// For a point in the square.
    bool contains(Point point) const { return seen_.empty() || seen_[index_of(point)]; }

private:
    std::size_t index_of(Point point) const {
        return static_cast<std::size_t>(point.y - first_.y) *
                   static_cast<std::size_t>(last_.x - first_.x + 1) +
               static_cast<std::size_t>(point.x - first_.x);
    }
    bool covers(Point point) const {
        return point.x >= first_.x && point.y >= first_.y && point.x <= last_.x && point.y <= last_.y;
    }
    void cast(View view, Point forward);

    Point first_;
    Point last_;
    /// Empty if nothing is hidden.
    std::vector<bool> seen_;
};

} // namespace frupal
