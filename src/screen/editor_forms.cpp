#include "screen/editor_forms.hpp"

#include "command/wording.hpp"
#include "edit/edit_error.hpp"
#include "edit/emit.hpp"
#include "edit/lookup.hpp"
#include "generate/generate.hpp"
#include "platform/unicode.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace frupal {
namespace {

using Field = EditorForm::Field;
using Fields = std::vector<Field>;

/// Fields that are not keys of the world file.
constexpr const char* second_target = "(also removes)";
constexpr const char* scope = "(scope)";

Field number(std::string label, std::string key, Value value, std::string help) {
    return {std::move(label), std::move(key), std::to_string(value), std::move(help), {}, true};
}

Field name_field() {
    return {"Name", "name", "", "What the player will read, and type."};
}

Field description_field(std::string value = {}) {
    return {"Description", "description", std::move(value),
            "What the player sees on looking. It may be empty."};
}

Field color_field(const std::string& offered, std::string help) {
    Words colors(color_ids.begin(), color_ids.end());
    colors.insert(colors.begin(), offered.empty() ? 1 : 0, "");
    return {"Colour", "color", offered, std::move(help), colors};
}

std::string required(const EditorForm& form, const char* key) {
    const std::string value = form.value(key);
    return value.empty() ? throw edit::EditError(fmt::format("It needs a {}.", key)) : value;
}

std::string whole_number(const EditorForm& form, const char* key) {
    const std::string value = form.value(key);
    return parse_integer(value) ? value
                                : throw edit::EditError(fmt::format("The {} has to be a whole number.", key));
}

std::string key_text(const std::string& key, const std::string& value) {
    return key + ": " + (value.empty() ? "" : edit::emit_inline(edit::scalar(value), true));
}

/// The keys that have a value, for something new. A name that its id would give anyway is left out.
Words filled_keys(const EditorForm& form, const std::string& id) {
    Words keys;
    for (const std::string& key : form.keys()) {
        const std::string value = form.value(key);
        if (key == "removes" && !form.value(second_target).empty()) {
            keys.push_back(fmt::format("removes: [{}, {}]", value, form.value(second_target)));
        } else if (!value.empty() && key != second_target &&
                   (key != "name" || value != replace_all(id, "_", " "))) {
            keys.push_back(key_text(key, value));
        }
    }
    return keys;
}

Words obstacle_ids(const World& world) {
    Words ids;
    for (const DefinitionId id : edit::named_definitions(world)) {
        if (world.definitions[id].kind == Kind::obstacle) {
            ids.push_back(world.definitions[id].id);
        }
    }
    return ids;
}

/// The figures that matter for a thing of its kind.
Fields figures_of(const World& world, const Definition& thing) {
    Fields fields;
    switch (thing.kind) {
    case Kind::obstacle:
        return {number(
            "Effort", "effort", thing.effort,
            "What it costs to clear by hand. Make it more than the hero has, and only a tool will do.")};
    case Kind::treasure: return {number("Worth", "worth", thing.worth, "The money that it brings.")};
    case Kind::clue:
        return {{"Truthful",
                 "truthful",
                 thing.truthful ? "true" : "false",
                 "Every statement of a false clue is false.",
                 {"true", "false"}}};
    case Kind::tool:
        fields.push_back(number("Rating", "rating", thing.rating, "The effort is divided by this."));
        break;
    case Kind::food:
        fields.push_back(number("Restores", "restores", thing.restores, "The stamina that it gives back."));
        break;
    default: break;
    }
    if (world.hero.money) {
        fields.push_back(number("Price", "price", thing.properties.get(property::price),
                                "What it costs to buy. At 0 it is there for the taking."));
    }
    return fields;
}

/// `parent` is what it inherits, unless a field says.
EditorForm definition_form(const World& world, std::string title, Fields fields, const std::string& parent) {
    std::set<std::string> taken;
    for (const Definition& definition : world.definitions) {
        taken.insert(definition.id);
    }
    return {std::move(title), std::move(fields), [taken, parent](const EditorForm& form) {
                std::string id = edit::id_from(required(form, "name"));
                // An author may well call something "Door", which as an id is a built-in kind's.
                id.insert(0, std::ranges::count(kind_ids, id) != 0 ? "own_" : "");
                if (taken.contains(id)) {
                    throw edit::EditError(fmt::format("There is a '{}' already. Choose another name.", id));
                }
                Words keys = filled_keys(form, id);
                std::erase_if(keys, [](const std::string& key) { return key.starts_with("is:"); });
                keys.insert(keys.begin(),
                            key_text("is", form.value("is").empty() ? parent : form.value("is")));
                return Words{fmt::format("define {} {}", id, join(keys, ", "))};
            }};
}

/// As it is written, which may have conditions in it.
std::string written(const Node* map, std::string_view key) {
    const Node* value = map != nullptr ? edit::find_key(*map, key) : nullptr;
    return value != nullptr ? value->text : "";
}

void add_if_changed(Words& commands, const EditorForm& form, const char* key, const std::string& verb) {
    if (form.has_changed(key)) {
        commands.push_back(verb + " " + form.value(key));
    }
}

Fields size_fields(int width, int height) {
    return {number("Width", "width", width, "Cells from west to east."),
            number("Height", "height", height, "Cells from north to south.")};
}

std::string size_text(const EditorForm& form) {
    const std::string width = whole_number(form, "width");
    return width + " " + whole_number(form, "height");
}

} // namespace

EditorForm new_thing_form(const World& world, Kind kind) {
    const std::string kind_id(kind_ids[static_cast<std::size_t>(kind)]);
    Definition usual{.kind = kind, .restores = 20, .effort = 20, .rating = 2, .worth = 100};
    usual.properties.set(property::price, kind == Kind::thing ? 0 : 20);
    Fields fields{name_field()};
    Words obstacles = obstacle_ids(world);
    if (kind == Kind::obstacle) {
        fields.push_back({"Class", "is", kind_id, "Tools that remove its class remove it too.", obstacles});
    } else if (kind == Kind::tool && !obstacles.empty()) {
        fields.push_back(
            {"Removes", "removes", obstacles.back(), "An obstacle, or a class of them.", obstacles});
        obstacles.insert(obstacles.begin(), "");
        fields.push_back({"Also removes", second_target, "", "Another, if you like.", obstacles});
    }
    std::ranges::move(figures_of(world, usual), std::back_inserter(fields));
    if (kind == Kind::treasure) {
        fields.push_back({"Winning text", "win", "", "With a text here, finding it wins the game."});
    }
    fields.push_back({"Character", "glyph", "", "How it shows on a map. Empty for the usual one.", {}, true});
    fields.push_back(color_field("", "The colour of that character."));
    fields.push_back(description_field());
    return definition_form(world, "New " + kind_id, std::move(fields), kind_id);
}

EditorForm new_class_form(const World& world) {
    return definition_form(
        world, "New class of obstacle",
        {{"Name", "name", "", "A tool that removes a class removes every obstacle of that class."},
         number("Effort", "effort", 20, "For those of the class that give none of their own.")},
        "obstacle");
}

EditorForm new_terrain_form(const edit::Editor& editor) {
    const LoadResult& loaded = editor.document().loaded();
    constexpr std::u32string_view glyphs = U"^,;=%&_+-/";
    const auto* unused =
        std::ranges::find_if(glyphs, [&](char32_t glyph) { return !loaded.terrain_glyphs.contains(glyph); });
    return {"New terrain",
            {name_field(),
             {"Character",
              "glyph",
              unused != glyphs.end() ? encode_utf8(*unused) : "",
              "It stands for the terrain in the file, and where there is no colour.",
              {},
              true},
             color_field("yellow", "The colour of its cells."),
             number("Cost", "cost", 1, "The stamina that a step on to it takes."),
             {"Blocks", "blocks", "false", "Only a vehicle can cross what blocks.", {"false", "true"}},
             description_field()},
            [world = loaded.draft](const EditorForm& form) {
                const std::string id = edit::id_from(required(form, "name"));
                if (world && edit::terrain_with_id(*world, id)) {
                    throw edit::EditError(fmt::format("There is a '{}' already. Choose another name.", id));
                }
                return Words{fmt::format("terrain {} {}", id, join(filled_keys(form, id), ", "))};
            }};
}

EditorForm copy_form(const EditorScene& scene, DefinitionId definition, const std::string& where) {
    const Definition& thing = scene.world().definitions[definition];
    const auto text = [&](TextId id) { return Wording(scene.view()).text(id); };
    Fields fields = figures_of(scene.world(), thing);
    if (thing.kind == Kind::clue) {
        fields.push_back({"Text", "text", text(thing.text), "Empty to have it worked out from the map."});
    }
    fields.push_back(description_field(text(thing.description)));
    if (std::ranges::count(kind_ids, thing.id) == 0) {
        fields.push_back(
            {"Applies to", scope, "", "Just this one, or its whole kind.", {"this copy", "every copy"}});
    }
    return {capitalize(scene.name(definition)), std::move(fields),
            [id = thing.id, where](const EditorForm& form) {
                Words keys;
                for (const std::string& key : form.keys()) {
                    if (key != scope && form.has_changed(key)) {
                        keys.push_back(key_text(key, form.value(key)));
                    }
                }
                const std::string start =
                    form.has_changed(scope) ? "define " + id : "set " + id + " " + where;
                return keys.empty() ? Words() : Words{start + " " + join(keys, ", ")};
            }};
}

EditorForm new_map_form() {
    Fields fields = size_fields(40, 16);
    fields.insert(fields.begin(), name_field());
    return {"New map", std::move(fields), [](const EditorForm& form) {
                const std::string id = edit::id_from(required(form, "name"));
                return Words{fmt::format("new map {} {}", id, size_text(form))};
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

EditorForm resize_form(const Map& map) {
    return {"Size of " + map.id, size_fields(map.width, map.height),
            [](const EditorForm& form) { return Words{"resize " + size_text(form)}; }};
}

EditorForm new_room_form() {
    return {"New room", {name_field(), description_field()}, [](const EditorForm& form) {
                Words commands{"new room " + required(form, "name")};
                add_if_changed(commands, form, "description", "describe");
                return commands;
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
             description_field()},
            [](const EditorForm& form) {
                Words commands{fmt::format("dig {} {}", form.value("direction"), required(form, "name"))};
                add_if_changed(commands, form, "description", "describe");
                return commands;
            }};
}

EditorForm room_form(const edit::Document& document, const Room& room) {
    const Node* rooms = edit::find_key(document.tree(), "rooms");
    const Node* entry = rooms != nullptr ? edit::find_key(*rooms, room.id) : nullptr;
    return {"The room " + room.id,
            {{"Name", "name", written(entry, "name"), "Empty to go by its id."},
             description_field(written(entry, "description")),
             {"Brief", "brief", written(entry, "brief"), "Shown in its place on later visits."},
             {"Dark", "dark", room.dark ? "yes" : "no", "A dark room needs a light.", {"no", "yes"}}},
            [](const EditorForm& form) {
                Words commands;
                add_if_changed(commands, form, "name", "name");
                add_if_changed(commands, form, "description", "describe");
                add_if_changed(commands, form, "brief", "brief");
                add_if_changed(commands, form, "dark", "dark");
                return commands;
            }};
}

EditorForm world_form(const edit::Document& document, const World& world) {
    const Node* root = &document.tree();
    Fields fields{{"Title", "title", written(root, "title"), "The name of the game."},
                  {"Author", "author", written(root, "author"), "Shown at the start."},
                  {"Intro", "intro", written(root, "intro"), "What the player is told at the start."}};
    Words stats;
    for (const VariableId id : world.stats) {
        const Variable& stat = world.variables[id];
        stats.push_back(stat.id);
        fields.push_back(
            number(capitalize(stat.id), "stat " + stat.id, stat.start, "What the hero starts with."));
    }
    return {"The world", std::move(fields), [stats](const EditorForm& form) {
                Words commands;
                for (const char* key : {"title", "author", "intro"}) {
                    add_if_changed(commands, form, key, key);
                }
                for (const std::string& stat : stats) {
                    if (form.has_changed("stat " + stat)) {
                        commands.push_back("stats " + key_text(stat, form.value("stat " + stat)));
                    }
                }
                return commands;
            }};
}

EditorForm save_as_form(const std::string& path) {
    return {"Save as",
            {{"File", "file", path, "A file that does not exist yet."}},
            [](const EditorForm& form) { return Words{"save as " + required(form, "file")}; }};
}

} // namespace frupal
