#pragma once

#include "edit/edit_error.hpp"
#include "edit/emit.hpp"
#include "edit/tree.hpp"
#include "ui/editor/editor_dialogs.hpp"

#include <fmt/format.h>

// What several of the editor's forms have in common.
namespace frupal::form_fields {

using Field = EditorForm::Field;
using FormFields = std::vector<Field>;

inline Field number(std::string label, std::string key, Value value, std::string help) {
    return {std::move(label), std::move(key), std::to_string(value), std::move(help), {}, true};
}

inline Field name_field() {
    return {"Name", "name", "", "What the player will read, and type."};
}

inline Field description_field(std::string value = {}) {
    return {"Description", "description", std::move(value),
            "What the player sees on looking. It may be empty."};
}

inline std::string required(const EditorForm& form, const char* key) {
    const std::string value = form.value(key);
    return value.empty() ? throw edit::EditError(fmt::format("It needs a {}.", key)) : value;
}

inline std::string key_text(const std::string& key, const std::string& value) {
    return key + ": " + (value.empty() ? "" : edit::emit_inline(edit::scalar(value), true));
}

} // namespace frupal::form_fields
