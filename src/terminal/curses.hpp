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
