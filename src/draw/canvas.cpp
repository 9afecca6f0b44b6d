#include "draw/canvas.hpp"

#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

/// Nearly all that is drawn, and it needs no measuring.
bool is_plain(char32_t glyph) {
    return glyph >= U' ' && glyph <= U'~';
}

int columns_of(const Cell& cell) {
    return is_plain(cell.glyph) ? 1 : is_control(cell.glyph) ? 0 : columns(cell.glyph);
}

} // namespace

Canvas::Canvas(Grid& grid) : grid_(&grid), area_{0, 0, grid.size().width, grid.size().height}, clip_(area_) {}

Canvas Canvas::part(Rect rect) const {
    Canvas inner = *this;
    inner.area_ = {area_.x + rect.x, area_.y + rect.y, rect.width, rect.height};
    inner.clip_.x = std::max(clip_.x, inner.area_.x);
    inner.clip_.y = std::max(clip_.y, inner.area_.y);
    inner.clip_.width = std::min(clip_.right(), inner.area_.right()) - inner.clip_.x;
    inner.clip_.height = std::min(clip_.bottom(), inner.area_.bottom()) - inner.clip_.y;
    return inner;
}

void Canvas::put(Point point, const Cell& cell) const {
    if (!shows(point)) {
        return;
    }
    const int width = columns_of(cell);
    const bool whole = width == 1 || (width == 2 && shows(point + Point{1, 0}));
    grid_->put(point + Point{area_.x, area_.y}, whole ? cell : Cell{U' ', cell.style});
}

void Canvas::fill(Rect rect, const Cell& cell) const {
    // The frame of a large map is mostly out of sight.
    const Rect shown = part(rect).clip_;
    const Cell narrow = columns_of(cell) == 1 ? cell : Cell{U' ', cell.style};
    for (int y = shown.y; y < shown.bottom(); ++y) {
        std::ranges::fill(grid_->narrow_run({shown.x, y}, shown.width), narrow);
    }
}

void Canvas::frame(Rect rect, Style style) const {
    const int right = rect.right() - 1;
    const int bottom = rect.bottom() - 1;
    fill({rect.x, rect.y, rect.width, 1}, {U'─', style});
    fill({rect.x, bottom, rect.width, 1}, {U'─', style});
    fill({rect.x, rect.y, 1, rect.height}, {U'│', style});
    fill({right, rect.y, 1, rect.height}, {U'│', style});
    put({rect.x, rect.y}, {U'┌', style});
    put({right, rect.y}, {U'┐', style});
    put({rect.x, bottom}, {U'└', style});
    put({right, bottom}, {U'┘', style});
}

void Canvas::set_caret(Point point) const {
    if (shows(point)) {
        grid_->set_caret(point + Point{area_.x, area_.y});
    }
}

void Canvas::mark(Point start, int width, const Target& target) const {
    grid_->mark(part({start.x, start.y, width, 1}).clip_, target);
}

void Canvas::frame_map(MapId map, Size extent, Point corner) const {
    frame({-corner.x - 1, -corner.y - 1, extent.width + 2, extent.height + 2}, theme::faint);
    const Rect shown = part({-corner.x, -corner.y, extent.width, extent.height}).clip_;
    if (shown.width > 0 && shown.height > 0) {
        grid_->mark(shown, Location(map, corner + Point{shown.x - area_.x, shown.y - area_.y}));
    }
}

int Canvas::write(Point point, std::string_view text, Style style) const {
    if (std::ranges::all_of(text, [](char byte) { return is_plain(static_cast<unsigned char>(byte)); })) {
        const Rect shown = part({point.x, point.y, count_of(text), 1}).clip_;
        auto index = static_cast<std::size_t>(shown.x - area_.x - point.x);
        for (Cell& cell : grid_->narrow_run({shown.x, shown.y}, shown.height > 0 ? shown.width : 0)) {
            cell = {static_cast<char32_t>(text[index++]), style};
        }
        return point.x + count_of(text);
    }
    std::u32string characters = decode_utf8(text);
    std::ranges::replace_if(characters, is_control, U' ');
    for (std::size_t index = 0; index < characters.size();) {
        Cell cell{characters[index++], style};
        for (std::size_t mark = 0; index < characters.size() && columns(characters[index]) == 0; ++index) {
            if (mark < cell.marks.size()) {
                cell.marks[mark++] = characters[index];
            }
        }
        if (const int width = columns(cell.glyph); width > 0) {
            put(point, cell);
            point.x += width;
        }
    }
    return point.x;
}

int Canvas::write(Point point, const Line& line) const {
    for (const Span& span : line) {
        const int end = write(point, span.text, span.style);
        if (span.target) {
            mark(point, end - point.x, *span.target);
        }
        point.x = end;
    }
    return point.x;
}

void Canvas::write(Point point, const Lines& lines) const {
    for (const Line& line : lines) {
        write({point.x, point.y++}, line);
    }
}

void Canvas::write_centred(int y, const Line& line) const {
    write({std::max((width() - columns(line)) / 2, 0), y}, line);
}

void Canvas::write_centred(int y, const Lines& lines) const {
    for (const Line& line : lines) {
        write_centred(y++, line);
    }
}

} // namespace frupal
