#pragma once

#include "world/direction.hpp"

#include <string>

namespace frupal {

/// How far one turn of the wheel scrolls.
inline constexpr int wheel_rows = 3;

/// A press of a key or a mouse button, the same on every console.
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
        page_down,
        click,
        right_click,
        wheel_up,
        wheel_down,
        /// The mouse has moved with its left button down, or that button has come up.
        drag,
        release
    };

    Code code = Code::character;
    char32_t character = 0;
    /// Where the mouse was.
    Point point{};

    static constexpr Key of(char32_t typed) { return {Code::character, typed}; }
    static constexpr Key control(char32_t letter) { return {Code::control, letter}; }

    bool operator==(const Key&) const = default;
    bool is_text() const { return code == Code::character || code == Code::pasted; }
    bool is_click() const { return code == Code::click || code == Code::right_click; }
    bool follows_click() const { return code == Code::drag || code == Code::release; }
    /// -1 for a turn of the wheel away from the player, 1 for the other way, and otherwise 0.
    int wheel() const { return code == Code::wheel_up ? -1 : code == Code::wheel_down ? 1 : 0; }
    /// The same, counting the Up and Down keys too.
    int vertical_step() const { return code == Code::up ? -1 : code == Code::down ? 1 : wheel(); }
    int horizontal_step() const { return code == Code::left ? -1 : code == Code::right ? 1 : 0; }
    int page_step() const { return code == Code::page_up ? -1 : code == Code::page_down ? 1 : 0; }
    /// Its value for a digit key, and otherwise -1.
    int digit() const {
        const bool is_digit = code == Code::character && character >= U'0' && character <= U'9';
        return is_digit ? static_cast<int>(character - U'0') : -1;
    }
};

/// Whether a part of the screen has used a key, or leaves it for the part behind.
enum class KeyResult : std::uint8_t { handled, unhandled };

/// As the menu spells it: "w", "Tab", "Ctrl-D".
std::string name_of(Key key);
/// The reverse. Only a single character's letter case matters.
std::optional<Key> key_named(std::string_view name);

std::optional<Direction> arrow_direction(Key key);

} // namespace frupal
