// The passes that bring fresh water.
#include "generate/island.hpp"
#include "generate/noise.hpp"
#include "platform/shortest_path.hpp"

namespace frupal::generation {
namespace {

/// For each cell of land, `from` is the next cell on its water's way to the sea.
using Drainage = Raster<PathLabel<Point, int>>;

/// Priority flood: the sea is let in from the coast, lowest cell first, so water finds the lowest pass out of
/// any hollow.
Drainage find_drainage(Island& island) {
    const Noise meander(island.dice, 14, 5);
    Drainage drainage(island.size);
    std::vector<std::pair<Point, int>> sea;
    for (const Point cell : drainage.area()) {
        if (island.ground[cell] == Ground::sea) {
            sea.emplace_back(cell, -unreached);
        }
    }
    const auto flood_around = [&](Point from, int, const auto& reach) {
        for (const Point to : Area::around(from, 1)) {
            if (drainage.contains(to) && !drainage[to].cost) {
                const int bed = island.ground[to] == Ground::lake ? 0 : island.height[to];
                reach(to, bed * island.size / island_sizes.usual + 4 * meander.at(to));
            }
        }
        return true;
    };
    search_paths(
        sea, [&](Point cell) -> auto& { return drainage[cell]; }, by_cost_then_row, flood_around);
    return drainage;
}

/// From a spring to the sea or another river, through any lakes.
std::vector<Point> course_from(const Island& island, const Drainage& drainage, Point spring) {
    std::vector<Point> course;
    for (Point cell = spring; island.ground[cell] != Ground::sea && island.ground[cell] != Ground::river;
         cell = drainage[cell].from) {
        course.push_back(cell);
        // Water that only touched at the corners could be neither sailed nor stepped over.
        if (const Point step = drainage[cell].from - cell; walking_distance(step) == 2) {
            const Point corner = cell + (cell.y % 2 == 0 ? Point{step.x, 0} : Point{0, step.y});
            if (island.ground[corner] == Ground::sea || island.ground[corner] == Ground::river) {
                break;
            }
            course.push_back(corner);
        }
    }
    return course;
}

void carve(Island& island, const std::vector<Point>& course, std::vector<Point>& fords) {
    constexpr int steps_to_widen = 28;
    constexpr int steps_between_fords = 17;
    int steps = 0;
    for (const Point cell : course) {
        const int width = std::min(1 + ++steps / steps_to_widen, island.size > 256 ? 3 : 2);
        for (const Point wet : Area{cell, width, width}) {
            if (island.ground.contains(wet) && island.ground[wet] == Ground::meadow) {
                island.ground[wet] = Ground::river;
            }
        }
        if (steps % steps_between_fords == 0) {
            fords.push_back(cell);
        }
    }
}

/// A ford is a strip of swamp straight across, where the banks are close.
void make_ford(Island& island, Point cell) {
    constexpr std::size_t longest = 3;
    for (const Point across : {Point{1, 0}, Point{0, 1}}) {
        std::vector<Point> strip{cell};
        bool has_banks = island.ground[cell] == Ground::river;
        for (const Point step : {across, across * -1}) {
            Point next = cell + step;
            for (; island.ground[next] == Ground::river; next = next + step) {
                strip.push_back(next);
            }
            has_banks = has_banks && is_walkable(island.ground[next]);
        }
        if (has_banks && strip.size() <= longest) {
            std::ranges::for_each(strip, [&](Point wet) { island.ground[wet] = Ground::swamp; });
            return;
        }
    }
}

} // namespace

void fill_lakes(Island& island) {
    Dice& dice = island.dice;
    const Raster<int> inland =
        steps_from(island.size, [&](Point cell) { return is_water(island.ground[cell]); });
    const Noise shore(dice, 9, 3);
    // A large island has larger lakes rather than only more of them.
    const int wanted = island.landscape.lakes * island.size / island_sizes.usual * (1 + island.size / 400);
    for (int made = 0, tries = 0; made < wanted && tries < 40 * wanted; ++tries) {
        const Point centre = dice.within(inland.area());
        const Point radii{dice.between(3, 5 + island.size / 40), dice.between(3, 4 + island.size / 40)};
        const int reach = std::max(radii.x, radii.y);
        if (inland[centre] < 2 * reach + 2 || is_water(island.ground[centre])) {
            continue;
        }
        for (const Point cell : Area::around(centre, reach + reach / 2)) {
            const Point offset = cell - centre;
            const int depth = 550 - 550 * offset.x * offset.x / (radii.x * radii.x) -
                              550 * offset.y * offset.y / (radii.y * radii.y) + shore.at(cell);
            if (depth > 0 && inland[cell] > 3) {
                island.ground[cell] = Ground::lake;
            }
        }
        ++made;
    }
}

void run_rivers(Island& island) {
    constexpr int springs_compared = 14;
    const Drainage drainage = find_drainage(island);
    const int wanted =
        std::max(1, island.landscape.rivers * island.size / island_sizes.usual * (1 + island.size / 200));
    const int room = std::min(island.size / 16, 7);
    std::vector<Point> fords;
    for (int river = 0; river < wanted; ++river) {
        std::vector<Point> longest;
        for (int compared = 0, tries = 0; compared < springs_compared && tries < 40 * springs_compared;
             ++tries) {
            const Point spring = island.dice.within(drainage.area().grown(-room));
            if (island.height[spring] > Island::summit * 2 / 5 &&
                Area::around(spring, room).all([&](Point cell) { return !is_water(island.ground[cell]); })) {
                std::vector<Point> course = course_from(island, drainage, spring);
                if (course.size() > longest.size()) {
                    longest = std::move(course);
                }
                ++compared;
            }
        }
        carve(island, longest, fords);
    }
    for (const Point ford : fords) {
        make_ford(island, ford);
    }
}

} // namespace frupal::generation
