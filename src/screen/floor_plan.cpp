#include "screen/floor_plan.hpp"

#include "engine/ways.hpp"

#include <algorithm>
#include <set>

namespace frupal {
namespace {

/// A walked way, seen from either of its ends.
struct Link {
    /// Its place in the order of learning.
    std::size_t age = 0;
    RoomId from;
    RoomId to;
    Direction direction = Direction::north;

    auto operator<=>(const Link&) const = default;
};

using Links = std::map<RoomId, std::vector<Link>>;

Links level_links(const Knowledge& knowledge) {
    Links links;
    std::size_t age = 0;
    for (const Discovery& note : knowledge.notes()) {
        const RoomId from = note.subject.room();
        const RoomId to = note.detail.room();
        const bool level = note.direction != Direction::up && note.direction != Direction::down;
        if (note.sort == Discovery::Sort::way && from && to && level) {
            links[from].push_back({age, from, to, note.direction});
            links[to].push_back({age, to, from, opposite(note.direction)});
            ++age;
        }
    }
    return links;
}

/// Calls `reach` with the link that first leads to each other room of the floor, oldest links first.
template <class Reach>
void spread_from(RoomId start, Links& links, Reach reach) {
    std::set<RoomId> reached{start};
    std::set<Link> waiting(links[start].begin(), links[start].end());
    while (!waiting.empty()) {
        const Link link = waiting.extract(waiting.begin()).value();
        if (reached.insert(link.to).second) {
            reach(link);
            waiting.insert(links[link.to].begin(), links[link.to].end());
        }
    }
}

} // namespace

FloorPlan::FloorPlan(View view, const Knowledge& knowledge, RoomId on_floor) {
    Links links = level_links(knowledge);
    // Starting from the same room wherever the hero stands keeps the plan still as the hero walks about.
    RoomId first = on_floor;
    spread_from(on_floor, links, [&](const Link& link) { first = std::min(first, link.to); });
    place(first, {});
    spread_from(first, links, [&](const Link& link) {
        const Point step = offset_of(link.direction);
        place_beside(link.to, link.from, step != Point{} ? step : free_side(view, knowledge, link.from));
    });
}

void FloorPlan::place(RoomId room, Point spot) {
    spots_[room] = spot;
    rooms_[{spot.y, spot.x}] = room;
}

void FloorPlan::place_beside(RoomId room, RoomId neighbour, Point step) {
    const Point wanted = spot(neighbour) + step;
    if (room_at(wanted)) {
        // Opens a new column or row there. Straight ways across it only get longer.
        const Point push = step.x != 0 ? Point{step.x, 0} : step;
        rooms_.clear();
        for (auto& [other, where] : spots_) {
            const Point beyond = where - wanted;
            if (beyond.x * push.x + beyond.y * push.y >= 0) {
                where = where + push;
            }
            rooms_[{where.y, where.x}] = other;
        }
    }
    place(room, wanted);
}

/// Where to put a room that lies `in` or `out`: on a side that has no room and no exit of its own.
Point FloorPlan::free_side(View view, const Knowledge& knowledge, RoomId room) const {
    const std::vector<Direction> exits =
        knowledge.seen(room) ? listed_exits(view, room) : std::vector<Direction>{};
    for (const Direction side : {Direction::east, Direction::west, Direction::north, Direction::south,
                                 Direction::northeast, Direction::southeast, Direction::southwest}) {
        if (!room_at(spot(room) + offset_of(side)) && std::ranges::find(exits, side) == exits.end()) {
            return offset_of(side);
        }
    }
    return offset_of(Direction::northwest);
}

RoomId FloorPlan::room_at(Point spot) const {
    const auto found = rooms_.find({spot.y, spot.x});
    return found == rooms_.end() ? RoomId() : found->second;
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
    for (int taken = 1; taken < steps; ++taken) {
        if (room_at(spot(from) + step * taken)) {
            return false;
        }
    }
    return true;
}

RoomId FloorPlan::towards(RoomId from, Direction direction) const {
    const Point step = offset_of(direction);
    RoomId nearest = from;
    int least = std::numeric_limits<int>::max();
    for (const auto& [room, where] : spots_) {
        const Point apart = where - spot(from);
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
    auto found = rooms_.find({spot(from).y, spot(from).x});
    if (step < 0) {
        return std::prev(found == rooms_.begin() ? rooms_.end() : found)->second;
    }
    return (++found == rooms_.end() ? rooms_.begin() : found)->second;
}

} // namespace frupal
