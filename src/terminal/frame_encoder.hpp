#pragma once

#include "draw/grid.hpp"
#include "terminal/xterm_colors.hpp"

namespace frupal {

/// What a terminal can show of a cell: its character and accents, or ASCII for each column that it takes.
std::u32string shown_characters(const Cell& cell);

/// The cells that differ, in reading order; all of them if the sizes do.
std::vector<Point> changes_between(const Grid& shown, const Grid& grid);

/// Puts frames into ANSI sequences, for terminals with 256 colours or more. Curses needs a numbered pair for
/// each two colours and sends both at every change, which takes a step over a shaded map past 400 bytes.
class FrameEncoder {
public:
    struct Abilities {
        bool direct_color = false;
        bool italics = false;
    };

    explicit FrameEncoder(Abilities abilities);

    /// What turns `shown` into `grid`, and leaves the terminal's cursor at the caret. It leaves out details
    /// if that brings a step under 400 bytes.
    std::string encode(const Grid& shown, const Grid& grid);

private:
    /// A colour is a number in the terminal's palette, or an exact Color.
    struct Pen {
        /// For the ink of a blank, and for whatever is not known of the terminal.
        static constexpr int any = -1;

        int ink = any;
        int paper = any;
        bool bold = false;
        bool reverse = false;
        bool italic = false;

        bool operator==(const Pen&) const = default;
    };

    struct Stroke {
        Point point;
        Pen pen;
        /// What to write in place of the cell's own characters, if not 0.
        char32_t stand_in = 0;
    };

    /// How much of the cells' Detail is sent.
    enum class Finish : std::uint8_t { full, without_shades, plain };

    void write_changes(const Grid& shown, const Grid& grid, const std::vector<Point>& changes, Finish finish);
    Stroke stroke_at(const Grid& grid, Point point, Finish finish = Finish::full);
    void move_to(Point point, const Grid& grid);
    void take_up(const Pen& pen);

    Abilities abilities_;
    bool stipples_;
    XtermColors colors_;
    std::string bytes_;
    /// The terminal's state.
    Pen pen_;
    std::optional<Point> cursor_;
};

} // namespace frupal
