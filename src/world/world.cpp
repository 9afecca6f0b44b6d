#include "world/world.hpp"

#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {

const Exit* World::exit_at(Location cell) const {
    const auto& exits = maps[cell.map()].exits;
    const auto found = exits.find(cell);
    return found == exits.end() ? nullptr : &found->second;
}

Location World::neighbour(Location cell, Direction direction) const {
    const Point point = cell.point() + offset_of(direction);
    return maps[cell.map()].contains(point) ? Location(cell.map(), point) : Location::nowhere();
}

std::string World::place_id(Location place) const {
    if (place.is_cell()) {
        return fmt::format("{} {} {}", maps[place.map()].id, place.point().x, place.point().y);
    }
    return place.is_room() ? rooms[place.room()].id : "nowhere";
}

VerbId World::find_verb(std::string_view id) const {
    const auto found = std::ranges::find(verbs, id, &Verb::id);
    return found == verbs.end() ? VerbId() : VerbId(static_cast<std::size_t>(found - verbs.begin()));
}

std::string World::describe(SourceLine source) const {
    return fmt::format("{}:{}", printable(sources[source.file].name), source.line);
}

} // namespace frupal
