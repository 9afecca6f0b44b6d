#pragma once

#include "picture/svg.hpp"

#include <set>

namespace frupal::picture {

/// Finds room for labels near what they name, clear of one another.
class Callouts {
public:
    explicit Callouts(Rect bounds) : bounds_(bounds) {}

    /// Keeps labels off a square around a point.
    void reserve(Point centre, int radius);
    /// The middle of a free place at least `gap` from the anchor, which is then taken. None if all are taken.
    std::optional<Point> place(Point anchor, Size size, int gap);

private:
    using Square = std::pair<int, int>;

    std::vector<Square> squares_under(Rect area) const;

    Rect bounds_;
    std::set<Square> taken_;
};

} // namespace frupal::picture
