#pragma once

#include "draw/grid.hpp"

namespace frupal {

inline constexpr Size smallest_screen{80, 24};

/// Where the parts of a game's screen go. A rule runs left of the menu, and another above the log.
struct Layout {
    Rect viewport;
    Rect menu;
    Rect log;
    Rect command_line;

    bool log_is_under_menu() const { return log.y > menu.bottom(); }
};

/// The viewport takes most of the screen, over a short log that is as wide as the screen.
/// `menu_text` is the longest text that the menu must not break.
Layout map_layout(Size screen, int menu_text = 0);

/// The log has `log_rows`, or as many as leave a useful viewport, and the menu runs down beside it.
Layout tall_log_layout(Size screen, int log_rows, int menu_text = 0);

/// The log takes most of the screen.
Layout room_layout(Size screen, int menu_text = 0);

} // namespace frupal
