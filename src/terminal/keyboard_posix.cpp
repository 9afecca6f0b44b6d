#include "terminal/keyboard.hpp"

#include "terminal/curses.hpp"

#include <cstdlib>

namespace frupal {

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
        } else if (const std::optional<Key> key = named_key(input)) {
            decoder_.add_key(*key);
        }
    }
}

} // namespace frupal
