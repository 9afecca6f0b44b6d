#include "screen/key.hpp"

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
    }
    return {};
}

} // namespace frupal
