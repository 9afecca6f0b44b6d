#pragma once

// Curses with wide characters, and without the macros that take names such as `erase` and `move`.
#define NCURSES_WIDECHAR 1
#define NCURSES_NOMACROS
#include <curses.h>
