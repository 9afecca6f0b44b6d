#include "picture/shapes.hpp"

// With core.h alone, format_to from Clang does not link to a fmt built by GCC.
#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace frupal::picture {
namespace {

constexpr Point east{1, 0};

/// The cell that touches a corner of the grid and lies towards `diagonal` from it.
Point cell_at(Point corner, Point diagonal) {
    return corner + Point{diagonal.x < 0 ? -1 : 0, diagonal.y < 0 ? -1 : 0};
}

/// The new heading, and whether the sorts on the other side round this corner too.
std::pair<Point, bool> turn_at(const Patchwork& patchwork, Point corner, Point heading, std::uint32_t sort) {
    const Point right{-heading.y, heading.x};
    const std::uint32_t ahead_left = patchwork.at(cell_at(corner, heading - right));
    const std::uint32_t ahead_right = patchwork.at(cell_at(corner, heading + right));
    const std::uint32_t beside = patchwork.at(cell_at(corner, heading * -1 - right));
    if (ahead_left == sort && (ahead_right != beside || sort > beside)) {
        return {right * -1, true};
    }
    if (ahead_right == sort) {
        return {heading, false};
    }
    return {right, ahead_right == beside && beside != patchwork.sorts};
}

void advance(std::string& path, Point offset) {
    if (offset != Point{}) {
        fmt::format_to(std::back_inserter(path), "{}{}", offset.x != 0 ? 'h' : 'v', offset.x + offset.y);
    }
}

/// Adds the outline that runs along the top of a cell, with its sort on the right, unless it is `traced`.
void trace(const Patchwork& patchwork, Point first, std::vector<bool>& traced, std::string& path) {
    const std::uint32_t sort = patchwork.at(first);
    if (traced[patchwork.index_of(first)] || patchwork.at(first + Point{0, -1}) == sort) {
        return;
    }
    fmt::format_to(std::back_inserter(path), "M{} {}", 2 * first.x + 1, 2 * first.y);
    Point corner = first;
    Point heading = east;
    int straight = 0;
    do {
        if (heading == east) {
            traced[patchwork.index_of(corner)] = true;
        }
        corner = corner + heading;
        const auto [onward, rounded] = turn_at(patchwork, corner, heading, sort);
        if (onward == heading) {
            straight += 2;
        } else if (rounded) {
            advance(path, heading * std::exchange(straight, 0));
            const Point end = heading + onward;
            fmt::format_to(std::back_inserter(path), "q{} {} {} {}", heading.x, heading.y, end.x, end.y);
        } else {
            advance(path, heading * (std::exchange(straight, 1) + 1));
        }
        heading = onward;
    } while (corner != first || heading != east);
    path += 'z';
}

} // namespace

std::uint32_t Patchwork::at(Point point) const {
    return Rect{0, 0, size.width, size.height}.contains(point) ? cells[index_of(point)]
                                                               : static_cast<std::uint32_t>(sorts);
}

std::vector<std::string> outlines(const Patchwork& patchwork) {
    std::vector<std::string> paths(patchwork.sorts);
    std::vector<bool> traced(patchwork.cells.size());
    for (int y = 0; y < patchwork.size.height; ++y) {
        for (int x = 0; x < patchwork.size.width; ++x) {
            trace(patchwork, {x, y}, traced, paths[patchwork.at({x, y})]);
        }
    }
    return paths;
}

std::vector<std::string> runs(const Patchwork& patchwork, int first_row, int rows) {
    std::vector<std::string> paths(patchwork.sorts);
    std::vector<Point> pens(patchwork.sorts);
    for (int y = first_row; y < std::min(first_row + rows, patchwork.size.height); ++y) {
        for (Point start{0, y}, end = start; start.x < patchwork.size.width; start = end) {
            const std::uint32_t sort = patchwork.at(start);
            while (patchwork.at(end) == sort) {
                ++end.x;
            }
            const Point jump = start - std::exchange(pens[sort], end);
            fmt::format_to(std::back_inserter(paths[sort]), "m{} {}h{}", jump.x, jump.y, end.x - start.x);
        }
    }
    return paths;
}

} // namespace frupal::picture
