// The paths are read back, to see that they cover exactly the cells that they should.
#include "picture/shapes.hpp"

#include <doctest/doctest.h>

#include <random>
#include <sstream>

namespace frupal::picture {
namespace {

Patchwork random_patchwork(std::mt19937& random) {
    Patchwork patchwork;
    patchwork.size.width = static_cast<int>(1 + random() % 8);
    patchwork.size.height = static_cast<int>(1 + random() % 8);
    patchwork.sorts = 1 + random() % 4;
    for (int cell = 0; cell < patchwork.size.width * patchwork.size.height; ++cell) {
        patchwork.cells.push_back(static_cast<std::uint32_t>(random() % patchwork.sorts));
    }
    return patchwork;
}

using Edge = std::pair<Point, Point>;

/// A rounded corner counts as the straight line across it.
std::vector<Edge> edges_of(const std::string& path) {
    std::istringstream in(path);
    std::vector<Edge> edges;
    Point first;
    Point pen;
    for (char command = 0; in >> command;) {
        Point step;
        switch (command) {
        case 'M':
            in >> first.x >> first.y;
            pen = first;
            continue;
        case 'm':
            in >> step.x >> step.y;
            pen = pen + step;
            continue;
        case 'h': in >> step.x; break;
        case 'v': in >> step.y; break;
        case 'q': in >> step.x >> step.y >> step.x >> step.y; break;
        default: step = first - pen;
        }
        edges.emplace_back(pen, pen + step);
        pen = pen + step;
    }
    return edges;
}

int winding_around(const std::vector<Edge>& edges, double x, double y) {
    int winding = 0;
    for (const auto& [from, to] : edges) {
        if ((from.y < y) != (to.y < y) && from.x + (y - from.y) * (to.x - from.x) / (to.y - from.y) > x) {
            winding += to.y > from.y ? 1 : -1;
        }
    }
    return winding;
}

TEST_CASE("outlines hold their own cells, and fit together at every corner") {
    std::mt19937 random(1);
    for (int round = 0; round < 60; ++round) {
        const Patchwork patchwork = random_patchwork(random);
        std::vector<std::vector<Edge>> shapes;
        for (const std::string& path : outlines(patchwork)) {
            shapes.push_back(edges_of(path));
        }
        int faults = 0;
        for (int y = 0; y < patchwork.size.height; ++y) {
            for (int x = 0; x < patchwork.size.width; ++x) {
                faults += winding_around(shapes[patchwork.at({x, y})], 2 * x + 1.1, 2 * y + 1.1) != 1 ? 1 : 0;
                for (const Point corner : {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{1, 1}}) {
                    int covers = 0;
                    for (const std::vector<Edge>& shape : shapes) {
                        covers += std::abs(winding_around(shape, 2 * x + 0.1 + 1.8 * corner.x,
                                                          2 * y + 0.1 + 1.8 * corner.y));
                    }
                    faults += covers != 1 ? 1 : 0;
                }
            }
        }
        CHECK_MESSAGE(faults == 0, "round ", round);
    }
}

TEST_CASE("runs cover each cell once with its own sort") {
    std::mt19937 random(2);
    for (int round = 0; round < 60; ++round) {
        const Patchwork patchwork = random_patchwork(random);
        std::vector<std::uint32_t> painted(patchwork.cells.size());
        for (const int first_row : {0, 3, 6}) {
            const std::vector<std::string> paths = runs(patchwork, first_row, 3);
            for (std::uint32_t sort = 0; sort < paths.size(); ++sort) {
                for (const auto& [from, to] : edges_of(paths[sort])) {
                    for (int x = from.x; x < to.x; ++x) {
                        painted.at(from.y * patchwork.size.width + x) += 1000 + sort;
                    }
                }
            }
        }
        for (std::uint32_t& cell : painted) {
            cell -= 1000;
        }
        CHECK_MESSAGE(painted == patchwork.cells, "round ", round);
    }
}

} // namespace
} // namespace frupal::picture
