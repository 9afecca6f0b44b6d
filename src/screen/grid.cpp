#include "screen/grid.hpp"

#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {

Grid::Grid(Size size)
    : size_{std::max(size.width, 0), std::max(size.height, 0)},
      cells_(static_cast<std::size_t>(size_.width) * static_cast<std::size_t>(size_.height)) {}

std::size_t Grid::index_of(Point point) const {
    if (!Rect{0, 0, size_.width, size_.height}.contains(point)) {
        return cells_.size();
    }
    return static_cast<std::size_t>(point.y) * static_cast<std::size_t>(size_.width) +
           static_cast<std::size_t>(point.x);
}

void Grid::break_wide_character(Point point) {
    const std::size_t index = index_of(point);
    if (cells_.at(index).glyph == Cell::covered) {
        cells_[index - 1] = {U' ', cells_[index].style};
    } else if (point.x + 1 < size_.width && cells_[index + 1].glyph == Cell::covered) {
        cells_[index + 1].glyph = U' ';
    }
}

void Grid::put(Point point, const Cell& cell) {
    break_wide_character(point);
    cells_[index_of(point)] = cell;
    if (columns(cell.glyph) == 2) {
        const Point next = point + Point{1, 0};
        break_wide_character(next);
        cells_[index_of(next)] = {Cell::covered, cell.style};
    }
}

std::optional<Target> Grid::target_at(Point point) const {
    const auto found = std::find_if(targets_.rbegin(), targets_.rend(),
                                    [&](const auto& marked) { return marked.first.contains(point); });
    return found == targets_.rend() ? std::nullopt : std::optional(found->second);
}

std::string Grid::row_text(int y) const {
    std::u32string row;
    for (int x = 0; x < size_.width; ++x) {
        const Cell& cell = at({x, y});
        for (const char32_t character : {cell.glyph, cell.marks[0], cell.marks[1]}) {
            if (character != 0) {
                row += character;
            }
        }
    }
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
    static constexpr std::u32string_view drawn = U"─│┌┐└┘├┤┬┴┼╱╲█▀▄░·…»►▲▼↑↓←→↗↘↙↖⌂";
    static constexpr std::string_view plain = R"(-|+++++++++/\#"_...>>^v^v<>/\/\^)";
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
