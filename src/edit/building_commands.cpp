#include "edit/commands.hpp"
#include "edit/edit_error.hpp"
#include "edit/lookup.hpp"
#include "edit/map_sheet.hpp"
#include "edit/parse.hpp"
#include "generate/generate.hpp"
#include "load/yaml/fields.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal::edit {
namespace {

std::optional<Direction> direction_in(const World& world, std::string_view word) {
    const auto found = world.vocabulary.directions.find(lower_case(trim(word)));
    return found != world.vocabulary.directions.end() ? std::optional(found->second) : std::nullopt;
}

/// Null removes it. An exit that has a door or a condition keeps them.
void set_room_exit(const World& world, Node& room, Direction direction, const Node* exit) {
    if (exit == nullptr && room.find("exits") == nullptr) {
        return;
    }
    Node& exits = map_under(room, "exits", short_map());
    const auto old = std::ranges::find(exits.entries, std::optional(direction), [&](const Entry& entry) {
        return direction_in(world, entry.key.text);
    });
    const std::string key = old != exits.entries.end() ? old->key.text : std::string(id_of(direction));
    if (exit == nullptr) {
        erase_key(exits, key);
    } else if (old != exits.entries.end() && old->value.is_map() && exit->is_scalar()) {
        set_key(old->value, "to", *exit);
    } else {
        set_key(exits, key, *exit);
    }
}

void add_room(Node& root, const std::string& id, const std::string& name) {
    Node& room = new_entry(root, "rooms", id);
    if (replace_all(name, " ", "_") != id) {
        set_key(room, "name", scalar(name));
    }
}

void remove_exits_to(Node& root, const std::string& id) {
    const auto leads_there = [&](const Entry& exit) {
        const Node* to = exit.value.is_map() ? exit.value.find("to") : &exit.value;
        const Words place = to != nullptr ? split_at_spaces(lower_case(to->text)) : Words();
        return !place.empty() && place.front() == id;
    };
    for (const std::string_view table : {"rooms", "maps"}) {
        Node* places = find_key(root, table);
        for (Entry& place : places != nullptr ? std::span(places->entries) : std::span<Entry>()) {
            if (Node* exits = find_key(place.value, "exits")) {
                std::erase_if(exits->entries, leads_there);
            }
        }
    }
}

/// From the `regions`, and from what each room `sees`.
void remove_from_place_lists(Node& root, const std::string& id) {
    const auto remove_from = [&](Node& list) {
        Nodes items(as_list(list).begin(), as_list(list).end());
        if (std::erase_if(items, [&](const Node& item) { return lower_case(trim(item.text)) == id; }) > 0) {
            set_items(list, std::move(items));
        }
    };
    for (const std::string_view table : {"regions", "rooms"}) {
        Node* entries = find_key(root, table);
        for (Entry& entry : entries != nullptr ? std::span(entries->entries) : std::span<Entry>()) {
            if (Node* list = table == "rooms" ? find_key(entry.value, "sees") : &entry.value;
                list != nullptr && !list->is_map()) {
                remove_from(*list);
            }
        }
    }
}

Answer start(Editor& editor, const Arguments& arguments) {
    const std::string place = place_in(editor, arguments);
    return editor.change(fmt::format("The hero starts at {}.", place),
                         with_start(editor.document().tree(), place));
}

Answer add_exit(Editor& editor, const Arguments& arguments) {
    const std::size_t to = lower_case(arguments.words).find(" to ");
    arguments.require(to != std::string::npos);
    Arguments from(arguments.words.substr(0, to));
    Arguments target(arguments.words.substr(to + 4));
    from.usage = target.usage = arguments.usage;
    const bool removes = lower_case(target.words) == "nowhere";
    Node exit = scalar(removes ? "" : place_in(editor, target));
    const std::string done = removes ? "Removed the exit." : fmt::format("The exit leads to {}.", exit.text);
    if (!target.keys.entries.empty()) {
        target.keys.entries.insert(target.keys.entries.begin(), {scalar("to"), exit});
        exit = target.keys;
    }
    if (const std::optional<Direction> direction = direction_in(editor.world(), from.words)) {
        Node root = editor.document().tree();
        set_room_exit(editor.world(), own_entry(root, "rooms", editor.open_room().id), *direction,
                      removes ? nullptr : &exit);
        return editor.change(done, root);
    }
    const Point cell = cells_in(editor, from, 1, 1).front();
    MapSheet sheet(editor.document(), editor.open_map());
    sheet.set_exit(cell, removes ? nullptr : &exit);
    return editor.change(done, sheet.finish());
}

/// "Locked Door" is both an id and a name; "locked door" would be its name anyway.
Node definition_for(const Arguments& arguments, const std::string& id, bool is_new) {
    arguments.require(!arguments.name().empty());
    Node keys = arguments.keys;
    if (is_new && keys.find("name") == nullptr && replace_all(arguments.name(), " ", "_") != id) {
        const bool starts_with_is = !keys.entries.empty() && keys.entries.front().key.text == "is";
        keys.entries.insert(keys.entries.begin() + (starts_with_is ? 1 : 0),
                            {scalar("name"), scalar(arguments.name())});
    }
    return keys;
}

Answer define(Editor& editor, const Arguments& arguments) {
    const std::string id = id_for(editor.world(), Sort::thing, arguments.name());
    const bool is_new = !definition_with_id(editor.world(), id);
    const Node keys = definition_for(arguments, id, is_new);
    Node root = editor.document().tree();
    Node& things = map_under(root, "things");
    if (!is_new && find_key(things, id) == nullptr) {
        set_key(map_under(things, id, short_map()), "is", scalar(id)); // It builds on a library's.
    }
    set_keys(map_under(things, id, short_map()), keys);
    return editor.change(fmt::format("{} {}.", is_new ? "Defined" : "Changed", id), root);
}

Answer define_terrain(Editor& editor, const Arguments& arguments) {
    const std::string id = id_for(editor.world(), Sort::terrain, arguments.name());
    const TerrainId old = terrain_with_id(editor.world(), id);
    const Node keys = definition_for(arguments, id, !old);
    // A glyph that is taken would turn every cell that has it into this terrain.
    if (const Node* glyph = keys.find("glyph"); glyph != nullptr && !glyph->text.empty()) {
        const auto& glyphs = editor.document().loaded().terrain_glyphs;
        if (const auto taken = glyphs.find(decode_utf8(glyph->text).front());
            taken != glyphs.end() && taken->second != old) {
            throw EditError(
                fmt::format("That glyph is {}'s already.", editor.world().terrains[taken->second].id));
        }
    }
    Node root = editor.document().tree();
    Node& terrains = map_under(root, "terrain");
    const bool is_from_library = old && find_key(terrains, id) == nullptr;
    Node& definition = map_under(terrains, id, short_map());
    // A terrain inherits only its looks from the one that it hides.
    if (is_from_library) {
        set_key(definition, "cost", scalar(std::to_string(editor.world().terrains[old].cost)));
        set_key(definition, "blocks", scalar(editor.world().terrains[old].blocks ? "true" : "false"));
        if (editor.world().terrains[old].opaque) {
            set_key(definition, "opaque", scalar("true"));
        }
    }
    set_keys(definition, keys);
    return editor.change(fmt::format("{} the terrain {}.", old ? "Changed" : "Defined", id), root);
}

/// Returns what to tell the author.
std::string use_standard_library(Node& root) {
    constexpr std::string_view standard_library = "frupal";
    Node used = root.find("use") != nullptr ? *root.find("use") : Node();
    Nodes names(as_list(used).begin(), as_list(used).end());
    if (std::ranges::count(names, standard_library, &Node::text) != 0) {
        return "";
    }
    names.insert(names.begin(), scalar(std::string(standard_library)));
    set_items(used, std::move(names));
    set_key(root, "use", std::move(used));
    return " The world now uses the frupal library.";
}

Answer new_map(Editor& editor, const Arguments& arguments) {
    const bool has_size = arguments.numbers.size() >= 2;
    const std::string name = arguments.name(has_size ? 2 : 0);
    arguments.require(!name.empty());
    const World& world = editor.world();
    const std::string id = id_for(world, Sort::map, name);
    const Point size = checked_size(has_size ? arguments.last_cell() : Point{40, 16});
    const bool has_terrain = world.terrains.size() > 0;
    Node root = editor.document().tree();
    const std::string note = has_terrain ? "" : use_standard_library(root);
    Node& made = new_entry(root, "maps", id);
    if (!spells(id, name)) {
        set_key(made, "name", scalar(name));
    }
    const auto& glyphs = editor.document().loaded().terrain_glyphs;
    const auto glyph =
        std::ranges::find_if(glyphs, [&](const auto& one) { return one.second == plain_ground(world); });
    if (has_terrain && glyph == glyphs.end()) {
        set_key(map_under(made, "legend"), ".", scalar(world.terrains[plain_ground(world)].id));
    }
    const std::u32string row(static_cast<std::size_t>(size.x), glyph != glyphs.end() ? glyph->first : U'.');
    set_key(made, "tiles",
            scalar(join(Words(static_cast<std::size_t>(size.y), encode_utf8(row)), "\n") + "\n"));
    return editor.change_and_open(fmt::format("Added the map {}.{}", id, note), root, Sort::map, id);
}

Answer new_island(Editor& editor, const Arguments& arguments) {
    Recipe recipe;
    Words words = split_at_spaces(lower_case(arguments.words));
    if (const auto level = std::ranges::find(difficulty_ids, words.empty() ? "" : words.front());
        level != difficulty_ids.end()) {
        recipe.difficulty = static_cast<Difficulty>(level - difficulty_ids.begin());
        words.erase(words.begin());
    }
    const auto is_count = [](const std::string& word) { return parse_integer(word) >= 0; };
    arguments.require(words.size() <= 2 && std::ranges::all_of(words, is_count));
    recipe.seed = words.empty() ? 0 : static_cast<std::uint64_t>(parse_integer(words[0]).value_or(0));
    const std::int64_t size = words.size() == 2 ? parse_integer(words[1]).value_or(0) : island_sizes.usual;
    if (size < island_sizes.least || size > island_sizes.most) {
        throw EditError(fmt::format("An island has from {} to {} cells on each side.", island_sizes.least,
                                    island_sizes.most));
    }
    recipe.size = static_cast<int>(size);
    const Generated generated = generate_island(recipe);
    const Node island = parse_tree("island", generated.text);
    const World& world = editor.world();
    std::string id = "island";
    for (int number = 2; map_with_id(world, id) || room_with_id(world, id) || definition_with_id(world, id);
         ++number) {
        id = fmt::format("island{}", number);
    }
    Node root = editor.document().tree();
    const std::string done = fmt::format("Added {} as the map {}. The hero starts there.{}",
                                         generated.world->title, id, use_standard_library(root));
    for (const auto& [name, definition] : island.find("things")->entries) {
        if (!definition_with_id(world, name.text)) {
            set_key(map_under(root, "things"), name.text, definition);
        }
    }
    new_entry(root, "maps", id).entries = island.find("maps")->entries.front().value.entries;
    root = with_start(std::move(root), id + " " + cell_text(generated.world->hero.start.point()));
    if (root.find("intro") == nullptr) {
        set_key(root, "intro", *island.find("intro"));
    }
    return editor.change_and_open(done, root, Sort::map, id);
}

Answer new_room(Editor& editor, const Arguments& arguments) {
    arguments.require(!arguments.words.empty());
    const std::string id = id_for(editor.world(), Sort::room, arguments.words);
    Node root = editor.document().tree();
    add_room(root, id, arguments.words);
    return editor.change_and_open(fmt::format("Added the room {}.", id), root, Sort::room, id);
}

Answer dig(Editor& editor, const Arguments& arguments) {
    const World& world = editor.world();
    const std::size_t space = arguments.words.find(' ');
    const std::optional<Direction> direction = direction_in(world, arguments.words.substr(0, space));
    arguments.require(direction && space != std::string::npos);
    const std::string name(trim(arguments.words.substr(space)));
    const Room& from = editor.open_room();
    if (const Exit* taken = from.exit(*direction); taken != nullptr && taken->to.is_place()) {
        throw EditError(
            fmt::format("The exit {} leads to {} already.", id_of(*direction), world.place_id(taken->to)));
    }
    const std::string id = id_for(world, Sort::room, name);
    const RoomId old = room_with_id(world, id);
    Node root = editor.document().tree();
    if (!old) {
        add_room(root, id, name);
    }
    const Node there = scalar(id);
    const Node back = scalar(from.id);
    // An exit that only refused has no more to say.
    set_room_exit(world, own_entry(root, "rooms", from.id), *direction, nullptr);
    set_room_exit(world, own_entry(root, "rooms", from.id), *direction, &there);
    const bool has_way_back = !old || world.rooms[old].exit(opposite(*direction)) == nullptr;
    if (has_way_back) {
        set_room_exit(world, own_entry(root, "rooms", id), opposite(*direction), &back);
    }
    const std::string done =
        fmt::format("Dug {} to {}{}.", id_of(*direction), id, has_way_back ? "" : ", one way only");
    return editor.change_and_open(done, root, Sort::room, id);
}

Answer open_place(Editor& editor, const Arguments& arguments) {
    arguments.require(!arguments.words.empty());
    const World& world = editor.world();
    const MapId map = map_called(world, arguments.words);
    const std::string& id = map ? world.maps[map].id : world.rooms[room_named(world, arguments.words)].id;
    editor.open(map ? Sort::map : Sort::room, id);
    return {fmt::format("Opened {}.", id)};
}

Answer delete_entry(Editor& editor, const Arguments& arguments) {
    arguments.require(!arguments.words.empty());
    constexpr std::array<std::pair<Sort, std::string_view>, 4> tables{
        {{Sort::room, "rooms"}, {Sort::map, "maps"}, {Sort::thing, "things"}, {Sort::terrain, "terrain"}}};
    Node root = editor.document().tree();
    for (const auto& [sort, table] : tables) {
        const std::string id = id_for(editor.world(), sort, arguments.words);
        if (Node* entries = find_key(root, table); entries != nullptr && find_key(*entries, id) != nullptr) {
            erase_key(*entries, id);
            if (sort == Sort::room || sort == Sort::map) {
                remove_exits_to(root, id);
                remove_from_place_lists(root, id);
            }
            return editor.change(fmt::format("Deleted {}.", id), root);
        }
    }
    throw EditError(
        fmt::format("This file has no map, room, thing or terrain called '{}'.", arguments.words));
}

} // namespace

std::string place_in(const Editor& editor, const Arguments& arguments) {
    const std::size_t numbers = arguments.numbers.size();
    if (arguments.name().empty()) {
        arguments.require(editor.is_in_room());
        return editor.open_room().id;
    }
    const World& world = editor.world();
    if (arguments.words.empty() && numbers % 2 == 0) {
        return editor.open_map().id + " " + cell_text(cells_in(editor, arguments, 1, 1).front());
    }
    if (const MapId named = map_called(world, arguments.name(2))) {
        return world.maps[named].id + " " + cell_text(arguments.last_cell());
    }
    arguments.require(!arguments.words.empty() || world.rooms.size() != 0);
    return world.rooms[room_named(world, arguments.name())].id;
}

Node with_start(Node root, std::string place) {
    set_key(map_under(root, "hero", short_map()), "start", scalar(std::move(place)));
    return root;
}

std::vector<Command> building_commands() {
    return {
        {start, "start X Y, or start [ROOM]", "Sets where the hero starts."},
        {add_exit, "exit X Y to PLACE, or exit DIRECTION to PLACE",
         "Adds an exit. \"to nowhere\" removes it.", true},
        {define, "define NAME KEY: VALUE, ...",
         "Adds or changes a kind of thing: define Locked Door is: obstacle, effort: 400"},
        {define_terrain, "terrain NAME KEY: VALUE, ...",
         "Adds or changes a terrain: terrain lava glyph: \"^\", color: red, cost: 9"},
        {new_map, "new map NAME [WIDTH HEIGHT]", "Adds a blank map, and opens it."},
        {new_island, "new island [easy|normal|hard] [SEED [SIZE]]",
         "Adds a random island, and starts the hero on it.", true},
        {new_room, "new room NAME", "Adds a room with no exits, and opens it.", true},
        {dig, "dig DIRECTION NAME", "Joins the open room to a new or old one, both ways, and opens that.",
         true},
        {open_place, "open NAME", "Turns to a map or a room.", true},
        {delete_entry, "delete NAME", "Deletes a map, a room, a kind of thing or a terrain.", true},
    };
}

} // namespace frupal::edit
