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

#include <limits>

namespace frupal {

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
