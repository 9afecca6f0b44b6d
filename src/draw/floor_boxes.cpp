#include "draw/floor_boxes.hpp"

#include "platform/unicode.hpp"

#include <algorithm>
#include <numeric>

namespace frupal {
namespace {

constexpr int widest_name = 34;
constexpr int widest_folded_name = 24;
/// The hero and a space.
constexpr int hero_columns = 2;

int folded_width(std::string_view first, std::string_view second) {
    return std::max(columns(first), columns(second) + hero_columns);
}

/// The first position to show along one axis: all of the plan if it fits, or else around the focus.
int first_shown(int length, int focus, int shown) {
    return length <= shown ? -(shown - length) / 2 : std::clamp(focus - shown / 2, 0, length - shown);
}

} // namespace

std::pair<std::string_view, std::string_view> fold_name(std::string_view name) {
    std::pair<std::string_view, std::string_view> best{name, {}};
    int least = std::numeric_limits<int>::max();
    // A break further on would leave a first line that is too long in any case.
    constexpr std::size_t most_bytes = 4 * std::size_t{widest_name};
    for (std::size_t space = name.find(' '); space < most_bytes; space = name.find(' ', space + 1)) {
        const std::pair lines{name.substr(0, space), name.substr(space + 1)};
        if (const int width = folded_width(lines.first, lines.second); width < least) {
            least = width;
            best = lines;
        }
    }
    return best;
}

NameWidths::NameWidths(int columns, bool is_section) {
    // Enough for the marks that stand in a wall.
    const int least = is_section ? 7 : 8;
    for (std::vector<int>& widths : widths_) {
        widths.assign(static_cast<std::size_t>(columns) + 1, least);
        widths.front() = 0;
    }
}

void NameWidths::add(int column, std::string_view name) {
    int& whole = widths_[0][column + 1];
    int& folded = widths_[1][column + 1];
    const int width = columns(name);
    whole = std::max(whole, std::min(width, widest_name));
    if (width > folded) {
        const auto [first, second] = fold_name(name);
        folded = std::max(folded, std::min({width, folded_width(first, second), widest_folded_name}));
    }
}

void NameWidths::sum_up() {
    for (std::vector<int>& widths : widths_) {
        std::partial_sum(widths.begin(), widths.end(), widths.begin());
    }
}

RoomBoxes::RoomBoxes(const NameWidths& names, Rect spots, bool is_section, Size canvas, Point focus)
    : names_(names), spots_(spots), between_(is_section ? 1 : 3), padding_(is_section ? 2 : 3) {
    // The two outer walls, less what lies between two rooms.
    const int rim = 2 - between_;
    constexpr int tall_canvas = 14;
    inside_rows_ = is_section ? std::clamp((canvas.height - 1) / std::max(spots.height, 3) - 1, 2, 4)
                              : (canvas.height >= tall_canvas ? 2 : 1);
    folded_ = inside_rows_ > 1 && left_of(spots.width) + rim > canvas.width;
    if (is_section) {
        padding_ = std::clamp((canvas.width - least_size(names, spots).width) / spots.width, 0, padding_);
    }
    const int pitch = inside_rows_ + between_;
    const Point at = focus - spots.corner();
    corner_ = {
        first_shown(left_of(spots.width) + rim, (left_of(at.x) + left_of(at.x + 1) + rim) / 2, canvas.width),
        first_shown(spots.height * pitch + rim, at.y * pitch + (pitch + rim) / 2, canvas.height)};
    int first = at.x;
    while (first > 0 && left_of(first) >= corner_.x) {
        --first;
    }
    int last = at.x;
    while (last + 1 < spots.width && left_of(last + 1) < corner_.x + canvas.width) {
        ++last;
    }
    const int top = std::max(corner_.y - 1, 0) / pitch;
    const int bottom = std::min((corner_.y + canvas.height) / pitch + 1, spots.height);
    in_sight_ = {spots.x + first, spots.y + top, last - first + 1, bottom - top};
}

Size RoomBoxes::least_size(const NameWidths& names, Rect spots) {
    return {names.before(spots.width, true) + spots.width + 1, spots.height * 3 + 1};
}

Rect RoomBoxes::box(Point spot) const {
    const Point at = spot - spots_.corner();
    return {left_of(at.x) - corner_.x, at.y * (inside_rows_ + between_) - corner_.y,
            left_of(at.x + 1) - left_of(at.x) - between_ + 2, inside_rows_ + 2};
}

} // namespace frupal
