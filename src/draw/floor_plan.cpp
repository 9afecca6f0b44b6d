#include "draw/floor_plan.hpp"

#include "narrate/memory.hpp"

#include <algorithm>
#include <deque>
#include <list>
#include <numeric>
#include <set>

namespace frupal {
namespace {

/// A walked way, seen from either of its ends.
struct Link {
    /// How many ways were walked before it.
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
        if (note.sort == Discovery::Sort::way && from && to && !is_stairs(note.direction)) {
            links[from].push_back({age, from, to, note.direction});
            links[to].push_back({age, to, from, opposite(note.direction)});
            ++age;
        }
    }
    return links;
}

/// The link that first leads to each other room of the floor, oldest links first.
std::vector<Link> spanning_tree(RoomId start, Links& links) {
    std::vector<Link> tree;
    std::set<RoomId> reached{start};
    std::set<Link> waiting(links[start].begin(), links[start].end());
    while (!waiting.empty()) {
        const Link link = waiting.extract(waiting.begin()).value();
        if (reached.insert(link.to).second) {
            tree.push_back(link);
            waiting.insert(links[link.to].begin(), links[link.to].end());
        }
    }
    return tree;
}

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
    explicit Sketch(RoomId first) { place(first, {columns_.first(), rows_.first()}); }

    bool is_free(RoomId neighbour, Point step) { return !is_taken(beside(neighbour, step)); }

    void place_beside(RoomId room, RoomId neighbour, Point step) {
        Crossing wanted = beside(neighbour, step);
        // Opens a new column or row there. Straight ways across it only get longer.
        if (is_taken(wanted) && step.x != 0) {
            wanted.column = columns_.open_beside(rooms_.at(neighbour).column, step.x);
        } else if (is_taken(wanted)) {
            wanted.row = rows_.open_beside(rooms_.at(neighbour).row, step.y);
        }
        place(room, wanted);
    }

    std::map<RoomId, Point> finish() && {
        columns_.number();
        rows_.number();
        std::map<RoomId, Point> spots;
        for (const auto& [room, crossing] : rooms_) {
            spots.emplace_hint(spots.end(), room, Point{*crossing.column, *crossing.row});
        }
        return spots;
    }

private:
    struct Crossing {
        Lanes::Lane column;
        Lanes::Lane row;
    };

    Crossing beside(RoomId room, Point step) {
        const Crossing& from = rooms_.at(room);
        return {columns_.beside(from.column, step.x), rows_.beside(from.row, step.y)};
    }

    bool is_taken(Crossing crossing) const { return taken_.contains({*crossing.column, *crossing.row}); }

    void place(RoomId room, Crossing crossing) {
        rooms_[room] = crossing;
        taken_.emplace(*crossing.column, *crossing.row);
    }

    Lanes columns_;
    Lanes rows_;
    std::map<RoomId, Crossing> rooms_;
    std::set<std::pair<int, int>> taken_;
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

using Spots = std::map<RoomId, Point>;

Spots lay_out(View view, const Knowledge& knowledge, Links& links, RoomId on_floor) {
    // Starting from the same room wherever the hero stands keeps the plan still as the hero walks about.
    RoomId first = on_floor;
    for (const Link& link : spanning_tree(on_floor, links)) {
        first = std::min(first, link.to);
    }
    Sketch sketch(first);
    for (const Link& link : spanning_tree(first, links)) {
        const Point step = offset_of(link.direction);
        sketch.place_beside(link.to, link.from,
                            step != Point{} ? step : free_side(view, knowledge, sketch, link.from));
    }
    return std::move(sketch).finish();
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
Spots stack_rows(View view, const Knowledge& knowledge, Links& links, const Spots& first_row) {
    Spots section;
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
        const Point shift = spot - floor.at(landing);
        bool overlaps = false;
        for (const auto& [room, own_spot] : floor) {
            met.insert(room);
            overlaps = overlaps || taken.contains({own_spot.x + shift.x, shift.y});
        }
        if (!overlaps && is_a_row(view, knowledge, floor)) {
            add(floor, shift);
        }
    }
    return section;
}

} // namespace

FloorPlan::FloorPlan(View view, const Knowledge& knowledge, RoomId on_floor, Extent extent) {
    Links links = level_links(knowledge);
    spots_ = lay_out(view, knowledge, links, on_floor);
    is_section_ = extent == Extent::stacked_rows && is_a_row(view, knowledge, spots_);
    if (is_section_) {
        spots_ = stack_rows(view, knowledge, links, spots_);
    }
    for (const auto& [room, spot] : spots_) {
        rooms_[{spot.y, spot.x}] = room;
        for (const Point step : {Point{1, 0}, Point{0, 1}, Point{1, 1}, Point{1, -1}}) {
            lines_.push_back(on_line(spot, step));
        }
    }
    std::ranges::sort(lines_);
}

FloorPlan::OnALine FloorPlan::on_line(Point spot, Point step) {
    constexpr int upright = 2;
    const int slope = step.x * step.y;
    return step.x == 0 ? OnALine{upright, spot.x, spot.y} : OnALine{slope, spot.y - slope * spot.x, spot.x};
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
    const auto rank = [&](RoomId room) {
        return std::ranges::lower_bound(lines_, on_line(spot(room), step));
    };
    return std::abs(rank(from) - rank(to)) == 1;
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
