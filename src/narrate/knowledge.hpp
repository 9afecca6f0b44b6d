#pragma once

#include "engine/view.hpp"

#include <array>
#include <set>

namespace frupal {

/// One thing that the player has learnt.
struct Discovery {
    enum class Sort : std::uint8_t {
        /// `subject` is a cell that has been in sight.
        cell,
        /// `subject` is a room that has been entered, even in the dark.
        room,
        /// `subject` is a room that has been seen with light.
        room_seen,
        /// `subject` is a thing, and `detail` the place where it was seen, or the hero if it was carried.
        thing,
        /// `subject` is a clue, and `detail` the place where it was read.
        clue,
        /// Going `direction` from the place `subject` led to the place `detail`.
        way,
        /// A journey tried `direction` from the place `subject`, and got nowhere.
        barred
    };

    Sort sort = Sort::cell;
    Location subject;
    Direction direction = Direction::north;
    Location detail;

    auto operator<=>(const Discovery&) const = default;
};

/// What the player has been shown. No rule reads it, so it lives beside the state. It only ever grows at
/// the end, so undoing is cutting it back to an earlier size.
class Knowledge {
public:
    explicit Knowledge(const World& world);

    bool discovered(Location cell) const {
        return cell.is_cell() && cells_[cell.map().index()][cell_index(cell)];
    }
    /// The same for all of a map's cells, in the order of its tiles.
    const std::vector<bool>& discovered_cells(MapId map) const { return cells_[map.index()]; }
    bool entered(RoomId room) const;
    bool seen(RoomId room) const;
    bool seen(ThingId thing) const;
    bool has_read(ThingId clue) const;
    /// Where going that way led the last time, or nowhere if it is untried. A cell's exit is `in`.
    Location way(Location from, Direction direction) const;
    bool barred(Location from, Direction direction) const;
    /// Where the thing was last seen, or nowhere.
    Location last_seen(ThingId thing) const;

    /// The least X of a discovered cell. The map has to have one.
    int westmost(MapId map) const { return westmost_[map.index()].back(); }
    /// Changes whenever a note of this sort is learnt or cut back, so that what is made of them can be kept.
    std::uint64_t revision(Discovery::Sort sort) const { return revisions_[static_cast<std::size_t>(sort)]; }

    /// Returns whether it was news.
    bool learn(const Discovery& discovery);
    /// Learns the cells between two corners, in reading order, and appends those that were news. Returns how
    /// many it looked at, which is few when the last call covered most of them.
    std::size_t discover(MapId map, Point first, Point last, std::vector<Location>& news);

    /// In the order learnt.
    const std::vector<Discovery>& log() const { return log_; }
    /// The log without its cells.
    const std::vector<Discovery>& notes() const { return notes_; }
    void cut_back(std::size_t size);

private:
    using Key = std::tuple<Discovery::Sort, Location, Direction>;

    struct Square {
        MapId map;
        Point first;
        Point last;
    };

    const Discovery* latest(Discovery::Sort sort, Location subject,
                            Direction direction = Direction::north) const;
    std::size_t cell_index(Location cell) const {
        return static_cast<std::size_t>(cell.point().y) *
                   static_cast<std::size_t>(map_widths_[cell.map().index()]) +
               static_cast<std::size_t>(cell.point().x);
    }

    std::vector<int> map_widths_;
    std::vector<std::vector<bool>> cells_;
    /// All of it is discovered.
    Square last_discovered_;
    /// For each map, the X of every cell that had none west of it when it was discovered.
    std::vector<std::vector<int>> westmost_;
    std::array<std::uint64_t, static_cast<std::size_t>(Discovery::Sort::barred) + 1> revisions_{};
    std::vector<Discovery> log_;
    std::vector<Discovery> notes_;
    /// For each subject, its positions in `notes_`.
    std::map<Key, std::vector<std::size_t>> index_;
};

} // namespace frupal
