#pragma once

#include "draw/canvas.hpp"
#include "draw/floor_plan.hpp"

namespace frupal {

/// For some rooms, the colours of the label and a character for its end.
using RoomMarks = std::map<RoomId, Cell>;

/// A floor plan on the screen. What takes a walk over the whole floor is worked out once, so that a frame
/// costs only as much as it shows.
class FloorView {
public:
    FloorView() = default;
    FloorView(View view, const Knowledge& knowledge, RoomId on_floor);

    const FloorPlan& plan() const { return plan_; }
    /// Whether it has that room, and nothing has been learnt since it was made.
    bool is_of(const Knowledge& knowledge, RoomId room) const;

    /// Draws the plan around the cursor's room, which has to be on it.
    void draw(const Canvas& canvas, View view, const Knowledge& knowledge, RoomId cursor, Palette palette,
              const RoomMarks& marks = {}) const;

private:
    class Painter;

    /// A way that can be drawn as a straight line between two spots.
    struct Passage {
        Point from;
        Point to;
        Point step;
        Direction direction = Direction::north;
    };

    FloorPlan plan_;
    std::uint64_t revision_ = 0;
    /// Around the spots that are taken.
    Rect bounds_;
    int longest_name_ = 0;
    std::vector<Passage> passages_;
    /// Letters for the rooms that an exit leads to without a straight line.
    std::map<RoomId, char32_t> tags_;
};

/// What the marks on a plan mean, one to a line.
Lines floor_legend(View view);

} // namespace frupal
