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

Layout room_layout(Size screen, int menu_text) {
    // A row of rooms takes three rows of the screen.
    const int viewport_rows = screen.height * 2 / 5 / 3 * 3;
    return tall_log_layout(screen, screen.height - fixed_rows - viewport_rows, menu_text);
}

} // namespace frupal
