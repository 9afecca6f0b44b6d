// The editor's forms for things and terrains. A kind's fields are its rows of `thing_keys`.
#include "command/wording.hpp"
#include "edit/lookup.hpp"
#include "platform/overloaded.hpp"
#include "ui/editor/editor_forms.hpp"

#include <algorithm>

namespace frupal {
namespace {

using namespace form_fields;

// The key of a field that is no key of the world file is in brackets.
constexpr const char* scope_key = "(scope)";
constexpr const char* doorway_key = "(doorway)";

std::string second_item_key(const std::string& key) {
    return "(also " + key + ")";
}

/// The keys that only this kind has, and then those of the common keys that matter most to it.
Words keys_for(Kind kind, FormField::Shown least_shown) {
    Words names;
    for (const FormatKey& key : thing_keys) {
        if (key.kinds.names(kind) && key.form.shown <= least_shown) {
            // What a thing works on is asked for before how well it works.
            names.emplace(key.type.id == "ids" ? names.begin() : names.end(), key.name);
        }
    }
    if (kind == Kind::clue || kind == Kind::device) {
        names.emplace_back(kind == Kind::clue ? "text" : "light");
    }
    if (Kinds{Kind::container, Kind::supporter, Kind::device}.names(kind)) {
        names.emplace_back("fixed");
    }
    constexpr std::array<std::pair<const char*, Kinds>, 8> common{
        {{"enterable", {Kind::container, Kind::supporter}},
         {"rideable", {Kind::container, Kind::supporter}},
         {"pushable", {Kind::thing}},
         {"distant", {Kind::scenery}},
         {"solid", {Kind::scenery, Kind::person}},
         {"opaque", {Kind::scenery}},
         {"pronoun", {Kind::person}},
         {"announce", {Kind::person}}}};
    for (const auto& [name, kinds] : common) {
        if (kinds.names(kind)) {
            names.emplace_back(name);
        }
    }
    return names;
}

bool has_price_field(const World& world, Kind kind) {
    return world.hero.money && !Kinds{Kind::obstacle, Kind::treasure, Kind::clue}.names(kind);
}

template <class Test>
Words ids_of_things(const World& world, Test passes) {
    Words ids;
    for (const DefinitionId id : edit::named_definitions(world)) {
        if (passes(id)) {
            ids.push_back(world.definitions[id].id);
        }
    }
    return ids;
}

Words obstacle_ids(const World& world) {
    return ids_of_things(world,
                         [&](DefinitionId id) { return world.definitions[id].kind == Kind::obstacle; });
}

/// A key that names a thing offers the world's things to choose from.
Field thing_field(const World& world, const std::string& name, const std::optional<std::string>& value = {}) {
    Field field = key_field(thing_keys, name, value);
    if (key_named(thing_keys, name)->type.id == "id") {
        field.choices = ids_of_things(world, [](DefinitionId id) { return id.index() >= kind_ids.size(); });
        field.choices.emplace_back();
        // The world's own come after its libraries', and are more likely to be wanted.
        std::ranges::reverse(field.choices);
    } else if (name == "pronoun") {
        field.choices.assign(pronoun_ids.begin(), pronoun_ids.end());
        field.choices.insert(field.choices.begin(), "");
        field.blank = "(default)";
    }
    return field;
}

/// A list is asked for as two choices, the second of which may be left empty.
void add_list_fields(FormFields& fields, const std::string& name, Words choices, const std::string& offered) {
    if (!choices.empty()) {
        fields.push_back(key_field(thing_keys, name, offered));
        fields.back().choices = choices;
        choices.insert(choices.begin(), "");
        fields.push_back({"Also " + name, second_item_key(name), "", "Another, if you like.", choices});
    }
}

void add_new_fields(FormFields& fields, const World& world, const std::string& name) {
    if (name == "removes") {
        const Words obstacles = obstacle_ids(world);
        add_list_fields(fields, name, obstacles, obstacles.empty() ? "" : obstacles.back());
    } else if (name == "crosses") {
        Words terrains;
        std::ranges::transform(world.terrains, std::back_inserter(terrains), &Terrain::id);
        const auto blocking = std::ranges::find(world.terrains, true, &Terrain::blocks);
        add_list_fields(fields, name, terrains, blocking != world.terrains.end() ? blocking->id : "");
    } else if (name == "topics") {
        fields.push_back({"Greeting", "(hello)", "", "The reply to `talk`."});
        fields.push_back({"Topic", name, "", "Something to ask about. Commas divide its names."});
        fields.push_back({"Reply", "(reply)", "", "The reply to `ask` or `tell` about that topic."});
        fields.push_back({"Other reply", "(any)", "", "The reply about anything else."});
    } else {
        fields.push_back(thing_field(world, name));
    }
}

Node topics_in(const EditorForm& form) {
    if (form.value("topics").empty() != form.value("(reply)").empty()) {
        throw edit::EditError("A topic and its reply go together. Fill in both, or neither.");
    }
    Node topics = edit::short_map();
    for (const auto& [topic, key] : {std::pair<std::string, const char*>{"hello", "(hello)"},
                                     {form.value("topics"), "(reply)"},
                                     {"any", "(any)"}}) {
        if (!form.value(key).empty()) {
            edit::set_key(topics, topic, edit::scalar(form.value(key)));
        }
    }
    return topics;
}

/// The keys that have a value, for something new. A name that its id would give anyway is left out.
Words filled_keys(const EditorForm& form, const std::string& id) {
    Words keys;
    for (const std::string& key : form.keys()) {
        const std::string value = form.value(key);
        if (const std::string second = form.value(second_item_key(key)); !second.empty()) {
            keys.push_back(fmt::format("{}: [{}, {}]", key, value, second));
        } else if (key == "topics" && !topics_in(form).entries.empty()) {
            keys.push_back("topics: " + edit::emit_inline(topics_in(form), true));
        } else if (!value.empty() && !key.starts_with('(') && key != "is" &&
                   (key != "name" || value != replace_all(id, "_", " "))) {
            keys.push_back(key_text(key, value));
        }
    }
    return keys;
}

/// An exit that only leads somewhere, so that writing it again with a door loses nothing.
bool is_plain_exit(const Exit& exit) {
    return exit.to.is_place() && !exit.door && !exit.condition && !exit.refusal;
}

Field doorway_field(const Room& room) {
    Field field{
        "In the exit", doorway_key, "", "It goes in this exit of the room, and in the exit back.", {""}};
    for (const auto& [direction, exit] : room.exits) {
        if (is_plain_exit(exit)) {
            field.choices.emplace_back(id_of(direction));
        }
    }
    field.value = field.choices.back();
    return field;
}

void add_door_commands(Words& commands, const World& world, RoomId from, Direction direction,
                       const std::string& door) {
    const auto add_exit_to = [&](Direction way, Location to) {
        commands.push_back(fmt::format("exit {} to {} door: {}", id_of(way), world.place_id(to), door));
    };
    const Location to = world.rooms[from].exit(direction)->to;
    add_exit_to(direction, to);
    const Exit* back = to.is_room() ? world.rooms[to.room()].exit(opposite(direction)) : nullptr;
    if (back != nullptr && is_plain_exit(*back) && back->to == Location(from)) {
        commands.push_back("open " + world.place_id(to));
        add_exit_to(opposite(direction), back->to);
        commands.push_back("open " + world.rooms[from].id);
    }
}

/// `parent` is what it inherits, unless a field says.
EditorForm definition_form(const EditorSession& session, std::string title, FormFields fields,
                           const std::string& parent) {
    auto commands = [world = session.scene().draft(), room = session.cursor().room(),
                     parent](const EditorForm& form) {
        const std::string id = edit::id_for(*world, edit::Sort::thing, required(form, "name"));
        if (edit::definition_with_id(*world, id)) {
            throw edit::EditError(fmt::format("There is a '{}' already. Choose another name.", id));
        }
        Words keys = filled_keys(form, id);
        keys.insert(keys.begin(), key_text("is", form.value("is").empty() ? parent : form.value("is")));
        Words typed{fmt::format("define {} {}", id, join(keys, ", "))};
        if (const std::optional<Direction> direction = direction_with_id(form.value(doorway_key))) {
            add_door_commands(typed, *world, room, *direction, id);
        }
        return typed;
    };
    return {std::move(title), std::move(fields), std::move(commands)};
}

/// What a thing has for a key, inherited or not. Empty for a value that no one field can hold.
std::string value_of_key(const View& view, Definition thing, const FormatKey& key) {
    const auto truth = [](bool value) { return std::string(value ? "true" : "false"); };
    const Overloaded text{
        [&](bool* value) { return truth(*value); },
        [&](Value* value) { return std::to_string(*value); },
        [&](std::optional<Value>* value) { return *value ? std::to_string(**value) : ""; },
        [&](StateSlot state) {
            const Value value = state.properties->get(state.id);
            return key.type.least ? std::to_string(value) : truth(value != 0);
        },
        [&](TextId* value) { return Wording(view).text(*value); },
        [&](DefinitionId* value) { return *value ? view.world().definitions[*value].id : ""; },
        [&](auto* /*value*/) { return std::string(); }};
    if (key.name == "pronoun" && thing.pronoun) {
        return std::string(pronoun_ids[static_cast<std::size_t>(*thing.pronoun)]);
    }
    return key.slot != nullptr ? std::visit(text, key.slot(&thing)) : "";
}

/// A text or a condition is given as the file has it, so that changing a word of it does not lose its braces.
std::string value_in_form(const EditorSession& session, DefinitionId definition, const FormatKey& key) {
    const std::optional<std::string> written =
        key.type.id == "text" || key.type.id == "condition"
            ? edit::written_key(session.editor().document(), session.cursor(), definition, key.name)
            : std::nullopt;
    return written ? std::string(trim(*written))
                   : value_of_key(session.scene().view(), session.world().definitions[definition], key);
}

} // namespace

EditorForm new_thing_form(const EditorSession& session, Kind kind) {
    const World& world = session.world();
    const std::string kind_id(kind_ids[static_cast<std::size_t>(kind)]);
    FormFields fields{name_field()};
    if (kind == Kind::obstacle) {
        fields.push_back(
            {"Class", "is", kind_id, "Tools that remove its class remove it too.", obstacle_ids(world)});
    } else if (kind == Kind::door && session.cursor().is_room()) {
        fields.push_back(doorway_field(world.rooms[session.cursor().room()]));
    }
    for (const std::string& name : keys_for(kind, FormField::Shown::when_new)) {
        add_new_fields(fields, world, name);
    }
    if (has_price_field(world, kind) && !Kinds{Kind::scenery, Kind::door, Kind::person}.names(kind)) {
        const bool is_usually_sold = Kinds{Kind::tool, Kind::food, Kind::vehicle}.names(kind);
        fields.push_back(key_field(thing_keys, "price",
                                   is_usually_sold       ? "20"
                                   : kind == Kind::thing ? "0"
                                                         : ""));
    }
    for (const char* name : {"glyph", "color", "description"}) {
        fields.push_back(key_field(thing_keys, name));
    }
    return definition_form(session, "New " + kind_id, std::move(fields), kind_id);
}

EditorForm new_class_form(const EditorSession& session) {
    return definition_form(
        session, "New class of obstacle",
        {{"Name", "name", "", "A tool that removes a class removes every obstacle of that class."},
         number("Effort", "effort", 20, "For those of the class that give none of their own.")},
        "obstacle");
}

EditorForm new_terrain_form(const EditorSession& session) {
    const auto& taken = session.editor().document().loaded().terrain_glyphs;
    constexpr std::u32string_view glyphs = U"^,;=%&_+-/";
    const auto unused = std::ranges::find_if(glyphs, [&](char32_t glyph) { return !taken.contains(glyph); });
    FormFields fields{name_field(),
                      key_field(terrain_keys, "glyph", unused != glyphs.end() ? encode_utf8(*unused) : "")};
    for (const char* name : {"color", "cost", "blocks", "opaque", "description"}) {
        fields.push_back(key_field(terrain_keys, name));
    }
    return {"New terrain", std::move(fields), [world = session.scene().draft()](const EditorForm& form) {
                const std::string id = edit::id_for(*world, edit::Sort::terrain, required(form, "name"));
                if (edit::terrain_with_id(*world, id)) {
                    throw edit::EditError(fmt::format("There is a '{}' already. Choose another name.", id));
                }
                return Words{fmt::format("terrain {} {}", id, join(filled_keys(form, id), ", "))};
            }};
}

EditorForm copy_form(const EditorSession& session, DefinitionId definition) {
    const World& world = session.world();
    const Definition& thing = world.definitions[definition];
    Words names = keys_for(thing.kind, FormField::Shown::always);
    if (has_price_field(world, thing.kind)) {
        names.emplace_back("price");
    }
    names.emplace_back("description");
    FormFields fields;
    for (const std::string& name : names) {
        fields.push_back(
            thing_field(world, name, value_in_form(session, definition, *key_named(thing_keys, name))));
    }
    // A door in an exit has one copy for both sides, so only its definition can be changed.
    const bool is_shared =
        std::ranges::any_of(world.starting_contents(session.cursor()), [&](const Placement& one) {
            return world.copies[one.second].definition == definition &&
                   world.copies[one.second].location != one.first;
        });
    if (!is_shared && std::ranges::count(kind_ids, thing.id) == 0) {
        fields.push_back(
            {"Applies to", scope_key, "", "Just this one, or its whole kind.", {"this copy", "every copy"}});
    }
    return {capitalize(session.scene().name(definition)), std::move(fields),
            [id = thing.id, where = session.here(), is_shared](const EditorForm& form) {
                Words keys;
                for (const std::string& key : form.changed_keys()) {
                    if (key != scope_key) {
                        keys.push_back(key_text(key, form.value(key)));
                    }
                }
                const bool is_for_all = is_shared || form.value(scope_key) == "every copy";
                const std::string start = is_for_all ? "define " + id : "set " + id + " " + where;
                return keys.empty() ? Words() : Words{start + " " + join(keys, ", ")};
            }};
}

} // namespace frupal
