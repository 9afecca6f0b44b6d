#pragma once

#include "world/direction.hpp"

#include <algorithm>
#include <vector>

namespace frupal::generation {

/// A rectangle of cells, which a loop goes through in reading order.
struct Area {
    Point corner;
    int width = 0;
    int height = 0;

    static Area centred(Point centre, Point size) {
        return {centre - Point{size.x / 2, size.y / 2}, size.x, size.y};
    }
    static Area around(Point centre, int reach) { return Area{centre, 1, 1}.grown(reach); }

    Point centre() const { return corner + Point{width / 2, height / 2}; }
    Area grown(int by) const { return {corner - Point{by, by}, width + 2 * by, height + 2 * by}; }

    bool contains(Point point) const {
        return point.x >= corner.x && point.y >= corner.y && point.x < corner.x + width &&
               point.y < corner.y + height;
    }
    bool has_on_edge(Point point) const { return contains(point) && !grown(-1).contains(point); }

    struct Cursor {
        Point point;
        int left;
        int right;

        Point operator*() const { return point; }
        bool operator==(const Cursor& other) const { return point == other.point; }
        void operator++() { point = point.x == right ? Point{left, point.y + 1} : point + Point{1, 0}; }
    };

    Cursor begin() const { return {corner, corner.x, corner.x + width - 1}; }
    Cursor end() const { return {corner + Point{0, width > 0 ? std::max(height, 0) : 0}, 0, 0}; }

    template <class Test>
    bool all(const Test& test) const {
        Cursor cursor = begin();
        while (cursor != end() && test(*cursor)) {
            ++cursor;
        }
        return cursor == end();
    }
};

/// A value for each cell of a square map.
template <class Cell>
class Raster {
public:
    explicit Raster(int size, Cell fill = {})
        : size_(size), cells_(static_cast<std::size_t>(size) * size, fill) {}

    int size() const { return size_; }
    Area area() const { return {{}, size_, size_}; }
    bool contains(Point point) const { return area().contains(point); }

    Cell& operator[](Point point) { return cells_[index_of(point)]; }
    const Cell& operator[](Point point) const { return cells_[index_of(point)]; }

private:
    std::size_t index_of(Point point) const { return static_cast<std::size_t>(point.y) * size_ + point.x; }

    int size_ = 0;
    std::vector<Cell> cells_;
};

/// To the north, east, south and west.
inline constexpr std::array<Point, 4> straight_steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

/// The priority for a path search over a raster. Ties go in reading order.
inline constexpr auto by_cost_then_row = [](Point cell, int cost) {
    return std::array{cost, cell.y, cell.x};
};

inline constexpr int unreached = 1 << 30;
inline constexpr auto anywhere = [](Point) { return true; };

/// The steps to each cell from the nearest source, through cells that can be entered.
template <class IsSource, class CanEnter = decltype(anywhere)>
Raster<int> steps_from(int size, const IsSource& is_source, const CanEnter& can_enter = anywhere) {
    Raster<int> steps(size, unreached);
    std::vector<Point> queue;
    for (const Point point : steps.area()) {
        if (is_source(point)) {
            steps[point] = 0;
            queue.push_back(point);
        }
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Point from = queue[next];
        for (const Point step : straight_steps) {
            if (const Point to = from + step; steps.contains(to) && steps[to] == unreached && can_enter(to)) {
                steps[to] = steps[from] + 1;
                queue.push_back(to);
            }
        }
    }
    return steps;
}

/// The value that about `percent` of the values are above.
inline int level_for_top(std::vector<int> values, int percent) {
    if (values.empty()) {
        return 0;
    }
    const auto level = values.begin() + (std::ssize(values) - 1) * (100 - percent) / 100;
    std::nth_element(values.begin(), level, values.end());
    return *level;
}

} // namespace frupal::generation
