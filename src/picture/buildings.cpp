#include "picture/buildings.hpp"

#include <algorithm>

namespace frupal::picture {
namespace {

class Builder {
public:
    explicit Builder(View view)
        : view_(view), knowledge_(view.world()), ways_(view.world().rooms.size()), placed_(ways_.size()) {
        const World& world = view.world();
        for (const RoomId room : world.rooms.keys()) {
            for (const auto& [direction, exit] : world.rooms[room].exits) {
                if (const RoomId to = exit.to.room(); to && to != room) {
                    ways_[room.index()].push_back({room, direction, to});
                    ways_[to.index()].push_back({room, direction, to});
                }
            }
        }
    }

    bool has_placed(RoomId room) const { return placed_[room.index()]; }

    Building building_from(RoomId entry) {
        Building floors{{plan_from(entry)}};
        for (std::size_t next = 0; next < floors.size(); ++next) {
            // A copy, since `floors` grows.
            const FloorPlan::Spots spots = floors[next].plan.spots();
            for (const auto& [room, spot] : spots) {
                for (const Way& way : ways_[room.index()]) {
                    if (const RoomId other = way.beyond(room); !has_placed(other)) {
                        const bool climbs = (way.direction == Direction::up) == (way.from == room);
                        Floor floor{plan_from(other), floors[next].level + (climbs ? 1 : -1)};
                        floor.shift = floors[next].shift + spot.x - floor.plan.spot(other).x;
                        floors.push_back(std::move(floor));
                    }
                }
            }
        }
        std::ranges::stable_sort(floors, std::greater(), &Floor::level);
        return floors;
    }

private:
    struct Way {
        RoomId from;
        Direction direction;
        RoomId to;

        RoomId beyond(RoomId end) const { return end == from ? to : from; }
    };

    /// Where exits disagree, the plan follows the earliest, so the most reliable come first.
    int unreliability(const Way& way) const {
        return offset_of(way.direction) == Point{}                  ? 2
               : is_one_way(view_.world(), way.from, way.direction) ? 1
                                                                    : 0;
    }

    FloorPlan plan_from(RoomId first) {
        knowledge_.cut_back(0);
        std::vector<RoomId> rooms{first};
        std::vector<Way> ways;
        placed_[first.index()] = true;
        for (std::size_t next = 0; next < rooms.size(); ++next) {
            const RoomId room = rooms[next];
            knowledge_.learn({.sort = Discovery::Sort::room_seen, .subject = Location(room)});
            for (const Way& way : ways_[room.index()]) {
                if (is_stairs(way.direction)) {
                    continue;
                }
                if (way.from == room) {
                    ways.push_back(way);
                }
                if (const RoomId other = way.beyond(room); !has_placed(other)) {
                    placed_[other.index()] = true;
                    rooms.push_back(other);
                }
            }
        }
        std::ranges::stable_sort(ways, {}, [&](const Way& way) { return unreliability(way); });
        for (const Way& way : ways) {
            knowledge_.learn({Discovery::Sort::way, Location(way.from), way.direction, Location(way.to)});
        }
        return {view_, knowledge_, first};
    }

    View view_;
    /// Of one floor at a time.
    Knowledge knowledge_;
    /// For each room, the ways to it and from it.
    std::vector<std::vector<Way>> ways_;
    std::vector<bool> placed_;
};

} // namespace

bool is_one_way(const World& world, RoomId room, Direction direction) {
    const Exit* back = world.rooms[world.rooms[room].exit(direction)->to.room()].exit(opposite(direction));
    return back == nullptr || back->to.room() != room;
}

std::vector<Building> buildings_of(View view) {
    const World& world = view.world();
    std::vector<RoomId> entries{view.here().room()};
    for (const Map& map : world.maps) {
        for (const auto& [cell, exit] : map.exits) {
            entries.push_back(exit.to.room());
        }
    }
    std::ranges::copy(world.rooms.keys(), std::back_inserter(entries));

    Builder builder(view);
    std::vector<Building> buildings;
    for (const RoomId entry : entries) {
        if (entry && !builder.has_placed(entry)) {
            buildings.push_back(builder.building_from(entry));
        }
    }
    return buildings;
}

} // namespace frupal::picture
