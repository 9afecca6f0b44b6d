#include "edit/commands.hpp"
#include "edit/lookup.hpp"
#include "edit/tree.hpp"

#include <fmt/format.h>

namespace frupal::edit {
namespace {

Answer set_text(Editor& editor, const Arguments& arguments) {
    const std::string key(arguments.command == "describe" ? "description" : arguments.command);
    const bool is_of_world = key != "name" && key != "description" && key != "brief";
    const bool is_of_map = key == "name" && !editor.is_in_room();
    Node root = editor.document().tree();
    Node& owner = is_of_world ? root
                  : is_of_map ? own_entry(root, "maps", editor.open_map().id)
                              : own_entry(root, "rooms", editor.open_room().id);
    arguments.words.empty() ? erase_key(owner, key) : set_key(owner, key, scalar(arguments.words));
    return editor.change(fmt::format("{} the {}.", arguments.words.empty() ? "Removed" : "Set", key), root);
}

Answer darken(Editor& editor, const Arguments& arguments) {
    const bool stays_lit = arguments.choice({"yes", "no"}) == "no";
    Node root = editor.document().tree();
    Node& room = own_entry(root, "rooms", editor.open_room().id);
    stays_lit ? erase_key(room, "dark") : set_key(room, "dark", scalar("true"));
    return editor.change(fmt::format("{} is {}.", editor.open_room().id, stays_lit ? "lit" : "dark"), root);
}

Answer set_stats(Editor& editor, const Arguments& arguments) {
    arguments.require(!arguments.keys.entries.empty() && arguments.name().empty());
    Node root = editor.document().tree();
    set_keys(map_under(root, "stats", short_map()), arguments.keys);
    return editor.change("Set the stats.", root);
}

/// What stands before the first colon, and what follows it.
std::pair<std::string, std::string> name_and_value(const Arguments& arguments) {
    const std::string_view words = arguments.words;
    const std::size_t colon = words.find(':');
    arguments.require(colon != std::string_view::npos && colon > 0);
    return {std::string(trim(words.substr(0, colon))), std::string(trim(words.substr(colon + 1)))};
}

/// An empty value removes the entry, and the table with its last entry.
void set_entry(Node& owner, std::string_view table, std::string_view key, Node value) {
    Node& entries = map_under(owner, table);
    value.text.empty() && value.items.empty() ? erase_key(entries, key)
                                              : set_key(entries, key, std::move(value));
    if (entries.entries.empty()) {
        erase_key(owner, table);
    }
}

Node places_named(const World& world, std::string_view names) {
    Nodes ids;
    for (const std::string_view name : split(names, ',')) {
        if (!trim(name).empty()) {
            ids.push_back(
                scalar(id_for(world, map_called(world, trim(name)) ? Sort::map : Sort::room, trim(name))));
        }
    }
    return list_of(std::move(ids));
}

Answer set_scenery(Editor& editor, const Arguments& arguments) {
    const auto [words, text] = name_and_value(arguments);
    Node root = editor.document().tree();
    set_entry(own_entry(root, "rooms", editor.open_room().id), "scenery", words, scalar(text));
    return editor.change(fmt::format("{} the scenery.", text.empty() ? "Removed" : "Set"), root);
}

Answer set_sight_lines(Editor& editor, const Arguments& arguments) {
    Node root = editor.document().tree();
    Node& room = own_entry(root, "rooms", editor.open_room().id);
    arguments.words.empty() ? erase_key(room, "sees")
                            : set_key(room, "sees", places_named(editor.world(), arguments.words));
    return editor.change(fmt::format("Set what {} sees.", editor.open_room().id), root);
}

Answer set_region(Editor& editor, const Arguments& arguments) {
    const auto [name, places] = name_and_value(arguments);
    const std::string id = id_for(editor.world(), Sort::room, name);
    Node root = editor.document().tree();
    set_entry(root, "regions", id, places_named(editor.world(), places));
    return editor.change(fmt::format("{} the region {}.", places.empty() ? "Removed" : "Set", id), root);
}

} // namespace

std::vector<Command> describing_commands() {
    return {
        {set_text, "name TEXT", "Names the open room or map.", true},
        {set_text, "describe TEXT", "Describes the open room.", true},
        {set_text, "brief TEXT", "Describes it for later visits.", true},
        {darken, "dark [no]", "Makes the open room dark, or not."},
        {set_scenery, "scenery WORDS: [TEXT]",
         "Adds to the open room's scenery: scenery rails, track: They are rusty.", true},
        {set_sight_lines, "sees [ROOM, ...]", "Sets the rooms that can be seen from the open one.", true},
        {set_region, "region NAME: [PLACE, ...]", "Groups rooms, maps and regions under a name.", true},
        {set_text, "title TEXT", "Sets the world's title.", true},
        {set_text, "author TEXT", "Sets its author.", true},
        {set_text, "version TEXT", "Sets which release of the game this is.", true},
        {set_text, "blurb TEXT", "Says in a sentence what the game is.", true},
        {set_text, "credits TEXT", "Sets who is thanked.", true},
        {set_text, "intro TEXT", "Sets what is said at the start.", true},
        {set_stats, "stats NAME: NUMBER, ...", "Sets what the hero starts with."},
    };
}

} // namespace frupal::edit
