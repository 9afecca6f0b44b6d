#include "edit/lookup.hpp"

#include "command/wording.hpp"
#include "edit/edit_error.hpp"
#include "load/names.hpp"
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

/// Folding would not do, since in many scripts the marks that it drops tell one word from another.
bool is_same_name(std::string_view one, std::string_view other) {
    return capitalize(lower_case(trim(one))) == capitalize(lower_case(trim(other)));
}

template <class IdType, class Row, class NameOf>
IdType named(const Table<IdType, Row>& table, const std::vector<IdType>& among, std::string_view words,
             std::string_view what, const NameOf& name_of) {
    const std::string wanted = join(words_of(words), "_");
    if (const IdType found =
            with_id(table, among, trim(words).find(' ') == std::string::npos ? words : wanted)) {
        return found;
    }
    const auto exact =
        std::ranges::find_if(among, [&](IdType one) { return is_same_name(name_of(table[one]), words); });
    if (exact != among.end()) {
        return *exact;
    }
    Words ids;
    for (const IdType one : among) {
        if (!wanted.empty() && join(words_of(name_of(table[one])), "_") == wanted) {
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

struct IdAndName {
    Sort sort;
    std::string id;
    std::string name;
};

std::vector<IdAndName> ids_and_names(const World& world) {
    std::vector<IdAndName> all;
    for (const Room& room : world.rooms) {
        all.push_back({Sort::room, room.id, text_of(world, room.name)});
    }
    for (const Map& map : world.maps) {
        all.push_back({Sort::map, map.id, text_of(world, map.name)});
    }
    for (const DefinitionId id : named_definitions(world)) {
        all.push_back({Sort::thing, world.definitions[id].id, text_of(world, world.definitions[id].name)});
    }
    for (const Terrain& terrain : world.terrains) {
        all.push_back({Sort::terrain, terrain.id, terrain.name});
    }
    return all;
}

} // namespace

bool spells(std::string_view id, std::string_view name) {
    return join(words_of(replace_all(name, "_", " ")), "_") == id;
}

std::string id_for(const World& world, Sort sort, std::string_view name) {
    Words words = words_of(replace_all(name, "_", " "));
    const bool is_whole = std::erase_if(words,
                                        [](const std::string& word) {
                                            return std::ranges::any_of(word, [](char byte) {
                                                return static_cast<unsigned char>(byte) > '~';
                                            });
                                        }) == 0 &&
                          !words.empty();
    std::string stem = join(words, "_");
    const bool starts_well =
        !stem.empty() && stem.front() >= 'a' && (sort == Sort::terrain || Names::reserved_as(stem).empty());
    if (is_whole && starts_well) {
        return stem;
    }
    std::set<std::string> taken;
    for (const IdAndName& one : ids_and_names(world)) {
        if (one.sort == sort && is_same_name(one.name, name) && Names::reserved_as(one.id).empty()) {
            return one.id;
        }
        taken.insert(one.id);
    }
    for (const Variable& variable : world.variables) {
        taken.insert(variable.id);
    }
    if (!starts_well) {
        constexpr std::array<std::string_view, 4> sorts{"room", "map", "own", "terrain"};
        words.emplace(words.begin(), sorts[static_cast<std::size_t>(sort)]);
        stem = join(words, "_");
    }
    std::string id = is_whole ? stem : stem + "_1";
    for (int number = 2; taken.contains(id); ++number) {
        id = fmt::format("{}_{}", stem, number);
    }
    return id;
}

MapId map_called(const World& world, std::string_view words) {
    const MapId found = map_with_id(world, join(split_at_spaces(words), "_"));
    // A room's id comes before a map's name.
    if (found || room_with_id(world, join(split_at_spaces(words), "_"))) {
        return found;
    }
    const std::vector<MapId> maps = world.maps.keys();
    const auto same = std::ranges::find_if(
        maps, [&](MapId map) { return is_same_name(text_of(world, world.maps[map].name), words); });
    return same != maps.end() ? *same : MapId();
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
