#include "terminal/display.hpp"

#include "draw/rgb.hpp"
#include "platform/system.hpp"
#include "platform/unicode.hpp"
#include "terminal/console.hpp"
#include "terminal/curses.hpp"

#include <algorithm>
#include <cstring>
#include <stdexcept>

namespace frupal {
namespace {

constexpr int bright = 8;

/// Through the macros, since not every curses numbers its colours in ANSI order.
short curses_color(int ansi) {
    static constexpr std::array<short, bright> basic{COLOR_BLACK, COLOR_RED,     COLOR_GREEN, COLOR_YELLOW,
                                                     COLOR_BLUE,  COLOR_MAGENTA, COLOR_CYAN,  COLOR_WHITE};
    return static_cast<short>(basic[static_cast<std::size_t>(ansi % bright)] + ansi / bright * bright);
}

/// With eight colours, bold stands in for bright. Grey has to be white, since bold black may not show.
Style in_eight_colors(Style style) {
    const auto dimmed = [](Color color) {
        return color == Color::gray ? Color::white : static_cast<Color>(static_cast<int>(color) % bright);
    };
    const Style dim{dimmed(style.color), dimmed(style.background), style.bold || style.color > Color::gray,
                    style.reverse, style.italic};
    if (dim.color == dim.background) {
        return {dim.color == Color::black ? Color::white : Color::black, dim.background, false, dim.reverse,
                dim.italic};
    }
    return dim;
}

/// The Linux and Windows consoles have no italics.
attr_t slant() {
    return (termattrs() & A_ITALIC) != 0 ? A_ITALIC : A_UNDERLINE;
}

std::vector<Point> changes_between(const Grid& shown, const Grid& grid) {
    std::vector<Point> changes;
    static_assert(std::has_unique_object_representations_v<Cell>);
    const std::size_t row_bytes = sizeof(Cell) * static_cast<std::size_t>(grid.size().width);
    for (int y = 0; y < grid.size().height && row_bytes > 0; ++y) {
        // Most rows are as they were.
        if (std::memcmp(&grid.at({0, y}), &shown.at({0, y}), row_bytes) == 0) {
            continue;
        }
        for (int x = 0; x < grid.size().width; ++x) {
            if (const Cell& cell = grid.at({x, y}); cell != shown.at({x, y}) && cell.glyph != Cell::covered) {
                changes.push_back({x, y});
            }
        }
    }
    return changes;
}

} // namespace

Display::Display() {
    if (newterm(nullptr, stdout, stdin) == nullptr) {
        throw std::runtime_error("the terminal could not be set up");
    }
#ifdef NCURSES_VERSION
    // Until it has been ended and resumed once, ncurses makes a write of its own at every move of the cursor.
    // This comes before the colours, or resuming would reset the terminal's palette.
    endwin();
    doupdate();
#endif
    break_long_runs();
    cbreak();
    noecho();
    nonl();
    // Otherwise a frame is left half drawn whenever a key is waiting.
    typeahead(-1);
    if (!os::variable("NO_COLOR") && has_colors() && start_color() == OK) {
        // Terminals with direct colour read a number above 7 as a shade of blue. PDCurses has the largest
        // palette.
        constexpr int most_in_a_palette = 768;
        const bool sixteen = COLORS >= 16 && COLORS <= most_in_a_palette && COLOR_PAIRS >= 256;
        colors_ = sixteen ? 16 : COLORS >= bright && COLOR_PAIRS >= 64 ? bright : 0;
    }
}

Display::~Display() {
    endwin();
}

Size Display::size() const {
    return {std::min(getmaxx(stdscr), most_columns), getmaxy(stdscr)};
}

short Display::pair_for(const Style& style) {
    const auto color = static_cast<int>(style.color);
    const auto background = static_cast<int>(style.background);
    // This makes white on black pair 0, which curses does not let a program change.
    const int pair = background * colors_ + (color ^ static_cast<int>(Color::white));
    if (pair != 0 && !ready_pairs_[static_cast<std::size_t>(pair)]) {
        ready_pairs_.set(static_cast<std::size_t>(pair));
        init_pair(static_cast<short>(pair), curses_color(color), curses_color(background));
    }
    return static_cast<short>(pair);
}

void Display::put(Point point, const Cell& cell) {
    Style style = cell.style;
    style.color = nearest_named(style.color);
    style.background = nearest_named(style.background);
    style = colors_ == bright ? in_eight_colors(style) : style;
    const attr_t attributes = (style.bold ? A_BOLD : A_NORMAL) | (style.reverse ? A_REVERSE : A_NORMAL) |
                              (style.italic ? slant() : A_NORMAL);
    const short pair = colors_ > 0 ? pair_for(style) : short{0};
    const int width = columns(cell.glyph);
    // Where the terminal would measure a character otherwise, the rest of the row would shift.
    const bool shows = Console::width_of(cell.glyph) == width;
    std::array<wchar_t, 4> text{
        static_cast<wchar_t>(shows ? cell.glyph : static_cast<char32_t>(ascii_for(cell.glyph)))};
    std::size_t length = 1;
    for (const char32_t mark : cell.marks) {
        if (mark != 0 && shows && Console::width_of(mark) == 0) {
            text[length++] = static_cast<wchar_t>(mark);
        }
    }
    cchar_t character{};
    setcchar(&character, text.data(), attributes, pair, nullptr);
    for (int copy = 0; copy < (shows ? 1 : width); ++copy) {
        mvwadd_wch(stdscr, point.y, point.x + copy, &character);
    }
}

/// Curses goes row by row, and spends 24 bytes each time that it comes back to the plain style. So where a
/// few plain cells lie among coloured ones, as the menu's figures do beside a step, they are sent first.
void Display::put_changes(const Grid& grid) {
    constexpr std::size_t most_in_a_step = 60;
    std::vector<Point> changes = changes_between(shown_, grid);
    const auto is_plain = [&](Point point) { return grid.at(point).style == Style{}; };
    // A caret would be seen to jump between the two.
    const bool has_caret = shown_.caret() || grid.caret();
    const bool plain_first = colors_ > 0 && !has_caret && changes.size() <= most_in_a_step &&
                             !std::ranges::is_partitioned(changes, is_plain);
    const auto second_batch =
        plain_first ? std::ranges::stable_partition(changes, is_plain).begin() : changes.end();
    for (auto point = changes.begin(); point != changes.end(); ++point) {
        if (point == second_batch) {
            wrefresh(stdscr);
        }
        put(*point, grid.at(*point));
    }
}

void Display::show(Grid grid) {
    if (grid.size() != shown_.size()) {
        werase(stdscr);
        break_long_runs();
        shown_ = Grid(grid.size());
    }
    put_changes(grid);
    shown_ = std::move(grid);
    const std::optional<Point> caret = shown_.caret();
    leaveok(stdscr, !caret);
    if (caret) {
        wmove(stdscr, caret->y, caret->x);
    } else {
        curs_set(0);
    }
    wrefresh(stdscr);
    if (caret) {
        curs_set(1);
    }
}

void Display::repaint(std::optional<Size> size) {
    if (size) {
        resize_term(size->height, size->width);
    }
    clearok(curscr, true);
    shown_ = Grid(Size{});
}

void Display::step_aside() {
    endwin();
}

} // namespace frupal
