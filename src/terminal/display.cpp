#include "terminal/display.hpp"

#include "draw/rgb.hpp"
#include "platform/system.hpp"
#include "terminal/console.hpp"
#include "terminal/curses.hpp"

#include <algorithm>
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
    if (os::variable("NO_COLOR")) {
        return;
    }
    if (const int colors = Console::ansi_colors(); colors >= 256) {
        encoder_.emplace(
            FrameEncoder::Abilities{.direct_color = colors > 256, .italics = slant() == A_ITALIC});
        leaveok(stdscr, true);
    } else if (has_colors() && start_color() == OK) {
        colors_ = COLORS >= 16 && COLOR_PAIRS >= 256      ? 16
                  : COLORS >= bright && COLOR_PAIRS >= 64 ? bright
                                                          : 0;
    }
}

Display::~Display() {
    step_aside();
}

ColorDepth Display::depth() const {
    return encoder_ ? ColorDepth::shades : colors_ > 0 ? ColorDepth::named : ColorDepth::none;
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
    const std::u32string characters = shown_characters(cell);
    // A wide character that cannot be shown has a stand-in for each column.
    const bool has_accents = characters.front() == cell.glyph;
    const std::wstring text(characters.begin(), has_accents ? characters.end() : characters.begin() + 1);
    cchar_t character{};
    setcchar(&character, text.c_str(), attributes, pair, nullptr);
    for (int copy = 0; copy < (has_accents ? 1 : static_cast<int>(characters.size())); ++copy) {
        mvwadd_wch(stdscr, point.y, point.x + copy, &character);
    }
}

void Display::show(Grid grid) {
    const std::optional<Point> caret = grid.caret();
    const bool is_new = grid.size() != shown_.size();
    if (is_new) {
        werase(stdscr);
        break_long_runs();
    }
    if (!caret) {
        curs_set(0);
    }
    if (encoder_) {
        // Curses takes the terminal and clears it, and from then on holds a blank window that it never sends.
        if (is_new) {
            wrefresh(stdscr);
        }
        Console::send_ansi(encoder_->encode(shown_, grid));
    } else {
        for (const Point point : changes_between(shown_, grid)) {
            put(point, grid.at(point));
        }
        leaveok(stdscr, !caret);
        if (caret) {
            wmove(stdscr, caret->y, caret->x);
        }
        wrefresh(stdscr);
    }
    if (caret) {
        curs_set(1);
    }
    shown_ = std::move(grid);
}

void Display::repaint(std::optional<Size> size) {
    if (size) {
        resize_term(size->height, size->width);
    }
    clearok(curscr, true);
    shown_ = Grid(Size{});
}

void Display::step_aside() {
    if (encoder_) {
        // The style and the position that curses takes the terminal to have.
        Console::send_ansi("\x1b[m\x1b[H");
    }
    endwin();
}

} // namespace frupal
