#pragma once

#include "draw/grid.hpp"
#include "narrate/knowledge.hpp"

#include <array>
#include <unordered_map>

namespace frupal {

inline bool is_stairs(Direction direction) {
    return direction == Direction::up || direction == Direction::down;
}

/// By room, the first room of its floor, as far as the ways are known.
std::vector<RoomId> floors_of_rooms(const World& world, const Knowledge& knowledge);

/// The rooms of one floor, each on a spot of its own, laid out from the ways that the player has walked.
/// A floor is all that can be reached without going up or down, or out on to a map.
class FloorPlan {
public:
    /// With `stacked_rows`, a floor that is a single row comes with the like floors above and below it.
    enum class Extent : std::uint8_t { one_floor, stacked_rows };
    /// How many floors up and down that goes.
    static constexpr int reach = 12;

    /// In the order of the rooms.
    using Spots = std::vector<std::pair<RoomId, Point>>;

    FloorPlan() = default;
    FloorPlan(View view, const Knowledge& knowledge, RoomId on_floor, Extent extent = Extent::one_floor);

    /// Whether it is seen from the side. Each row is then a floor, and row 0 the one that was asked for.
    bool is_section() const { return is_section_; }

    const Spots& spots() const { return spots_; }
    /// Around the spots that are taken.
    Rect bounds() const { return bounds_; }
    bool has(RoomId room) const { return places_.contains(room.index()); }
    Point spot(RoomId room) const { return places_.at(room.index()).spot; }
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
    using InRow = std::pair<RowAndColumn, RoomId>;

    struct Place {
        Point spot;
        /// How many rooms come before it in its row, its column and its two diagonals.
        std::array<int, 4> ranks{};
    };

    bool is_section_ = false;
    Spots spots_;
    Rect bounds_;
    /// In reading order.
    std::vector<InRow> rooms_;
    /// By the index of the room.
    std::unordered_map<std::uint32_t, Place> places_;
};

} // namespace frupal
