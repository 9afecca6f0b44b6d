#include "terminal/keyboard.hpp"

#include "terminal/curses.hpp"

#include <cstdlib>

namespace frupal {
namespace {

std::optional<Key::Code> code_for(int curses_key) {
    switch (curses_key) {
    case KEY_ENTER: return Key::Code::enter;
    case KEY_BACKSPACE: return Key::Code::backspace;
    case KEY_DC: return Key::Code::erase;
    case KEY_LEFT: return Key::Code::left;
    case KEY_RIGHT: return Key::Code::right;
    case KEY_UP: return Key::Code::up;
    case KEY_DOWN: return Key::Code::down;
    case KEY_HOME: return Key::Code::home;
    case KEY_END: return Key::Code::end;
    case KEY_PPAGE: return Key::Code::page_up;
    case KEY_NPAGE: return Key::Code::page_down;
    default: return std::nullopt;
    }
}

} // namespace

// The console turns the mouse on here.
Keyboard::Keyboard(bool /*mouse*/) {
    keypad(stdscr, true);
    nodelay(stdscr, true);
#ifdef NCURSES_VERSION
    // The decoder reads mouse reports itself, since many descriptions name the wrong form of them.
    keyok(KEY_MOUSE, false);
    // It reads the keypad too, whose keys each description names differently.
    for (std::size_t index = 0; index < keypad_characters.size(); ++index) {
        const std::string sequence{'\x1b', 'O', static_cast<char>(first_keypad_letter + index)};
        define_key(sequence.c_str(), 0);
    }
    if (std::getenv("ESCDELAY") == nullptr) {
        set_escdelay(25);
    }
#endif
}

std::optional<Key> Keyboard::read() {
    while (true) {
        if (const std::optional<Key> key = decoder_.take()) {
            return key;
        }
        const int input = wgetch(stdscr);
        if (input == ERR) {
            decoder_.pause();
            return decoder_.take();
        }
        if (input <= 0xFF) {
            decoder_.add_byte(static_cast<char>(input));
        } else if (const std::optional<Key::Code> code = code_for(input)) {
            decoder_.add_key({*code});
        }
    }
}

} // namespace frupal
