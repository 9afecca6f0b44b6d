#pragma once

#include "draw/grid.hpp"

namespace frupal {

inline constexpr Size smallest_screen{80, 24};
/// Such as a phone's. The editor has no layout for it.
inline constexpr Size smallest_upright_screen{40, 30};

/// Whether pages put their parts one below the other.
inline bool is_narrow(Size screen) {
    return screen.width < smallest_screen.width;
}

/// Where the parts of a game's screen go. A rule runs above the log, and another left of the menu or above
/// it.
struct Layout {
    Rect viewport;
    Rect menu;
    Rect log;
    Rect command_line;

    bool log_is_under_menu() const { return log.y > menu.bottom(); }
    /// The log takes rows from the viewport until it has `rows`, or the viewport is down to `least`.
    Layout with_log_of(int rows, int least) const;
};

/// The viewport takes most of the screen, over a short log that is as wide as the screen.
/// `menu_text` is the longest text that the menu must not break.
Layout map_layout(Size screen, int menu_text = 0);

/// The log has `log_rows`, or as many as leave a useful viewport, and the menu runs down beside it.
Layout tall_log_layout(Size screen, int log_rows, int menu_text = 0);

/// The log has as many rows as the viewport, or more. `section_width` is that of a building in cross-section,
/// or 0. If it is too wide to go beside the menu, the menu moves down beside the log.
Layout room_layout(Size screen, int menu_text = 0, int section_width = 0);

/// The viewport, the menu and the log, one below the other. The log gets the rows that the menu leaves.
Layout narrow_layout(Size screen, int menu_rows = 0);

} // namespace frupal
