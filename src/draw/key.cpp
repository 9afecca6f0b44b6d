#include "draw/key.hpp"

#include "platform/strings.hpp"
#include "platform/unicode.hpp"

namespace frupal {

std::string name_of(Key key) {
    switch (key.code) {
    case Key::Code::character:
    case Key::Code::pasted: return key.character == U' ' ? "Space" : encode_utf8(key.character);
    case Key::Code::control: return "Ctrl-" + capitalize(encode_utf8(key.character));
    case Key::Code::enter: return "Enter";
    case Key::Code::tab: return "Tab";
    case Key::Code::escape: return "Esc";
    case Key::Code::backspace: return "Backspace";
    case Key::Code::erase: return "Delete";
    case Key::Code::left: return "Left";
    case Key::Code::right: return "Right";
    case Key::Code::up: return "Up";
    case Key::Code::down: return "Down";
    case Key::Code::home: return "Home";
    case Key::Code::end: return "End";
    case Key::Code::page_up: return "PgUp";
    case Key::Code::page_down: return "PgDn";
    case Key::Code::click:
    case Key::Code::right_click: return "Click";
    case Key::Code::drag:
    case Key::Code::release: return "Drag";
    case Key::Code::wheel_up:
    case Key::Code::wheel_down: return "Wheel";
    }
    return {};
}

std::optional<Key> key_named(std::string_view name) {
    if (const std::u32string characters = decode_utf8(name); characters.size() == 1) {
        return is_control(characters.front()) ? std::nullopt : std::optional(Key::of(characters.front()));
    }
    std::vector<Key> keys{Key::of(U' ')};
    for (char32_t letter = U'a'; letter <= U'z'; ++letter) {
        keys.push_back(Key::control(letter));
    }
    for (auto code = static_cast<int>(Key::Code::enter); code <= static_cast<int>(Key::Code::page_down);
         ++code) {
        keys.push_back({static_cast<Key::Code>(code)});
    }
    for (const Key key : keys) {
        if (lower_case(name_of(key)) == lower_case(name)) {
            return key;
        }
    }
    return std::nullopt;
}

std::optional<Direction> arrow_direction(Key key) {
    switch (key.code) {
    case Key::Code::up: return Direction::north;
    case Key::Code::down: return Direction::south;
    case Key::Code::left: return Direction::west;
    case Key::Code::right: return Direction::east;
    default: return std::nullopt;
    }
}

} // namespace frupal
