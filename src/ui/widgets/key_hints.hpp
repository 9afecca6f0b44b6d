#pragma once

#include "draw/lines.hpp"

namespace frupal {

/// A key, and a word or two on what it does.
struct KeyHint {
    std::string key;
    std::string meaning;
    std::optional<Target> target{};
};

/// Each of these can be clicked.
KeyHint letter_hint(char32_t letter, std::string meaning);
KeyHint enter_hint(std::string meaning);
KeyHint escape_hint(std::string meaning);

Line hint_line(const KeyHint& hint);
/// As many to a line as fit.
Lines hint_lines(const std::vector<KeyHint>& hints, int width);

} // namespace frupal
