#pragma once

#include "edit/edit_error.hpp"
#include "edit/emit.hpp"
#include "edit/tree.hpp"
#include "load/keys.hpp"
#include "platform/unicode.hpp"
#include "ui/editor/editor_dialogs.hpp"
#include "ui/editor/editor_session.hpp"

#include <fmt/format.h>

// What each of the editor's forms asks, and the commands that it types.
namespace frupal {

EditorForm new_thing_form(const EditorSession& session, Kind kind);
EditorForm new_class_form(const EditorSession& session);
EditorForm new_terrain_form(const EditorSession& session);
/// Changes a thing at the cursor, or every copy of it.
EditorForm copy_form(const EditorSession& session, DefinitionId definition);

EditorForm new_map_form(const EditorSession& session);
EditorForm new_island_form(std::uint64_t seed);
EditorForm resize_form(const EditorSession& session);
EditorForm new_room_form();
/// The room has to have a direction with no exit.
EditorForm dig_form(const Room& room);
EditorForm room_form(const EditorSession& session);
EditorForm world_form(const EditorSession& session);
EditorForm save_as_form(const std::string& path);

/// The ids of the directions in which a room leads nowhere yet, the straight ones first.
Words free_directions(const Room& room);

/// What several of the forms have in common.
namespace form_fields {

using Field = EditorForm::Field;
using FormFields = std::vector<Field>;

inline Field number(std::string label, std::string key, Value value, std::string help) {
    return {std::move(label), std::move(key), std::to_string(value), std::move(help), {}, true};
}

inline Field name_field() {
    return {"Name", "name", "", "What the player will read, and type."};
}

/// The field for a key of the world file, as its row describes it. It starts with what the row offers, unless
/// a value is given.
inline Field key_field(FormatKeys keys, std::string_view name, const std::optional<std::string>& value = {}) {
    const FormatKey& key = *key_named(keys, name);
    Field field{.label = key.form.label.empty() ? capitalize(replace_all(name, "_", " "))
                                                : std::string(key.form.label),
                .key = std::string(name),
                .value = value.value_or(std::string(key.form.offered)),
                .help = std::string(key.form.hint.empty() ? key.help : key.form.hint),
                .is_short = key.type.least || key.type.id == "character"};
    if (key.type.id == "flag") {
        field.choices = {"true", "false"};
        field.blank = "(default)";
    } else if (key.type.id == "color") {
        field.choices.assign(color_ids.begin(), color_ids.end());
        field.help += " Type # and six hexadecimal digits for any other.";
        field.takes_rgb = true;
        if (field.value.starts_with('#')) {
            field.choices.push_back(field.value);
        }
    }
    if (!field.choices.empty() && field.value.empty()) {
        field.choices.insert(field.choices.begin(), "");
    }
    return field;
}

inline std::string required(const EditorForm& form, const char* key) {
    const std::string value = form.value(key);
    return value.empty() ? throw edit::EditError(fmt::format("It needs a {}.", key)) : value;
}

inline std::string key_text(const std::string& key, const std::string& value) {
    return key + ": " + (value.empty() ? "" : edit::emit_inline(edit::scalar(value), true));
}

} // namespace form_fields
} // namespace frupal
