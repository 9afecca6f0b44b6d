#pragma once

#include <cstdint>
#include <string>

namespace frupal {

/// A key press, the same on every console.
struct Key {
    enum class Code : std::uint8_t {
        character,
        /// Ctrl with the lower-case letter in `character`.
        control,
        /// A character of pasted text, which must never act as a hotkey.
        pasted,
        enter,
        tab,
        escape,
        backspace,
        erase,
        left,
        right,
        up,
        down,
        home,
        end,
        page_up,
        page_down
    };

    Code code = Code::character;
    char32_t character = 0;

    static constexpr Key of(char32_t typed) { return {Code::character, typed}; }
    static constexpr Key control(char32_t letter) { return {Code::control, letter}; }

    bool operator==(const Key&) const = default;
    bool is_text() const { return code == Code::character || code == Code::pasted; }
    /// Its value for a digit key, and otherwise -1.
    int digit() const {
        const bool is_digit = code == Code::character && character >= U'0' && character <= U'9';
        return is_digit ? static_cast<int>(character - U'0') : -1;
    }
};

/// As the menu spells it: "w", "Tab", "Ctrl-D".
std::string name_of(Key key);

} // namespace frupal
