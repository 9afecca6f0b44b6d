#pragma once

#include "draw/canvas.hpp"
#include "draw/floor_boxes.hpp"
#include "draw/floor_plan.hpp"

#include <functional>
#include <map>

namespace frupal {

/// For some rooms, gives the colours of the floor and a character for its corner.
using RoomMarks = std::function<std::optional<Cell>(RoomId)>;

/// A floor plan on the screen. What takes a walk over the whole floor is worked out once, so that a frame
/// costs only as much as it shows.
class FloorView {
public:
    FloorView() = default;
    FloorView(View view, const Knowledge& knowledge, RoomId on_floor);

    const FloorPlan& plan() const { return plan_; }
    /// Whether it has that room, and nothing has been learnt since it was made.
    bool is_of(const Knowledge& knowledge, RoomId room) const;

    /// The least that shows all of a cross-section; empty for a plan that is seen from above.
    Size section_size() const {
        return plan_.is_section() ? RoomBoxes::least_size(names_, plan_.bounds()) : Size();
    }

    /// Draws the plan around the cursor's room, which has to be on it.
    void draw(const Canvas& canvas, View view, const Knowledge& knowledge, RoomId cursor, Palette palette,
              const RoomMarks& marks = {}) const;

    /// Of the hero's room.
    std::vector<Direction> fatal_exits;

private:
    class Painter;

    /// A way that can be drawn as a straight line between two spots.
    struct Passage {
        RoomId room;
        Point from;
        Point to;
        Point step;
        Direction direction = Direction::north;
    };

    static std::string name_of(View view, const Knowledge& knowledge, RoomId room);

    FloorPlan plan_;
    std::uint64_t revision_ = 0;
    NameWidths names_;
    /// In the order of their rooms.
    std::vector<Passage> passages_;
    /// The positions of those that may be in sight when their rooms are far off.
    std::vector<std::size_t> long_passages_;
    /// Letters for the rooms that an exit leads to without a straight line.
    std::map<RoomId, char32_t> tags_;
};

/// What the marks on a plan mean, one to a line.
Lines floor_legend(View view);

} // namespace frupal
