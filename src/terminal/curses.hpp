#pragma once

// Curses with wide characters, and without the macros that take names such as `erase` and `move`.
#define NCURSES_WIDECHAR 1
#define NCURSES_NOMACROS
#ifdef _WIN32
// As the DLL is built.
#define PDC_WIDE
#define PDC_FORCE_UTF8
#define PDC_DLL_BUILD
#endif
#include <curses.h>

#include "draw/key.hpp"

#include <limits>

namespace frupal {

/// For the keys that every curses names alike.
inline std::optional<Key> named_key(int curses_key) {
    switch (curses_key) {
    case KEY_ENTER: return Key{Key::Code::enter};
    case KEY_BACKSPACE: return Key{Key::Code::backspace};
    case KEY_DC: return Key{Key::Code::erase};
    case KEY_LEFT: return Key{Key::Code::left};
    case KEY_RIGHT: return Key{Key::Code::right};
    case KEY_UP: return Key{Key::Code::up};
    case KEY_DOWN: return Key{Key::Code::down};
    case KEY_HOME: return Key{Key::Code::home};
    case KEY_END: return Key{Key::Code::end};
    case KEY_PPAGE: return Key{Key::Code::page_up};
    case KEY_NPAGE: return Key{Key::Code::page_down};
    default: return std::nullopt;
    }
}

#ifdef PDCURSES
/// PDCurses copies each run of cells with one style into a buffer of this size, and does not check the
/// length.
inline constexpr int most_columns = 512;

/// Ends the runs in the unused part of a wider window, with blanks in a style that nothing else has. It has
/// to follow every erase and resize.
inline void break_long_runs() {
    for (int y = 0; y < getmaxy(stdscr); ++y) {
        for (int x = most_columns; x < getmaxx(stdscr); x += most_columns) {
            mvwaddch(stdscr, y, x, ' ' | A_ITALIC);
        }
    }
}
#else
inline constexpr int most_columns = std::numeric_limits<int>::max();

inline void break_long_runs() {}
#endif

} // namespace frupal
