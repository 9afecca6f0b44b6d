#include "analysis/reach.hpp"

namespace frupal {

Reach::Reach(View view) : rooms(view.world().rooms.size()), things(view.thing_count()) {
    for (const Map& map : view.world().maps) {
        cells.emplace_back(map.tiles.size());
    }
}

bool Reach::has(const World& world, Location place) const {
    if (place.is_cell()) {
        return cells[place.map().index()][world.maps[place.map()].index_of(place.point())];
    }
    return place.is_room() && rooms[place.room().index()];
}

bool Reach::add(const World& world, Location place) {
    if (!place.is_place() || has(world, place)) {
        return false;
    }
    (place.is_room() ? rooms[place.room().index()]
                     : cells[place.map().index()][world.maps[place.map()].index_of(place.point())]) = true;
    return true;
}

void Reach::include(const Reach& other) {
    const auto merge = [](std::vector<bool>& flags, const std::vector<bool>& more) {
        for (std::size_t index = 0; index < flags.size() && index < more.size(); ++index) {
            flags[index] = flags[index] || more[index];
        }
    };
    merge(rooms, other.rooms);
    merge(things, other.things);
    for (std::size_t map = 0; map < cells.size(); ++map) {
        merge(cells[map], other.cells[map]);
    }
}

} // namespace frupal
