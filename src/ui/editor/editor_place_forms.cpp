// The editor's forms for maps, rooms and the world as a whole.
#include "edit/lookup.hpp"
#include "generate/generate.hpp"
#include "ui/editor/editor_forms.hpp"

#include <algorithm>

namespace frupal {
namespace {

using namespace form_fields;

std::string whole_number(const EditorForm& form, const char* key) {
    const std::string value = form.value(key);
    return parse_integer(value) ? value
                                : throw edit::EditError(fmt::format("The {} has to be a whole number.", key));
}

/// Fields with the texts as the file has them, since those may have conditions in them. `map` may be null.
FormFields written_fields(FormatKeys keys, const Node* map, const Words& names) {
    FormFields fields;
    for (const std::string& name : names) {
        const Node* value = map != nullptr ? edit::find_key(*map, name) : nullptr;
        fields.push_back(key_field(keys, name, value != nullptr ? value->text : ""));
    }
    return fields;
}

/// A command for each field that has been changed.
Words changes_in(const EditorForm& form) {
    Words commands;
    for (const std::string& key : form.changed_keys()) {
        commands.push_back(key.starts_with("stat ")
                               ? "stats " + key_text(key.substr(5), form.value(key))
                               : (key == "description" ? "describe" : key) + " " + form.value(key));
    }
    return commands;
}

/// The command that makes a room, and then any description of it.
Words described(const EditorForm& form, const std::string& command) {
    const std::string description = form.value("description");
    return description.empty() ? Words{command} : Words{command, "describe " + description};
}

FormFields size_fields(int width, int height) {
    return {number("Width", "width", width, "Cells from west to east."),
            number("Height", "height", height, "Cells from north to south.")};
}

std::string size_text(const EditorForm& form) {
    const std::string width = whole_number(form, "width");
    return width + " " + whole_number(form, "height");
}

} // namespace

EditorForm new_map_form(const EditorSession& session) {
    FormFields fields = size_fields(40, 16);
    fields.insert(fields.begin(), name_field());
    return {"New map", std::move(fields), [world = session.scene().draft()](const EditorForm& form) {
                const std::string name = required(form, "name");
                const std::string id = edit::id_for(*world, edit::Sort::map, name);
                const std::string command = fmt::format("new map {} {}", id, size_text(form));
                return edit::spells(id, name) ? Words{command} : Words{command, "name " + name};
            }};
}

EditorForm new_island_form(std::uint64_t seed) {
    return {"New random island",
            {{"Difficulty", "difficulty", "normal", "It comes with a quest, and the hero will start on it.",
              Words(difficulty_ids.begin(), difficulty_ids.end())},
             {"Seed", "seed", std::to_string(seed), "The same seed gives the same island.", {}, true},
             number("Size", "size", island_sizes.usual,
                    fmt::format("From {} to {} cells a side.", island_sizes.least, island_sizes.most))},
            [](const EditorForm& form) {
                const std::string chosen = whole_number(form, "seed");
                return Words{fmt::format("new island {} {} {}", form.value("difficulty"), chosen,
                                         whole_number(form, "size"))};
            }};
}

EditorForm resize_form(const EditorSession& session) {
    const Map& map = session.world().maps[session.editor().map()];
    return {"Size of " + map.id, size_fields(map.width, map.height),
            [](const EditorForm& form) { return Words{"resize " + size_text(form)}; }};
}

EditorForm new_room_form() {
    return {"New room", {name_field(), key_field(room_keys, "description")}, [](const EditorForm& form) {
                return described(form, "new room " + required(form, "name"));
            }};
}

Words free_directions(const Room& room) {
    std::vector<Direction> directions(all_directions.begin(), all_directions.end());
    std::ranges::stable_partition(directions, is_straight);
    Words ids;
    for (const Direction direction : directions) {
        if (const Exit* exit = room.exit(direction); exit == nullptr || !exit->to.is_place()) {
            ids.emplace_back(id_of(direction));
        }
    }
    return ids;
}

EditorForm dig_form(const Room& room) {
    return {"Dig from " + room.id,
            {{"Direction", "direction", "", "Choose with Left and Right, or its first letter.",
              free_directions(room)},
             {"Name", "name", "", "A new room, or an old one to join this to."},
             key_field(room_keys, "description")},
            [](const EditorForm& form) {
                return described(form,
                                 fmt::format("dig {} {}", form.value("direction"), required(form, "name")));
            }};
}

EditorForm room_form(const EditorSession& session) {
    const Room& room = session.world().rooms[session.editor().room()];
    const Node* rooms = edit::find_key(session.editor().document().tree(), "rooms");
    const Node* entry = rooms != nullptr ? edit::find_key(*rooms, room.id) : nullptr;
    FormFields fields = written_fields(room_keys, entry, {"name", "description", "brief"});
    fields.push_back(key_field(room_keys, "dark", room.dark ? "yes" : "no"));
    fields.back().choices = {"no", "yes"};
    return {"The room " + room.id, std::move(fields), changes_in};
}

EditorForm world_form(const EditorSession& session) {
    const World& world = session.world();
    FormFields fields =
        written_fields(world_keys, &session.editor().document().tree(), {"title", "author", "intro"});
    for (const VariableId id : world.stats) {
        const Variable& stat = world.variables[id];
        fields.push_back(
            number(capitalize(stat.id), "stat " + stat.id, stat.start, "What the hero starts with."));
    }
    std::ranges::move(
        written_fields(world_keys, &session.editor().document().tree(), {"version", "blurb", "credits"}),
        std::back_inserter(fields));
    return {"The world", std::move(fields), changes_in};
}

EditorForm save_as_form(const std::string& path) {
    return {"Save as",
            {{"File", "file", path, "A file that does not exist yet."}},
            [](const EditorForm& form) { return Words{"save as " + required(form, "file")}; }};
}

} // namespace frupal
