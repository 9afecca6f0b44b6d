#include "platform/wide_windows.hpp"
#include "terminal/curses.hpp"
#include "terminal/keyboard.hpp"

#include <utility>

namespace frupal {
namespace {

using Code = Key::Code;

/// Wine sends the keys beside the keypad as the keypad's own.
std::optional<Key> key_for(int curses_key) {
    switch (curses_key) {
    case KEY_ENTER:
    case PADENTER: return Key{Code::enter};
    case KEY_BACKSPACE: return Key{Code::backspace};
    case KEY_DC:
    case PADSTOP: return Key{Code::erase};
    case KEY_LEFT:
    case KEY_B1: return Key{Code::left};
    case KEY_RIGHT:
    case KEY_B3: return Key{Code::right};
    case KEY_UP:
    case KEY_A2: return Key{Code::up};
    case KEY_DOWN:
    case KEY_C2: return Key{Code::down};
    case KEY_HOME:
    case KEY_A1: return Key{Code::home};
    case KEY_END:
    case KEY_C1: return Key{Code::end};
    case KEY_PPAGE:
    case KEY_A3: return Key{Code::page_up};
    case KEY_NPAGE:
    case KEY_C3: return Key{Code::page_down};
    case PADSLASH: return Key::of(U'/');
    case PADSTAR: return Key::of(U'*');
    case PADMINUS: return Key::of(U'-');
    case PADPLUS: return Key::of(U'+');
    default: return std::nullopt;
    }
}

std::optional<Code> mouse_code() {
    const auto action = [](int button) {
        return BUTTON_CHANGED(button) ? BUTTON_STATUS(button) & BUTTON_ACTION_MASK : -1;
    };
    if (MOUSE_WHEEL_UP || MOUSE_WHEEL_DOWN) {
        return MOUSE_WHEEL_UP ? Code::wheel_up : Code::wheel_down;
    }
    switch (action(1)) {
    case BUTTON_PRESSED: return Code::click;
    case BUTTON_MOVED: return Code::drag;
    case BUTTON_RELEASED: return Code::release;
    default: return action(3) == BUTTON_PRESSED ? std::optional(Code::right_click) : std::nullopt;
    }
}

} // namespace

Keyboard::Keyboard(bool mouse) {
    keypad(stdscr, true);
    nodelay(stdscr, true);
    // Presses and releases as they come, not gathered into clicks.
    mouseinterval(0);
    mouse_set(mouse
                  ? BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON1_MOVED | BUTTON3_PRESSED | MOUSE_WHEEL_SCROLL
                  : 0);
}

std::optional<Key> Keyboard::read() {
    std::optional<Key> key = decoder_.take();
    for (wint_t input = 0; !key; key = decoder_.take()) {
        const int sort = wget_wch(stdscr, &input);
        if (sort == ERR) {
            break;
        }
        if (sort != KEY_CODE_YES) {
            // A character beyond 16 bits comes as two halves.
            const bool is_first_half = (input & 0xFC00) == 0xD800;
            units_ += static_cast<wchar_t>(input);
            for (const char byte : is_first_half ? "" : os::narrow(std::exchange(units_, {}))) {
                decoder_.add_byte(byte);
            }
            decoder_.pause();
        } else if (input == KEY_RESIZE) {
            resize_term(0, 0);
            clearok(curscr, true);
        } else if (input == KEY_MOUSE && request_mouse_pos() == OK) {
            if (const std::optional<Code> code = mouse_code()) {
                decoder_.add_key({*code, 0, {MOUSE_X_POS, MOUSE_Y_POS}});
            }
        } else if (const std::optional<Key> special = key_for(input)) {
            decoder_.add_key(*special);
        }
    }
    return key;
}

} // namespace frupal
