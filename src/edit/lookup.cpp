#include "edit/lookup.hpp"

#include "command/wording.hpp"
#include "edit/edit_error.hpp"
#include "edit/map_sheet.hpp"
#include "load/names.hpp"
#include "load/problems.hpp"
#include "load/yaml/fields.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace frupal::edit {
namespace {

template <class IdType, class Row>
IdType with_id(const Table<IdType, Row>& table, std::string_view id) {
    const auto found = std::ranges::find(table, lower_case(trim(id)), &Row::id);
    return found != table.end() ? IdType(static_cast<std::size_t>(found - table.begin())) : IdType();
}

/// The rows that an author can name.
template <class IdType, class Row>
std::vector<IdType> nameable(const World& /*world*/, const Table<IdType, Row>& table) {
    return table.keys();
}

std::vector<DefinitionId> nameable(const World& world, const Table<DefinitionId, Definition>& /*table*/) {
    return named_definitions(world);
}

/// Folding would not do, since in many scripts the marks that it drops tell one word from another.
bool is_same_name(std::string_view one, std::string_view other) {
    return capitalize(lower_case(trim(one))) == capitalize(lower_case(trim(other)));
}

/// As it is at the start.
template <class Row>
std::string name_of(const World& world, const Row& row) {
    const State untouched;
    return row.name ? Wording(View(world, untouched)).text(row.name) : "";
}

std::string name_of(const World& /*world*/, const Terrain& terrain) {
    return terrain.name;
}

template <class IdType, class Row>
IdType named(const World& world, const Table<IdType, Row>& table, std::string_view words,
             std::string_view what) {
    const std::string wanted = join(words_of(words), "_");
    if (const IdType found = with_id(table, trim(words).find(' ') == std::string::npos ? words : wanted)) {
        return found;
    }
    const std::vector<IdType> among = nameable(world, table);
    const auto exact = std::ranges::find_if(
        among, [&](IdType one) { return is_same_name(name_of(world, table[one]), words); });
    if (exact != among.end()) {
        return *exact;
    }
    Words ids;
    for (const IdType one : among) {
        if (!wanted.empty() && join(words_of(name_of(world, table[one])), "_") == wanted) {
            return one;
        }
        ids.push_back(table[one].id);
    }
    const std::string guess = did_you_mean(wanted, ids);
    throw EditError(
        fmt::format("There is no {} called {}{}", what, in_quotes(words), guess.empty() ? "." : guess));
}

/// The last entry that starts on or before a line; null if there is none.
const Entry* entry_at(const Node& map, int line) {
    const Entry* found = nullptr;
    for (const Entry& entry : map.entries) {
        found = static_cast<int>(entry.key.spot.line) <= line ? &entry : found;
    }
    return found;
}

/// The value under a path of keys; null if it is not there.
const Node* value_under(const Node& root, std::initializer_list<std::string_view> keys) {
    const Node* node = &root;
    for (const std::string_view key : keys) {
        node = node != nullptr ? find_key(*node, key) : nullptr;
    }
    return node;
}

Point cell_of(const Entry* part, const Diagnostic& problem) {
    if (part != nullptr && part->key.text == "tiles") {
        const auto indent = static_cast<int>(problem.excerpt.find_first_not_of(' '));
        return {problem.column - 1 - std::max(indent, 0),
                problem.line - static_cast<int>(part->key.spot.line) - 1};
    }
    const Entry* entry = part != nullptr ? entry_at(part->value, problem.line) : nullptr;
    return entry != nullptr ? parse_point(entry->key.text).value_or(Point()) : Point();
}

} // namespace

bool spells(std::string_view id, std::string_view name) {
    return join(words_of(replace_all(name, "_", " ")), "_") == id;
}

std::string id_for(const World& world, Sort sort, std::string_view name) {
    Words words = words_of(replace_all(name, "_", " "));
    const auto is_not_ascii = [](const std::string& word) {
        return std::ranges::any_of(word, [](unsigned char byte) { return byte > '~'; });
    };
    const bool is_whole = std::erase_if(words, is_not_ascii) == 0 && !words.empty();
    std::string stem = join(words, "_");
    const bool starts_well =
        !stem.empty() && stem.front() >= 'a' && (sort == Sort::terrain || Names::reserved_as(stem).empty());
    if (is_whole && starts_well) {
        return stem;
    }
    std::set<std::string> taken;
    std::string namesake;
    const auto look_through = [&](Sort its_sort, const auto& table, const auto& among) {
        for (const auto one : among) {
            if (its_sort == sort && namesake.empty() && is_same_name(name_of(world, table[one]), name) &&
                Names::reserved_as(table[one].id).empty()) {
                namesake = table[one].id;
            }
            taken.insert(table[one].id);
        }
    };
    look_through(Sort::room, world.rooms, world.rooms.keys());
    look_through(Sort::map, world.maps, world.maps.keys());
    look_through(Sort::thing, world.definitions, named_definitions(world));
    look_through(Sort::terrain, world.terrains, world.terrains.keys());
    if (!namesake.empty()) {
        return namesake;
    }
    for (const Variable& variable : world.variables) {
        taken.insert(variable.id);
    }
    for (const NamedRegion& region : world.regions) {
        taken.insert(region.id);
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
        maps, [&](MapId map) { return is_same_name(name_of(world, world.maps[map]), words); });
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
    return with_id(world.terrains, id);
}

DefinitionId definition_with_id(const World& world, std::string_view id) {
    return with_id(world.definitions, id);
}

MapId map_with_id(const World& world, std::string_view id) {
    return with_id(world.maps, id);
}

RoomId room_with_id(const World& world, std::string_view id) {
    return with_id(world.rooms, id);
}

TerrainId terrain_named(const World& world, std::string_view words) {
    return named(world, world.terrains, words, "terrain");
}

DefinitionId definition_named(const World& world, std::string_view words) {
    return named(world, world.definitions, words, "thing");
}

RoomId room_named(const World& world, std::string_view words) {
    return named(world, world.rooms, words, "room");
}

TerrainId plain_ground(const World& world) {
    const std::vector<TerrainId> all = world.terrains.keys();
    return std::ranges::min(all, {}, [&](TerrainId id) {
        return std::pair(world.terrains[id].blocks, world.terrains[id].cost != 1);
    });
}

std::string cell_text(Point cell) {
    return fmt::format("{} {}", cell.x, cell.y);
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

std::optional<std::string> written_key(const Document& document, Location place, DefinitionId definition,
                                       std::string_view key) {
    const World& world = document.draft();
    Nodes mentions;
    if (place.is_cell() && value_under(document.tree(), {"maps", world.maps[place.map()].id}) != nullptr) {
        mentions = MapSheet(document, world.maps[place.map()]).things(place.point());
    } else if (const Node* list = value_under(document.tree(), {"rooms", world.place_id(place), "things"})) {
        mentions.assign(as_list(*list).begin(), as_list(*list).end());
    }
    std::erase_if(mentions,
                  [&](const Node& one) { return id_of_mention(one) != world.definitions[definition].id; });
    const Node* value = mentions.empty() ? nullptr : find_key(mentions.back(), key);
    for (DefinitionId id = definition; id && value == nullptr; id = world.definitions[id].parent) {
        value = value_under(document.tree(), {"things", world.definitions[id].id, key});
    }
    return value != nullptr ? std::optional(value->text) : std::nullopt;
}

bool is_from_scenery_key(const Document& document, ThingId thing) {
    const World& world = document.draft();
    const Copy& copy = world.copies[thing];
    const Node* scenery = value_under(document.tree(), {"rooms", world.place_id(copy.location), "scenery"});
    const auto is_its_entry = [&](const Entry& entry) {
        return entry.key.spot.line == document.loaded().origins.copies[thing].line &&
               words_of(entry.key.text) == world.definitions[copy.definition].words;
    };
    return scenery != nullptr && std::ranges::any_of(scenery->entries, is_its_entry);
}

Location place_of(const Document& document, const Diagnostic& problem) {
    const World* world = document.loaded().draft.get();
    const Entry* section = entry_at(document.tree(), problem.line);
    const Entry* place = section != nullptr ? entry_at(section->value, problem.line) : nullptr;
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
    const Point cell = cell_of(entry_at(place->value, problem.line), problem);
    return {map, world->maps[map].contains(cell) ? cell : Point()};
}

} // namespace frupal::edit
