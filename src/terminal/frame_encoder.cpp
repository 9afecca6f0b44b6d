#include "terminal/frame_encoder.hpp"

#include "platform/unicode.hpp"
#include "terminal/console.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

namespace frupal {
namespace {

constexpr char32_t light_shade = U'░';

bool is_ascii(const Cell& cell) {
    return cell.glyph >= U' ' && cell.glyph <= U'~' && cell.marks[0] == 0;
}

/// `base` is 30 for ink and 40 for paper.
void append_color(std::string& bytes, int color, int base) {
    const auto out = std::back_inserter(bytes);
    if (color < 16) {
        fmt::format_to(out, "{};", color < 8 ? base + color : base + 52 + color);
    } else if (color < 256) {
        fmt::format_to(out, "{};5;{};", base + 8, color);
    } else {
        const Rgb rgb = rgb_of(static_cast<Color>(color));
        fmt::format_to(out, "{};2;{};{};{};", base + 8, rgb.red(), rgb.green(), rgb.blue());
    }
}

std::string relative_move(int distance, char back, char forward) {
    const char letter = distance < 0 ? back : forward;
    return distance == 0             ? ""
           : std::abs(distance) == 1 ? (letter == 'D' ? "\b" : std::string{'\x1b', '[', letter})
                                     : "\x1b[" + std::to_string(std::abs(distance)) + letter;
}

} // namespace

std::u32string shown_characters(const Cell& cell) {
    // Where the terminal would measure a character otherwise, the rest of the row would shift.
    if (const int width = columns(cell.glyph); Console::width_of(cell.glyph) != width) {
        std::u32string stand_in(static_cast<std::size_t>(width),
                                static_cast<char32_t>(ascii_for(cell.glyph)));
        return stand_in;
    }
    std::u32string text{cell.glyph};
    std::ranges::copy_if(cell.marks, std::back_inserter(text),
                         [](char32_t mark) { return mark != 0 && Console::width_of(mark) == 0; });
    return text;
}

std::vector<Point> changes_between(const Grid& shown, const Grid& grid) {
    std::vector<Point> changes;
    static_assert(std::has_unique_object_representations_v<Cell>);
    const bool is_new = shown.size() != grid.size();
    const auto width = static_cast<std::size_t>(grid.size().width);
    for (int y = 0; y < grid.size().height && width > 0; ++y) {
        const std::span now(&grid.at({0, y}), width);
        const std::span before = is_new ? now : std::span(&shown.at({0, y}), width);
        // Most rows are as they were.
        if (!is_new && std::memcmp(now.data(), before.data(), now.size_bytes()) == 0) {
            continue;
        }
        for (std::size_t x = 0; x < width; ++x) {
            if ((is_new || std::memcmp(&now[x], &before[x], sizeof(Cell)) != 0) &&
                now[x].glyph != Cell::covered) {
                changes.push_back({static_cast<int>(x), y});
            }
        }
    }
    return changes;
}

FrameEncoder::FrameEncoder(Abilities abilities)
    : abilities_(abilities), stipples_(!abilities.direct_color && Console::width_of(light_shade) == 1) {}

std::string FrameEncoder::encode(const Grid& shown, const Grid& grid) {
    constexpr std::size_t budget = 400;
    const std::vector<Point> changes = changes_between(shown, grid);
    const Pen before = pen_;
    write_changes(shown, grid, changes, Finish::full);
    if (bytes_.size() < budget || bytes_.size() > budget * 3 / 2) {
        return bytes_;
    }
    std::string full = bytes_;
    const Pen after = pen_;
    for (const Finish finish : {Finish::without_shades, Finish::plain}) {
        pen_ = before;
        write_changes(shown, grid, changes, finish);
        if (bytes_.size() < budget) {
            return bytes_;
        }
    }
    pen_ = after;
    return full;
}

void FrameEncoder::write_changes(const Grid& shown, const Grid& grid, const std::vector<Point>& changes,
                                 Finish finish) {
    bytes_.clear();
    const bool is_new = shown.size() != grid.size();
    if (is_new) {
        // Every cell is to have both colours, even a blank.
        bytes_ = "\x1b[0;37m";
        pen_ = {.ink = static_cast<int>(Color::white)};
    }
    cursor_.reset();
    std::vector<Stroke> strokes;
    for (const Point point : changes) {
        const Stroke stroke = stroke_at(grid, point, finish);
        const Cell& cell = grid.at(point);
        if (is_new || shown.at(point).glyph != cell.glyph || shown.at(point).marks != cell.marks ||
            stroke_at(shown, point).pen != stroke.pen) {
            strokes.push_back(stroke);
        }
    }
    // A move is shorter than a colour, so the few scattered cells of a step go colour by colour.
    constexpr int most_in_a_step = 64;
    if (std::ranges::count_if(strokes, [](const Stroke& one) { return one.pen.paper != 0; }) <=
        most_in_a_step) {
        std::ranges::stable_sort(strokes, {}, [](const Stroke& one) {
            return std::pair(one.pen.paper, one.pen.paper == 0 ? 0 : one.pen.ink);
        });
    }
    for (const Stroke& stroke : strokes) {
        const Cell& cell = grid.at(stroke.point);
        move_to(stroke.point, grid);
        take_up(stroke.pen);
        if (stroke.stand_in != 0) {
            bytes_ += encode_utf8(stroke.stand_in);
        } else if (is_ascii(cell)) {
            bytes_ += static_cast<char>(cell.glyph);
        } else {
            bytes_ += encode_utf8(shown_characters(cell));
        }
        // Terminals differ on where the cursor is after the last column, or after a wide character.
        const Point next = stroke.point + Point{1, 0};
        const bool is_known = next.x < grid.size().width && grid.at(next).glyph != Cell::covered;
        cursor_ = is_known ? std::optional(next) : std::nullopt;
    }
    if (const std::optional<Point> caret = grid.caret()) {
        move_to(*caret, grid);
    }
}

FrameEncoder::Stroke FrameEncoder::stroke_at(const Grid& grid, Point point, Finish finish) {
    const Cell& cell = grid.at(point);
    const Style& style = cell.style;
    const auto is_as_given = [&](Color color) { return is_named(color) || abilities_.direct_color; };
    const bool is_shaded = style.detail == Detail::shade && finish == Finish::full;
    const Color paper = is_shaded && abilities_.direct_color ? style.background : style.ground();
    Stroke stroke{point,
                  {.paper = is_as_given(paper) ? static_cast<int>(paper) : colors_.nearest(rgb_of(paper))}};
    if (style.detail == Detail::texture && finish == Finish::plain) {
        stroke.stand_in = U' ';
    } else if (cell.glyph != U' ' || cell.marks[0] != 0 || style.reverse || style.italic) {
        const int ink = is_as_given(style.color) ? static_cast<int>(style.color)
                                                 : colors_.nearest_ink(rgb_of(style.color), rgb_of(paper));
        stroke.pen = {ink, stroke.pen.paper, style.bold, style.reverse, style.italic};
    } else if (is_shaded && stipples_) {
        stroke.pen.ink = colors_.stipple(rgb_of(paper), rgb_of(style.background));
        stroke.stand_in = light_shade;
    }
    return stroke;
}

void FrameEncoder::move_to(Point point, const Grid& grid) {
    if (cursor_ == point) {
        return;
    }
    std::string move = "\x1b[" + std::to_string(point.y + 1) + ';' + std::to_string(point.x + 1) + 'H';
    if (cursor_) {
        const Point way = point - *cursor_;
        std::string nearby = relative_move(way.y, 'A', 'B') + relative_move(way.x, 'D', 'C');
        // Writing a few cells again is shorter than passing over them.
        std::string again;
        for (Point gap = *cursor_; way.y == 0 && way.x <= 3 && gap.x < point.x; ++gap.x) {
            const Pen pen = stroke_at(grid, gap).pen;
            const bool fits =
                pen == pen_ || (pen == Pen{.paper = pen_.paper} && !pen_.reverse && !pen_.italic);
            if (fits && is_ascii(grid.at(gap)) && grid.at(gap).style.detail == Detail::none) {
                again += static_cast<char>(grid.at(gap).glyph);
            }
        }
        nearby = way.x > 0 && std::ssize(again) == way.x ? again : nearby;
        move = nearby.size() < move.size() ? nearby : move;
    }
    bytes_ += move;
    cursor_ = point;
}

void FrameEncoder::take_up(const Pen& pen) {
    const bool is_blank = pen.ink == Pen::any;
    const Pen wanted{is_blank ? pen_.ink : pen.ink, pen.paper, is_blank ? pen_.bold : pen.bold, pen.reverse,
                     pen.italic};
    if (wanted == pen_) {
        return;
    }
    bytes_ += "\x1b[";
    bytes_ += wanted.bold == pen_.bold ? "" : wanted.bold ? "1;" : "22;";
    bytes_ += wanted.reverse == pen_.reverse ? "" : wanted.reverse ? "7;" : "27;";
    if (wanted.italic != pen_.italic) {
        bytes_.append(wanted.italic ? "" : "2").append(abilities_.italics ? "3;" : "4;");
    }
    if (wanted.ink != pen_.ink) {
        append_color(bytes_, wanted.ink, 30);
    }
    if (wanted.paper != pen_.paper) {
        append_color(bytes_, wanted.paper, 40);
    }
    bytes_.back() = 'm';
    pen_ = wanted;
}

} // namespace frupal
