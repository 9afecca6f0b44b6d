// The passes that leave things for a wanderer to find.
#include "generate/island.hpp"

namespace frupal::generation {
namespace {

/// Calls `choose` for about `count` cells in each 10,000 of the open country.
template <class Choose>
void scatter(Island& island, int count, const Choose& choose) {
    // One draw for each square of a grid spreads them more evenly than chance would, so no way is barren.
    int side = 1;
    while ((side + 1) * (side + 1) * count <= 10'000) {
        ++side;
    }
    const int squares = (island.size + side - 1) / side;
    for (const Point square : Area{{}, squares, squares}) {
        const Point cell = island.dice.within({square * side, side, side});
        if (island.dice.between(1, 10'000) <= side * side * count && island.ground.contains(cell) &&
            is_walkable(island.ground[cell]) && island.built[cell] == 0) {
            island.put_near(cell, choose(cell));
        }
    }
}

} // namespace

void moor_spare_boat(Island& island) {
    const PieceId boat = island.kit.water_gate.means;
    if (std::ranges::count(island.stages, boat, &Stage::prize) != 0) {
        return;
    }
    const Raster<int> from_open_sea = steps_from(
        island.size, [](Point cell) { return cell == Point{}; },
        [&](Point cell) { return is_water(island.ground[cell]); });
    const Raster<int> from_start = steps_from(
        island.size, [&](Point cell) { return cell == island.start; },
        [&](Point cell) { return is_walkable(island.ground[cell]); });
    Point mooring;
    int walk = unreached;
    for (const Point cell : island.ground.area().grown(-1)) {
        for (const Point step : straight_steps) {
            if (from_start[cell] < walk && island.ground[cell + step] == Ground::sea &&
                from_open_sea[cell + step] != unreached) {
                mooring = cell + step;
                walk = from_start[cell];
            }
        }
    }
    island.things[mooring] = walk != unreached ? boat : throw Rejected();
}

void post_clues(Island& island) {
    constexpr std::size_t steps_between_clues = 22;
    constexpr int clues_in_the_wild = 22;
    Dice& dice = island.dice;
    for (std::size_t index = steps_between_clues; index < island.trail.size(); index += steps_between_clues) {
        const Point cell = dice.within(Area::around(island.trail[index].cell, 2));
        if (island.ground.contains(cell) && island.built[cell] == 0) {
            const bool truthful = !dice.percent(island.tuning.lies);
            island.put_near(cell, island.add_clue(island.stages[island.trail[index].stage], truthful));
        }
    }
    scatter(island, clues_in_the_wild, [&](Point) {
        const Stage& stage = dice.pick(island.stages);
        return island.add_clue(stage, !dice.percent(island.tuning.lies));
    });
}

void post_liars(Island& island) {
    for (std::size_t index = 1; index < island.stages.size(); ++index) {
        const Point honest = island.stages[index].clue_cell;
        const std::optional<Point> cell = island.free_cell_near(island.sites[index]);
        if (!cell) {
            continue;
        }
        island.things[*cell] = island.add_clue(island.stages[index], false);
        // Or the one that is nearer to the prize would always be true.
        if (island.dice.percent(50)) {
            std::swap(island.things[*cell], island.things[honest]);
        }
    }
}

void scatter_goods(Island& island) {
    scatter(island, island.tuning.food, [&](Point cell) {
        return island.random_piece(island.ground[cell] == Ground::swamp ? "marsh_foods" : "wild_foods");
    });
    scatter(island, 10, [&](Point) { return island.random_piece("luxuries"); });
    scatter(island, 14, [&](Point) { return island.random_piece("savings"); });
    scatter(island, 8, [&](Point) { return island.random_piece("tools"); });
    // On an easy island the spyglass is to hand; otherwise it has to be come upon.
    const Point near =
        island.recipe.difficulty == Difficulty::easy ? island.start : island.dice.pick(island.trail).cell;
    island.put_near(near, island.kit.only("spyglass"));
    for (const Point islet : island.islets) {
        island.put_near(islet, island.random_piece(island.dice.percent(50) ? "hoard" : "shop_foods"));
    }
}

} // namespace frupal::generation
