#include "picture/svg.hpp"

#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace frupal::picture {

std::string Drawing::at(Point corner) const {
    return fmt::format("<g transform='translate({} {})'>\n{}</g>\n", corner.x, corner.y, svg);
}

void Drawing::add_rows(const Words& rows, Point offset, int pitch, const Font& font) {
    for (const std::string& row : rows) {
        svg += text(offset + Point{0, size.height}, row, font);
        size.height += pitch;
    }
}

int Font::width_of(std::string_view words) const {
    return (columns(printable(words)) * size * 61 + 99) / 100;
}

std::string escaped(std::string_view words) {
    std::string safe = replace_all(printable(words), "&", "&amp;");
    safe = replace_all(replace_all(safe, "<", "&lt;"), ">", "&gt;");
    // These two are valid UTF-8, but not XML.
    return replace_all(replace_all(safe, "\uFFFE", "\uFFFD"), "\uFFFF", "\uFFFD");
}

std::string text(Point at, std::string_view words, const Font& font) {
    static constexpr std::array anchors{"", " text-anchor='middle'", " text-anchor='end'"};
    return fmt::format("<text x='{}' y='{}' font-size='{}' fill='{}'{}{}>{}</text>\n", at.x,
                       at.y + (font.size * 36 + 50) / 100, font.size, font.color.hex(),
                       font.bold ? " font-weight='bold'" : "",
                       anchors.at(static_cast<std::size_t>(font.align)), escaped(words));
}

std::string box(Rect area, int radius, Rgb fill, std::string_view more) {
    return fmt::format("<rect x='{}' y='{}' width='{}' height='{}' rx='{}' fill='{}'{}/>\n", area.x, area.y,
                       area.width, area.height, radius, fill.hex(), more);
}

std::string line(std::span<const Point> points, Rgb color, int width, std::string_view more) {
    std::string path;
    for (const Point point : points) {
        path += fmt::format("{}{} {}", path.empty() ? 'M' : ' ', point.x, point.y);
    }
    return fmt::format("<path d='{}' fill='none'{}{}/>\n", path, stroke(color, width), more);
}

std::string stroke(Rgb color, int width) {
    return fmt::format(" stroke='{}' stroke-width='{}'", color.hex(), width);
}

int degrees_of(Point offset) {
    return static_cast<int>(std::lround(std::atan2(offset.y, offset.x) * 180 / std::numbers::pi));
}

Words wrapped(std::string_view words, int width, std::size_t most) {
    Words lines = wrap(printable(words), width);
    if (lines.size() > most) {
        lines.resize(most);
        lines.back() = clip(lines.back(), width - 1) + "…";
    }
    return lines;
}

std::string list_with_counts(const Words& items) {
    Words runs;
    for (auto first = items.begin(), last = first; first != items.end(); first = last) {
        last = std::find_if(first, items.end(), [&](const std::string& item) { return item != *first; });
        runs.push_back(last - first > 1 ? fmt::format("{} ×{}", *first, last - first) : *first);
    }
    return join(runs, ", ");
}

} // namespace frupal::picture
