#include "draw/grid.hpp"

#include "platform/unicode.hpp"

#include <algorithm>
#include <ranges>

namespace frupal {

Rect Rect::including(Point point) const {
    if (width == 0) {
        return {point.x, point.y, 1, 1};
    }
    const Point low{std::min(x, point.x), std::min(y, point.y)};
    return {low.x, low.y, std::max(right(), point.x + 1) - low.x, std::max(bottom(), point.y + 1) - low.y};
}

Grid::Grid(Size size)
    : size_{std::max(size.width, 0), std::max(size.height, 0)},
      cells_(static_cast<std::size_t>(size_.width) * static_cast<std::size_t>(size_.height)) {}

// No row starts with a covered cell, so neither neighbour can be in another row.
void Grid::break_wide_character(std::size_t index) {
    if (cells_.at(index).glyph == Cell::covered) {
        cells_[index - 1] = {U' ', cells_[index].style};
    } else if (index + 1 < cells_.size() && cells_[index + 1].glyph == Cell::covered) {
        cells_[index + 1].glyph = U' ';
    }
}

void Grid::put(Point point, const Cell& cell) {
    const std::size_t index = index_of(point);
    break_wide_character(index);
    cells_[index] = cell;
    if (cell.glyph > U'~' && columns(cell.glyph) == 2) {
        break_wide_character(index_of(point + Point{1, 0}));
        cells_[index + 1] = {Cell::covered, cell.style};
    }
}

std::span<Cell> Grid::narrow_run(Point start, int length) {
    if (length <= 0) {
        return {};
    }
    break_wide_character(index_of(start));
    break_wide_character(index_of(start + Point{length - 1, 0}));
    return std::span(cells_).subspan(index_of(start), static_cast<std::size_t>(length));
}

std::optional<Target> Grid::target_at(Point point) const {
    for (const auto& [area, target] : std::views::reverse(targets_)) {
        if (area.contains(point)) {
            const Location* first = std::get_if<Location>(&target);
            const bool is_map = first != nullptr && first->is_cell();
            return is_map ? Location(first->map(), first->point() + point - area.corner()) : target;
        }
    }
    return std::nullopt;
}

std::string Grid::row_text(int y) const {
    std::u32string row;
    for (int x = 0; x < size_.width; ++x) {
        const Cell& cell = at({x, y});
        row += {cell.glyph, cell.marks[0], cell.marks[1]};
    }
    std::erase(row, U'\0');
    return encode_utf8(row);
}

std::string Grid::text() const {
    std::string all;
    for (int y = 0; y < size_.height; ++y) {
        all += row_text(y) + '\n';
    }
    return all;
}

char ascii_for(char32_t glyph) {
    static constexpr std::u32string_view drawn = U"•─│┌┐└┘├┤┬┴┼╱╲█▀▄░·…»►▲▼↑↓←→↗↘↙↖⌂═║╞╡╨╥≡";
    static constexpr std::string_view plain = R"(*-|+++++++++/\#"_...>>^v^v<>/\/\^=|==||=)";
    static_assert(drawn.size() == plain.size());
    if (glyph < 0x80) {
        return static_cast<char>(glyph);
    }
    if (const std::size_t index = drawn.find(glyph); index != std::u32string_view::npos) {
        return plain[index];
    }
    const std::string character = encode_utf8(glyph);
    const std::string bare = fold(character);
    if (bare.size() != 1) {
        return '?';
    }
    return starts_with_capital(character) ? capitalize(bare).front() : bare.front();
}

} // namespace frupal
