#include "edit/shapes.hpp"

#include <algorithm>

namespace frupal::edit {

std::vector<Point> line_between(Point from, Point to) {
    const Point length{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    std::vector<Point> cells{from};
    for (Point done; done != length;) {
        const bool goes_across = (2 * done.x + 1) * length.y < (2 * done.y + 1) * length.x;
        done = done + (goes_across ? Point{1, 0} : Point{0, 1});
        cells.push_back(from + Point{to.x < from.x ? -done.x : done.x, to.y < from.y ? -done.y : done.y});
    }
    return cells;
}

std::vector<Point> rectangle_between(Point corner, Point opposite_corner) {
    std::vector<Point> cells;
    for (int y = std::min(corner.y, opposite_corner.y); y <= std::max(corner.y, opposite_corner.y); ++y) {
        for (int x = std::min(corner.x, opposite_corner.x); x <= std::max(corner.x, opposite_corner.x); ++x) {
            cells.push_back({x, y});
        }
    }
    return cells;
}

std::vector<Point> outline_between(Point corner, Point opposite_corner) {
    const auto [west, east] = std::minmax(corner.x, opposite_corner.x);
    std::vector<Point> cells;
    for (int y = std::min(corner.y, opposite_corner.y); y <= std::max(corner.y, opposite_corner.y); ++y) {
        const int stride = y == corner.y || y == opposite_corner.y ? 1 : std::max(east - west, 1);
        for (int x = west; x <= east; x += stride) {
            cells.push_back({x, y});
        }
    }
    return cells;
}

std::vector<Point> patch_around(const Map& map, Point cell) {
    std::vector<bool> is_taken(map.tiles.size());
    is_taken[map.index_of(cell)] = true;
    std::vector<Point> cells{cell};
    for (std::size_t next = 0; next < cells.size(); ++next) {
        for (const Direction direction : straight_directions) {
            const Point other = cells[next] + offset_of(direction);
            if (map.contains(other) && !is_taken[map.index_of(other)] &&
                map.terrain_at(other) == map.terrain_at(cell)) {
                is_taken[map.index_of(other)] = true;
                cells.push_back(other);
            }
        }
    }
    return cells;
}

} // namespace frupal::edit
