#include "terminal/console.hpp"
#include "terminal/curses.hpp"
#include "terminal/keyboard.hpp"

#include <boost/nowide/convert.hpp>

#include <utility>

namespace frupal {
namespace {

using Code = Key::Code;

constexpr wint_t control_c = 3;

/// Wine sends the keys beside the keypad as the keypad's own.
std::optional<Key> key_for(int curses_key) {
    switch (curses_key) {
    case SHF_PADENTER:
    case PADENTER: return Key{Code::enter};
    case PADSTOP: return Key{Code::erase};
    case KEY_B1: return Key{Code::left};
    case KEY_B3: return Key{Code::right};
    case KEY_A2: return Key{Code::up};
    case KEY_C2: return Key{Code::down};
    case KEY_A1: return Key{Code::home};
    case KEY_C1: return Key{Code::end};
    case KEY_A3: return Key{Code::page_up};
    case KEY_C3: return Key{Code::page_down};
    case PAD0: return Key::of(U'0');
    case KEY_B2: return Key::of(U'5');
    case SHF_PADSLASH:
    case PADSLASH: return Key::of(U'/');
    case SHF_PADSTAR:
    case PADSTAR: return Key::of(U'*');
    case SHF_PADMINUS:
    case PADMINUS: return Key::of(U'-');
    case SHF_PADPLUS:
    case PADPLUS: return Key::of(U'+');
    default: return named_key(curses_key);
    }
}

int state_of(int button) {
    return BUTTON_STATUS(button) & BUTTON_ACTION_MASK;
}

std::optional<Code> mouse_code() {
    const auto action = [](int button) { return BUTTON_CHANGED(button) ? state_of(button) : -1; };
    if (MOUSE_WHEEL_UP || MOUSE_WHEEL_DOWN) {
        return MOUSE_WHEEL_UP ? Code::wheel_up : Code::wheel_down;
    }
    switch (action(1)) {
    case BUTTON_DOUBLE_CLICKED:
    case BUTTON_PRESSED: return Code::click;
    case BUTTON_MOVED: return Code::drag;
    case BUTTON_RELEASED: return Code::release;
    default: break;
    }
    const bool is_right_click = action(3) == BUTTON_PRESSED || action(3) == BUTTON_DOUBLE_CLICKED;
    return is_right_click ? std::optional(Code::right_click) : std::nullopt;
}

} // namespace

Keyboard::Keyboard(bool mouse) {
    keypad(stdscr, true);
    nodelay(stdscr, true);
    // Presses and releases as they come, not gathered into clicks.
    mouseinterval(0);
    constexpr mmask_t wanted = BUTTON1_PRESSED | BUTTON1_DOUBLE_CLICKED | BUTTON1_RELEASED | BUTTON1_MOVED |
                               BUTTON3_PRESSED | BUTTON3_DOUBLE_CLICKED | MOUSE_WHEEL_SCROLL;
    mouse_set(mouse ? wanted : 0);
}

void Keyboard::add_mouse() {
    request_mouse_pos();
    if (const std::optional<Code> code = mouse_code()) {
        const Point point{MOUSE_X_POS, MOUSE_Y_POS};
        decoder_.add_key({*code, 0, point});
        second_click_ = state_of(1) == BUTTON_DOUBLE_CLICKED ? std::optional(point) : std::nullopt;
    }
}

/// PDCurses takes a double click for finished, so it reports no release unless the mouse moves first.
void Keyboard::add_lost_release() {
    if (second_click_ && request_mouse_pos() == OK && state_of(1) == BUTTON_RELEASED) {
        decoder_.add_key({Code::release, 0, *std::exchange(second_click_, std::nullopt)});
    }
}

std::optional<Key> Keyboard::read() {
    std::optional<Key> key = decoder_.take();
    for (wint_t input = 0; !key; key = decoder_.take()) {
        const int sort = wget_wch(stdscr, &input);
        add_lost_release();
        if (sort == ERR) {
            return decoder_.take();
        }
        if (sort != KEY_CODE_YES && input == control_c) {
            Console::start_closing();
            return decoder_.take();
        }
        if (sort != KEY_CODE_YES) {
            // A character beyond 16 bits comes as two halves.
            const bool is_first_half = (input & 0xFC00) == 0xD800;
            units_ += static_cast<wchar_t>(input);
            for (const char byte : is_first_half ? "" : boost::nowide::narrow(std::exchange(units_, {}))) {
                decoder_.add_byte(byte);
            }
            decoder_.pause();
        } else if (input == KEY_RESIZE) {
            resize_term(0, 0);
            break_long_runs();
            clearok(curscr, true);
        } else if (input == KEY_MOUSE) {
            add_mouse();
        } else if (const std::optional<Key> special = key_for(input)) {
            decoder_.add_key(*special);
        }
    }
    return key;
}

} // namespace frupal
