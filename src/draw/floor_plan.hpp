#pragma once

#include "narrate/knowledge.hpp"

#include <array>
#include <map>

namespace frupal {

inline bool is_stairs(Direction direction) {
    return direction == Direction::up || direction == Direction::down;
}

/// The rooms of one floor, each on a spot of its own, laid out from the ways that the player has walked.
/// A floor is all that can be reached without going up or down, or out on to a map.
class FloorPlan {
public:
    /// With `stacked_rows`, a floor that is a single row comes with the like floors above and below it.
    enum class Extent : std::uint8_t { one_floor, stacked_rows };
    /// How many floors up and down that goes.
    static constexpr int reach = 12;

    FloorPlan() = default;
    FloorPlan(View view, const Knowledge& knowledge, RoomId on_floor, Extent extent = Extent::one_floor);

    /// Whether it is seen from the side. Each row is then a floor, and row 0 the one that was asked for.
    bool is_section() const { return is_section_; }

    const std::map<RoomId, Point>& spots() const { return spots_; }
    bool has(RoomId room) const { return spots_.contains(room); }
    Point spot(RoomId room) const { return spots_.at(room); }
    /// None for a free spot.
    RoomId room_at(Point spot) const;

    /// Whether `to` is the first room met by going straight on from `from` in steps of `step`.
    bool in_line(RoomId from, Point step, RoomId to) const;
    /// The nearest room that lies that way, or `from` if none does.
    RoomId towards(RoomId from, Direction direction) const;
    /// The room before (-1) or after (1) in reading order, going round at the ends.
    RoomId next(RoomId from, int step) const;

private:
    using RowAndColumn = std::pair<int, int>;
    /// Which of the four slants, which line of that slant, and how far along it.
    using OnALine = std::array<int, 3>;

    static OnALine on_line(Point spot, Point step);

    bool is_section_ = false;
    std::map<RoomId, Point> spots_;
    std::map<RowAndColumn, RoomId> rooms_;
    /// Every room on each of its four lines, sorted.
    std::vector<OnALine> lines_;
};

} // namespace frupal
