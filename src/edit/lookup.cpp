#include "edit/lookup.hpp"

#include "command/wording.hpp"
#include "edit/edit_error.hpp"
#include "load/problems.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace frupal::edit {
namespace {

/// The last, since a later file's id hides an earlier one's.
template <class IdType, class Row>
IdType with_id(const Table<IdType, Row>& table, const std::vector<IdType>& among, std::string_view id) {
    const std::string wanted = lower_case(trim(id));
    IdType found;
    for (const IdType one : among) {
        found = table[one].id == wanted ? one : found;
    }
    return found;
}

template <class IdType, class Row, class NameOf>
IdType named(const Table<IdType, Row>& table, const std::vector<IdType>& among, std::string_view words,
             std::string_view what, const NameOf& name_of) {
    const std::string wanted = join(words_of(words), "_");
    if (const IdType found =
            with_id(table, among, trim(words).find(' ') == std::string::npos ? words : wanted)) {
        return found;
    }
    Words ids;
    for (const IdType one : among) {
        if (join(words_of(name_of(table[one])), "_") == wanted) {
            return one;
        }
        ids.push_back(table[one].id);
    }
    const std::string guess = did_you_mean(wanted, ids);
    throw EditError(
        fmt::format("There is no {} called {}{}", what, in_quotes(words), guess.empty() ? "." : guess));
}

/// A name as it is at the start.
std::string text_of(const World& world, TextId text) {
    const State untouched;
    return text ? Wording(View(world, untouched)).text(text) : "";
}

} // namespace

std::string id_from(std::string_view name) {
    std::string id = join(words_of(replace_all(name, "_", " ")), "_");
    std::erase_if(id, [](char byte) { return static_cast<unsigned char>(byte) > '~'; });
    if (id.empty() || id.front() < 'a') {
        throw EditError(
            fmt::format("{} will not do as a name: start it with a letter from a to z.", in_quotes(name)));
    }
    return id;
}

std::vector<DefinitionId> named_definitions(const World& world) {
    // An unnamed definition has its parent's id. So has one that builds on a library's, which is as good.
    std::set<std::string_view> seen;
    std::vector<DefinitionId> ids = world.definitions.keys();
    std::erase_if(ids, [&](DefinitionId id) { return !seen.insert(world.definitions[id].id).second; });
    return ids;
}

TerrainId terrain_with_id(const World& world, std::string_view id) {
    return with_id(world.terrains, world.terrains.keys(), id);
}

DefinitionId definition_with_id(const World& world, std::string_view id) {
    return with_id(world.definitions, named_definitions(world), id);
}

MapId map_with_id(const World& world, std::string_view id) {
    return with_id(world.maps, world.maps.keys(), id);
}

RoomId room_with_id(const World& world, std::string_view id) {
    return with_id(world.rooms, world.rooms.keys(), id);
}

TerrainId terrain_named(const World& world, std::string_view words) {
    return named(world.terrains, world.terrains.keys(), words, "terrain",
                 [](const Terrain& one) { return one.name; });
}

DefinitionId definition_named(const World& world, std::string_view words) {
    return named(world.definitions, named_definitions(world), words, "thing",
                 [&](const Definition& one) { return text_of(world, one.name); });
}

RoomId room_named(const World& world, std::string_view words) {
    return named(world.rooms, world.rooms.keys(), words, "room",
                 [&](const Room& one) { return text_of(world, one.name); });
}

std::string id_of_mention(const Node& mention) {
    const Node* parent = mention.is_map() ? mention.find("is") : &mention;
    return parent != nullptr ? lower_case(trim(parent->text)) : "thing";
}

Node& own_entry(Node& root, std::string_view table, std::string_view id) {
    Node* entries = find_key(root, table);
    if (entries == nullptr || find_key(*entries, id) == nullptr) {
        throw EditError(
            fmt::format("'{}' comes from a file that this one uses. Edit that file to change it.", id));
    }
    return map_under(*entries, id);
}

Node& new_entry(Node& root, std::string_view table, std::string_view id) {
    Node& entries = map_under(root, table);
    if (find_key(entries, id) != nullptr) {
        throw EditError(fmt::format("There is a '{}' already.", id));
    }
    return map_under(entries, id);
}

} // namespace frupal::edit
