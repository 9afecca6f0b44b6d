#include "picture/panels.hpp"

namespace frupal::picture {

PlaceIndex::PlaceIndex(View opening, const Trail& route) : view(opening), trail(route) {
    const World& world = view.world();
    const auto add_way = [&](Location from, const Exit& exit) {
        if (exit.to.is_place() && exit.to != from) {
            ways_to[exit.to].push_back(from);
        }
    };
    for (const RoomId room : world.rooms.keys()) {
        ++rooms_named[place_name(view, Location(room))];
        rooms_seen.insert(world.rooms[room].sees.begin(), world.rooms[room].sees.end());
        for (const auto& [direction, exit] : world.rooms[room].exits) {
            add_way(Location(room), exit);
        }
    }
    for (const Map& map : world.maps) {
        for (const auto& [cell, exit] : map.exits) {
            add_way(cell, exit);
        }
    }
    for (std::size_t index = 0; index < std::min(trail.stops.size(), most_stops); ++index) {
        stops[trail.stops[index].place].push_back(index + 1);
    }
    for (const Hop& hop : trail.hops) {
        rooms_on_route.insert({hop.from.room(), hop.to.room()});
        if (hop.from.is_room() && hop.direction) {
            exits_on_route.emplace(hop.from.room(), *hop.direction);
        }
    }
}

std::string PlaceIndex::name_of(Location place) const {
    const std::string name = place_name(view, place);
    const bool shared = place.is_room() && rooms_named.at(name) > 1;
    // The id comes first, since it is the end of a name that gets cut.
    return shared ? "[" + view.world().place_id(place) + "] " + name : name;
}

std::vector<Mark> PlaceIndex::exit_marks(const Exit& exit) const {
    std::vector<Mark> marks;
    if (exit.condition) {
        marks.push_back(Mark::conditional);
    }
    if (exit.door) {
        marks.push_back(view.has(exit.door, property::locked) ? Mark::locked : Mark::door);
    }
    return marks;
}

} // namespace frupal::picture
