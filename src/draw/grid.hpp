#pragma once

#include "draw/key.hpp"
#include "draw/theme.hpp"
#include "world/location.hpp"

#include <span>
#include <variant>
#include <vector>

namespace frupal {

struct Size {
    int width = 0;
    int height = 0;

    bool operator==(const Size&) const = default;
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    /// The first column and the first row that are outside.
    int right() const { return x + width; }
    int bottom() const { return y + height; }
    Point corner() const { return {x, y}; }
    Size size() const { return {width, height}; }
    bool contains(Point point) const {
        return point.x >= x && point.y >= y && point.x < right() && point.y < bottom();
    }
    /// The least rectangle that holds this one, unless it is empty, and the point.
    Rect including(Point point) const;
};

struct Cell {
    /// Stands in the cell that the wide character to its left covers.
    static constexpr char32_t covered = 0;

    char32_t glyph = U' ';
    Style style;
    /// Combining marks, up to the first 0.
    std::array<char32_t, 2> marks{};

    bool operator==(const Cell&) const = default;
};

/// What a click on a part of a frame stands for: a key, a place, or a command.
using Target = std::variant<Key, Location, std::string>;

/// One frame. It never holds half of a wide character, or a character that steers a terminal.
class Grid {
public:
    explicit Grid(Size size);

    Size size() const { return size_; }
    const Cell& at(Point point) const { return cells_.at(index_of(point)); }
    /// The cell, and for a wide character the next one too, has to be inside.
    void put(Point point, const Cell& cell);
    /// Some cells of a row, which have to be inside, for the caller to fill with characters of one column.
    std::span<Cell> narrow_run(Point start, int length);

    /// Where the terminal's own cursor shows, if anywhere.
    std::optional<Point> caret() const { return caret_; }
    void set_caret(Point point) { caret_ = point; }

    /// A later mark covers an earlier one. A cell of a map is the target at the area's top left corner, and
    /// the rest of the area stands for the map's cells at the same offsets from it.
    void mark(Rect area, Target target) { targets_.emplace_back(area, std::move(target)); }
    std::optional<Target> target_at(Point point) const;

    std::string row_text(int y) const;
    /// The rows, one to a line.
    std::string text() const;

private:
    /// Past the end for a point that is outside.
    std::size_t index_of(Point point) const {
        const bool is_inside = Rect{0, 0, size_.width, size_.height}.contains(point);
        return is_inside ? static_cast<std::size_t>(point.y) * size_.width + point.x : cells_.size();
    }
    void break_wide_character(std::size_t index);

    Size size_;
    std::vector<Cell> cells_;
    std::optional<Point> caret_;
    std::vector<std::pair<Rect, Target>> targets_;
};

/// What stands for a character on a terminal that has only ASCII.
char ascii_for(char32_t glyph);

} // namespace frupal
