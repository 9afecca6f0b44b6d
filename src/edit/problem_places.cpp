#include "edit/problem_places.hpp"

#include "edit/lookup.hpp"
#include "load/yaml/fields.hpp"

namespace frupal::edit {
namespace {

/// The last entry that starts on or before a line; null if there is none.
const Entry* entry_at(const Entry* parent, int line) {
    const Entry* found = nullptr;
    for (const Entry& entry :
         parent != nullptr ? std::span(parent->value.entries) : std::span<const Entry>()) {
        found = static_cast<int>(entry.key.spot.line) <= line ? &entry : found;
    }
    return found;
}

Point cell_of(const Entry* part, const Diagnostic& problem) {
    if (part != nullptr && part->key.text == "tiles") {
        const auto indent = static_cast<int>(problem.excerpt.find_first_not_of(' '));
        return {problem.column - 1 - std::max(indent, 0),
                problem.line - static_cast<int>(part->key.spot.line) - 1};
    }
    const Entry* entry = entry_at(part, problem.line);
    return entry != nullptr ? parse_point(entry->key.text).value_or(Point()) : Point();
}

} // namespace

Location place_of(const Document& document, const Diagnostic& problem) {
    const World* world = document.loaded().draft.get();
    const Entry root{{}, document.tree()};
    const Entry* section = entry_at(&root, problem.line);
    const Entry* place = entry_at(section, problem.line);
    if (world == nullptr || problem.file != document.name() || place == nullptr) {
        return {};
    }
    if (section->key.text == "hero") {
        return world->hero.start;
    }
    if (const RoomId room = room_with_id(*world, place->key.text); room && section->key.text == "rooms") {
        return Location(room);
    }
    const MapId map = section->key.text == "maps" ? map_with_id(*world, place->key.text) : MapId();
    if (!map || world->maps[map].tiles.empty()) {
        return {};
    }
    const Point cell = cell_of(entry_at(place, problem.line), problem);
    return {map, world->maps[map].contains(cell) ? cell : Point()};
}

} // namespace frupal::edit
