#include "draw/floor_plan.hpp"

#include "narrate/memory.hpp"
#include "world/sorted.hpp"

#include <algorithm>
#include <deque>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <unordered_set>
#include <utility>

namespace frupal {
namespace {

/// A walked way, seen from either of its ends.
struct Link {
    RoomId from;
    RoomId to;
    Direction direction = Direction::north;
};

/// The walked ways that stay on their floor.
class Links {
public:
    Links(const World& world, const Knowledge& knowledge) : latest_(world.rooms.size(), none) {
        for (const Discovery& note : knowledge.notes()) {
            const RoomId from = note.subject.room();
            const RoomId to = note.detail.room();
            if (note.sort == Discovery::Sort::way && from && to && !is_stairs(note.direction)) {
                add({from, to, note.direction});
                add({to, from, opposite(note.direction)});
            }
        }
    }

    /// Sets the floor of each room that is joined to `start`. Returns those rooms.
    std::vector<RoomId> flood(RoomId start, std::vector<RoomId>& floors) const {
        std::vector<RoomId> rooms{start};
        floors[start.index()] = start;
        for (std::size_t next = 0; next < rooms.size(); ++next) {
            for (Age age = latest_[rooms[next].index()]; age != none; age = earlier_[age]) {
                if (const RoomId to = links_[age].to; !std::exchange(floors[to.index()], start)) {
                    rooms.push_back(to);
                }
            }
        }
        return rooms;
    }

    /// The link that first leads to each other room of the floor, oldest links first.
    std::vector<Link> spanning_tree(RoomId start) const {
        std::vector<Link> tree;
        std::vector<bool> is_reached(latest_.size());
        std::priority_queue<Age, std::vector<Age>, std::greater<>> waiting;
        const auto reach = [&](RoomId room) {
            is_reached[room.index()] = true;
            for (Age age = latest_[room.index()]; age != none; age = earlier_[age]) {
                if (!is_reached[links_[age].to.index()]) {
                    waiting.push(age);
                }
            }
        };
        for (reach(start); !waiting.empty();) {
            const Link link = links_[waiting.top()];
            waiting.pop();
            if (!is_reached[link.to.index()]) {
                tree.push_back(link);
                reach(link.to);
            }
        }
        return tree;
    }

private:
    /// How many links came before one.
    using Age = std::uint32_t;
    static constexpr Age none = std::numeric_limits<Age>::max();

    void add(const Link& link) {
        earlier_.push_back(std::exchange(latest_[link.from.index()], static_cast<Age>(links_.size())));
        links_.push_back(link);
    }

    std::vector<Link> links_;
    /// By room, the latest link from it; and by link, the one before it from the same room.
    std::vector<Age> latest_;
    std::vector<Age> earlier_;
};

std::uint64_t packed(Point spot) {
    return std::uint64_t{static_cast<std::uint32_t>(spot.y)} << 32 | static_cast<std::uint32_t>(spot.x);
}

using Spots = FloorPlan::Spots;

/// The columns or the rows of a plan. They get their numbers last, so that opening one moves nothing.
class Lanes {
public:
    using Lane = std::list<int>::iterator;

    Lane first() { return order_.begin(); }

    /// The lane one step from this one, which may be a new one at the edge.
    Lane beside(Lane lane, int step) {
        const bool at_edge = step < 0 ? lane == order_.begin() : step > 0 && std::next(lane) == order_.end();
        return at_edge ? open_beside(lane, step) : std::next(lane, step);
    }

    /// Pushes the lanes on that side one further away.
    Lane open_beside(Lane lane, int step) {
        lowest_ -= step < 0 ? 1 : 0;
        return order_.insert(step < 0 ? lane : std::next(lane), static_cast<int>(order_.size()));
    }

    /// Until now, each lane has held a number that only tells it from the others.
    void number() { std::iota(order_.begin(), order_.end(), lowest_); }

private:
    std::list<int> order_{0};
    int lowest_ = 0;
};

/// A plan while its rooms are being placed.
class Sketch {
public:
    Sketch(RoomId first, std::size_t rooms) {
        rooms_.reserve(rooms);
        taken_.reserve(rooms);
        place(first, {columns_.first(), rows_.first()});
    }

    bool is_free(RoomId neighbour, Point step) { return !is_taken(beside(neighbour, step)); }

    void place_beside(RoomId room, RoomId neighbour, Point step) {
        Crossing wanted = beside(neighbour, step);
        // Opens a new column or row there. Straight ways across it only get longer.
        if (is_taken(wanted) && step.x != 0) {
            wanted.column = columns_.open_beside(rooms_.at(neighbour.index()).column, step.x);
        } else if (is_taken(wanted)) {
            wanted.row = rows_.open_beside(rooms_.at(neighbour.index()).row, step.y);
        }
        place(room, wanted);
    }

    /// `rooms` are those that have been placed.
    Spots finish(std::span<const RoomId> rooms) && {
        columns_.number();
        rows_.number();
        Spots spots;
        spots.reserve(rooms.size());
        for (const RoomId room : rooms) {
            const Crossing& crossing = rooms_.at(room.index());
            spots.emplace_back(room, Point{*crossing.column, *crossing.row});
        }
        return spots;
    }

private:
    struct Crossing {
        Lanes::Lane column;
        Lanes::Lane row;
    };

    Crossing beside(RoomId room, Point step) {
        const Crossing& from = rooms_.at(room.index());
        return {columns_.beside(from.column, step.x), rows_.beside(from.row, step.y)};
    }

    bool is_taken(Crossing crossing) const {
        return taken_.contains(packed({*crossing.column, *crossing.row}));
    }

    void place(RoomId room, Crossing crossing) {
        rooms_[room.index()] = crossing;
        taken_.insert(packed({*crossing.column, *crossing.row}));
    }

    Lanes columns_;
    Lanes rows_;
    std::unordered_map<std::uint32_t, Crossing> rooms_;
    std::unordered_set<std::uint64_t> taken_;
};

/// Where to put a room that lies `in` or `out`: on a side that has no room and no exit of its own.
Point free_side(View view, const Knowledge& knowledge, Sketch& sketch, RoomId room) {
    const std::vector<Direction> exits =
        knowledge.seen(room) ? shown_exits(view, knowledge, room) : std::vector<Direction>{};
    for (const Direction side : {Direction::east, Direction::west, Direction::north, Direction::south,
                                 Direction::northeast, Direction::southeast, Direction::southwest}) {
        if (sketch.is_free(room, offset_of(side)) && std::ranges::find(exits, side) == exits.end()) {
            return offset_of(side);
        }
    }
    return offset_of(Direction::northwest);
}

Spots lay_out(View view, const Knowledge& knowledge, const Links& links, RoomId on_floor) {
    std::vector<RoomId> floors(view.world().rooms.size());
    std::vector<RoomId> rooms = links.flood(on_floor, floors);
    std::ranges::sort(rooms);
    // Starting from the same room wherever the hero stands keeps the plan still as the hero walks about.
    Sketch sketch(rooms.front(), rooms.size());
    for (const Link& link : links.spanning_tree(rooms.front())) {
        const Point step = offset_of(link.direction);
        sketch.place_beside(link.to, link.from,
                            step != Point{} ? step : free_side(view, knowledge, sketch, link.from));
    }
    return std::move(sketch).finish(rooms);
}

/// Whether a floor's rooms lie side by side, with no exit that would add another row.
bool is_a_row(View view, const Knowledge& knowledge, const Spots& floor) {
    return std::ranges::all_of(floor, [&](const auto& entry) {
        const auto keeps_to_row = [&](const std::pair<Direction, Exit>& exit) {
            const Direction way = exit.first;
            return way == Direction::east || way == Direction::west || is_stairs(way) ||
                   exit.second.to.is_cell() || !shows_exit(view, knowledge, Location(entry.first), way);
        };
        return entry.second.y == 0 &&
               std::ranges::all_of(view.world().rooms[entry.first].exits, keeps_to_row);
    });
}

/// Adds the rows that stairs lead to, each so that its stairs line up. One that would overlap is left out.
Spots stack_rows(View view, const Knowledge& knowledge, const Links& links, const Spots& first_row) {
    std::map<RoomId, Point> section;
    std::set<RoomId> met;
    std::set<std::pair<int, int>> taken;
    std::deque<std::pair<RoomId, Point>> landings;
    const auto add = [&](const Spots& row, Point shift) {
        for (const auto& [room, own_spot] : row) {
            const Point spot = own_spot + shift;
            section.emplace(room, spot);
            taken.emplace(spot.x, spot.y);
            for (const auto& [way, step] : {std::pair(Direction::up, -1), {Direction::down, 1}}) {
                if (view.world().rooms[room].exit(way) == nullptr || std::abs(spot.y) >= FloorPlan::reach) {
                    continue;
                }
                if (const RoomId landing = knowledge.way(Location(room), way).room()) {
                    landings.emplace_back(landing, spot + Point{0, step});
                }
            }
        }
    };
    for (add(first_row, {}); !landings.empty(); landings.pop_front()) {
        const auto [landing, spot] = landings.front();
        if (section.contains(landing) || met.contains(landing)) {
            continue;
        }
        const Spots floor = lay_out(view, knowledge, links, landing);
        const Point shift = spot - std::ranges::find(floor, landing, &Spots::value_type::first)->second;
        bool overlaps = false;
        for (const auto& [room, own_spot] : floor) {
            met.insert(room);
            overlaps = overlaps || taken.contains({own_spot.x + shift.x, shift.y});
        }
        if (!overlaps && is_a_row(view, knowledge, floor)) {
            add(floor, shift);
        }
    }
    return {section.begin(), section.end()};
}

} // namespace

std::vector<RoomId> floors_of_rooms(const World& world, const Knowledge& knowledge) {
    const Links links(world, knowledge);
    std::vector<RoomId> floors(world.rooms.size());
    for (const RoomId room : world.rooms.keys()) {
        if (!floors[room.index()]) {
            links.flood(room, floors);
        }
    }
    return floors;
}

FloorPlan::FloorPlan(View view, const Knowledge& knowledge, RoomId on_floor, Extent extent) {
    const Links links(view.world(), knowledge);
    spots_ = lay_out(view, knowledge, links, on_floor);
    is_section_ = extent == Extent::stacked_rows && is_a_row(view, knowledge, spots_);
    if (is_section_) {
        spots_ = stack_rows(view, knowledge, links, spots_);
    }
    for (const auto& [room, spot] : spots_) {
        rooms_.push_back({{spot.y, spot.x}, room});
        bounds_ = bounds_.including(spot);
    }
    std::ranges::stable_sort(rooms_, {}, &InRow::first);
    // Reading order goes along every line, whatever its slant.
    std::vector<std::array<int, 4>> counts(static_cast<std::size_t>(bounds_.width + bounds_.height));
    places_.reserve(rooms_.size());
    for (const auto& [row_and_column, room] : rooms_) {
        const Point spot{row_and_column.second, row_and_column.first};
        const auto [x, y] = spot - bounds_.corner();
        const auto rank = [&](int line, std::size_t slant) {
            return counts[static_cast<std::size_t>(line)][slant]++;
        };
        places_[room.index()] = {spot,
                                 {rank(y, 0), rank(x, 1), rank(x - y + bounds_.height, 2), rank(x + y, 3)}};
    }
}

RoomId FloorPlan::room_at(Point spot) const {
    const std::span<const InRow> found = pairs_with(rooms_, RowAndColumn(spot.y, spot.x));
    return found.empty() ? RoomId() : found.back().second;
}

bool FloorPlan::in_line(RoomId from, Point step, RoomId to) const {
    if (!has(from) || !has(to)) {
        return false;
    }
    const Point apart = spot(to) - spot(from);
    const int steps = std::max(std::abs(apart.x), std::abs(apart.y));
    if (steps == 0 || step * steps != apart) {
        return false;
    }
    const std::size_t slant = step.y == 0 ? 0 : step.x == 0 ? 1 : step.x == step.y ? 2 : 3;
    return steps == 1 ||
           std::abs(places_.at(from.index()).ranks[slant] - places_.at(to.index()).ranks[slant]) == 1;
}

RoomId FloorPlan::towards(RoomId from, Direction direction) const {
    const Point step = offset_of(direction);
    const Point start = spot(from);
    if (const RoomId beside = room_at(start + step);
        is_straight(direction) && (beside || !bounds_.contains(start + step))) {
        return beside ? beside : from;
    }
    RoomId nearest = from;
    int least = std::numeric_limits<int>::max();
    for (const auto& [room, where] : spots_) {
        const Point apart = where - start;
        const int along = apart.x * step.x + apart.y * step.y;
        const int aside = walking_distance(apart) - along;
        if (const int distance = along + 2 * aside; along > 0 && distance < least) {
            least = distance;
            nearest = room;
        }
    }
    return nearest;
}

RoomId FloorPlan::next(RoomId from, int step) const {
    const std::size_t position = position_of(std::span(rooms_), RowAndColumn(spot(from).y, spot(from).x));
    return rooms_[(position + (step < 0 ? rooms_.size() - 1 : 1)) % rooms_.size()].second;
}

} // namespace frupal
