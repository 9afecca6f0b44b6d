#pragma once

#include "draw/lines.hpp"

namespace frupal {

/// A key, and a word or two on what it does.
struct KeyHint {
    KeyHint(std::string keys, const std::string& meaning, const std::optional<Target>& target = {})
        : line{{std::move(keys), theme::key, target},
               {meaning.empty() ? "" : " " + meaning, theme::plain, target}} {}
    /// A click on one of these presses its key.
    KeyHint(char32_t letter, const std::string& meaning)
        : KeyHint(name_of(Key::of(letter)), meaning, Key::of(letter)) {}
    KeyHint(Key::Code code, const std::string& meaning) : KeyHint(name_of(Key{code}), meaning, Key{code}) {}

    Line line;
};

using KeyHints = std::vector<KeyHint>;

/// As many to a line as fit.
inline Lines hint_lines(const KeyHints& hints, int width) {
    Lines lines;
    for (const KeyHint& hint : hints) {
        append_flowing(lines, hint.line, width);
    }
    return lines;
}

} // namespace frupal
