// The passes that cover the land.
#include "generate/island.hpp"
#include "generate/noise.hpp"

namespace frupal::generation {
namespace {

/// On a large island a forest is larger too, though not in proportion.
int patch_size(const Island& island, int usual) {
    return usual * (std::max(island.size, island_sizes.usual) + island_sizes.usual) /
           (2 * island_sizes.usual);
}

/// Calls `cover` for the share of the land that suits best, among the bare meadows, with how far into that
/// ground each cell lies: from 0 at its edge to 100.
template <class Suits, class Cover>
void cover_best(Island& island, int share, const Suits& suits, const Cover& cover) {
    constexpr int depth_of_the_thickest = 160;
    std::vector<Point> cells;
    std::vector<int> scores;
    for (const Point cell : island.ground.area()) {
        if (island.ground[cell] == Ground::meadow && !island.things[cell]) {
            cells.push_back(cell);
            scores.push_back(suits(cell));
        }
    }
    const int level = level_for_top(scores, share);
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (scores[index] > level) {
            cover(cells[index], std::min(100, (scores[index] - level) * 100 / depth_of_the_thickest));
        }
    }
}

} // namespace

void soak_swamps(Island& island) {
    const Raster<int> from_fresh_water = steps_from(island.size, [&](Point cell) {
        return island.ground[cell] == Ground::river || island.ground[cell] == Ground::lake;
    });
    const Noise damp(island.dice, patch_size(island, 22), 4);
    cover_best(
        island, island.landscape.swamp_share,
        [&](Point cell) {
            constexpr int seepage = 9;
            const int wetness = 55 * std::max(0, seepage - from_fresh_water[cell]);
            return damp.at(cell) + wetness - island.height[cell] / 6;
        },
        [&](Point cell, int) { island.ground[cell] = Ground::swamp; });
}

void grow_forests(Island& island) {
    const Noise soil(island.dice, patch_size(island, 24), 5);
    const int tree_line = island.dice.between(Island::summit / 3, Island::summit * 2 / 3);
    const auto plant = [&](Point cell) {
        island.things[cell] =
            island.kit.only(island.height[cell] > tree_line ? "upland_tree" : "lowland_tree");
    };
    cover_best(
        island, island.landscape.forest_share,
        [&](Point cell) {
            return soil.at(cell) - std::abs(island.height[cell] - Island::summit * 2 / 5) / 10;
        },
        [&](Point cell, int depth) {
            if (island.dice.percent(25 + depth / 2)) {
                plant(cell);
            }
        });
    for (const Point cell : island.ground.area()) {
        if (island.ground[cell] == Ground::meadow && island.dice.per_mille(5)) {
            plant(cell);
        }
    }
}

void strew_rocks(Island& island) {
    const Noise bedrock(island.dice, patch_size(island, 16), 4);
    cover_best(
        island, island.landscape.rock_share,
        [&](Point cell) { return bedrock.at(cell) + island.height[cell] / 4; },
        [&](Point cell, int depth) {
            if (island.dice.percent(18 + depth / 3)) {
                island.things[cell] = island.random_piece("rocks");
            }
        });
}

} // namespace frupal::generation
