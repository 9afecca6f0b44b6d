#include "ui/widgets/layout.hpp"

#include <algorithm>

namespace frupal {
namespace {

/// The rule above the log, and the command line.
constexpr int fixed_rows = 2;
constexpr int least_viewport_rows = 7;
/// Longer lines are hard to read.
constexpr int widest_log = 120;

Layout split(Size screen, int log_rows, int menu_text) {
    const int usual = std::clamp(screen.width * 3 / 10, 24, 36);
    // With a blank column at its left.
    const int menu = std::max(usual, std::min(menu_text + 2, screen.width / 2));
    const int top_rows = screen.height - fixed_rows - log_rows;
    return {.viewport = {0, 0, screen.width - menu - 1, top_rows},
            .menu = {screen.width - menu + 1, 0, menu - 1, top_rows},
            .log = {1, top_rows + 1, std::min(screen.width - 2, widest_log), log_rows},
            .command_line = {1, screen.height - 1, screen.width - 2, 1}};
}

} // namespace

Layout map_layout(Size screen, int menu_text) {
    return split(screen, std::clamp(screen.height / 6, 4, 8), menu_text);
}

Layout tall_log_layout(Size screen, int log_rows, int menu_text) {
    Layout layout =
        split(screen, std::min(log_rows, screen.height - fixed_rows - least_viewport_rows), menu_text);
    layout.menu.height = screen.height - 1;
    layout.log.width = std::min(layout.viewport.width - 2, widest_log);
    return layout;
}

Layout room_layout(Size screen, int menu_text, int section_width) {
    // Just enough for the names of three rows of rooms, or for three floors.
    const int least = section_width > 0 ? 10 : 9;
    const int viewport_rows = std::max(least, std::min(screen.height - 17, screen.height / 2 - 1));
    Layout layout = tall_log_layout(screen, screen.height - fixed_rows - viewport_rows, menu_text);
    if (section_width > layout.viewport.width) {
        layout.viewport.width = screen.width;
        layout.menu.y = layout.log.y;
        layout.menu.height = layout.log.height;
    }
    return layout;
}

Layout narrow_layout(Size screen, int menu_rows) {
    constexpr int least_log_rows = 4;
    const int top = screen.height * 2 / 5 - 1;
    const int rest = screen.height - top - fixed_rows - 1;
    const int menu = std::min(menu_rows, rest - least_log_rows);
    const int width = screen.width - 2;
    return {.viewport = {0, 0, screen.width, top},
            .menu = {1, top + 1, width, menu},
            .log = {1, top + menu + 2, width, rest - menu},
            .command_line = {1, screen.height - 1, width, 1}};
}

Layout Layout::with_log_of(int rows, int least) const {
    const int more = std::max(std::min(rows - log.height, viewport.height - least), 0);
    Layout grown = *this;
    grown.viewport.height -= more;
    grown.log.y -= more;
    grown.log.height += more;
    grown.menu.y -= menu.y > 0 ? more : 0;
    grown.menu.height += menu.y == log.y ? more : 0;
    return grown;
}

} // namespace frupal
