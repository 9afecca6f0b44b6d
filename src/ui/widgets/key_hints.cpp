#include "ui/widgets/key_hints.hpp"

#include "draw/theme.hpp"

namespace frupal {

KeyHint letter_hint(char32_t letter, std::string meaning) {
    return {name_of(Key::of(letter)), std::move(meaning), Key::of(letter)};
}

KeyHint enter_hint(std::string meaning) {
    return {"Enter", std::move(meaning), Key{Key::Code::enter}};
}

KeyHint escape_hint(std::string meaning) {
    return {"Esc", std::move(meaning), Key{Key::Code::escape}};
}

Line hint_line(const KeyHint& hint) {
    return {{hint.key, theme::key, hint.target},
            {hint.meaning.empty() ? "" : " " + hint.meaning, theme::plain, hint.target}};
}

Lines hint_lines(const std::vector<KeyHint>& hints, int width) {
    Lines lines;
    for (const KeyHint& hint : hints) {
        Line line = hint_line(hint);
        if (lines.empty() || columns(lines.back()) + 2 + columns(line) > width) {
            lines.push_back(std::move(line));
        } else {
            lines.back().push_back({"  ", theme::plain});
            append(lines.back(), line);
        }
    }
    return lines;
}

} // namespace frupal
