// The passes that find the way through the quest, and see that it can be afforded.
#include "generate/island.hpp"
#include "platform/shortest_path.hpp"

namespace frupal::generation {
namespace {

/// For a hero who has the prizes of all the stages before this one. None if the cell cannot be entered. It
/// does not count on obstacles staying cleared.
std::optional<int> step_cost(const Island& island, std::size_t stage, Point cell) {
    const Ground ground = island.ground[cell];
    const bool has_boat = island.stages[stage].has_boat;
    if (is_water(ground) && (has_boat || cell == island.stages[stage].prize_cell)) {
        return has_boat ? 0 : 1;
    }
    if (!is_walkable(ground)) {
        return std::nullopt;
    }
    const int step = ground == Ground::swamp ? 2 : 1;
    const int effort = island.things[cell] ? island.piece_at(cell).effort : 0;
    for (std::size_t index = 1; effort > 0 && index < island.stages.size(); ++index) {
        const Gate& gate = *island.stages[index].gate;
        if (gate.obstacle == island.things[cell]) {
            const int rating = island.pieces[gate.means].rating;
            return index > stage
                       ? std::nullopt
                       : std::optional(step + (index == stage ? (effort + rating - 1) / rating : 0));
        }
    }
    return step + effort;
}

/// The cheapest way to the stage's prize, which may wade a river. It leaves out `from`.
std::vector<Point> cheapest_way(const Island& island, std::size_t stage, Point from) {
    constexpr int wading = 25;
    const Point goal = island.stages[stage].prize_cell;
    Raster<PathLabel<Point, int>> labels(island.size);
    const auto label_of = [&](Point cell) -> auto& { return labels[cell]; };
    const auto visit = [&](Point cell, int so_far, const auto& reach) {
        for (const Point step : straight_steps) {
            const Point to = cell + step;
            if (!labels.contains(to)) {
                continue;
            }
            const int price =
                step_cost(island, stage, to).value_or(island.ground[to] == Ground::river ? wading : -1);
            // Every step costs a little. The noise breaks ties, which would give two straight lines.
            if (price >= 0) {
                reach(to, so_far + 8 * price + 3 + (to.x * 7 ^ to.y * 13) % 3);
            }
        }
        return cell != goal;
    };
    search_paths<Point, int>({{from, 0}}, label_of, by_cost_then_row, visit);
    if (!labels[goal].cost) {
        throw Rejected();
    }
    return path_to(goal, label_of);
}

/// Whether any later prize can be walked to already.
bool can_skip_ahead(const Island& island, std::size_t stage) {
    const Raster<int> steps = steps_from(
        island.size, [&](Point cell) { return cell == island.start; },
        [&](Point cell) { return step_cost(island, stage, cell).has_value(); });
    const auto can_touch = [&](const Stage& later) {
        return std::ranges::any_of(straight_steps, [&](Point step) {
            return steps.contains(later.prize_cell + step) && steps[later.prize_cell + step] != unreached;
        });
    };
    return std::ranges::any_of(std::span(island.stages).subspan(stage + 1), can_touch);
}

} // namespace

void find_trail(Island& island) {
    Point from = island.start;
    for (std::size_t stage = 0; stage < island.stages.size(); ++stage) {
        for (const Point cell : cheapest_way(island, stage, from)) {
            // Where the trail has to wade, there is a ford.
            island.ground[cell] = step_cost(island, stage, cell) ? island.ground[cell] : Ground::swamp;
            island.trail.push_back({cell, stage});
        }
        from = island.stages[stage].prize_cell;
    }
    for (std::size_t stage = 0; stage + 1 < island.stages.size(); ++stage) {
        if (can_skip_ahead(island, stage)) {
            throw Rejected();
        }
    }
}

void provision_trail(Island& island) {
    int stamina = island.kit.starting_stamina;
    int money = island.kit.starting_money;
    std::vector<TrailStep*> passed;
    // Goods go on the latest empty cell of the trail: next to what calls for them, where even a player who
    // came another way will see them.
    const auto has_free_step = [&] {
        while (!passed.empty() && !island.is_free(passed.back()->cell)) {
            passed.pop_back();
        }
        return !passed.empty();
    };
    const auto buy_at = [&](TrailStep& step) {
        step.buys = true;
        money -= island.piece_at(step.cell).price;
        while (money < island.tuning.spare_money && has_free_step()) {
            island.things[passed.back()->cell] = island.kit.only("hoard");
            money += island.piece_at(passed.back()->cell).worth;
        }
    };
    for (TrailStep& step : island.trail) {
        stamina -= step_cost(island, step.stage, step.cell).value();
        while (stamina <= island.tuning.spare_stamina && has_free_step()) {
            island.things[passed.back()->cell] = island.random_piece("trail_foods");
            stamina += island.piece_at(passed.back()->cell).restores;
            buy_at(*passed.back());
        }
        if (step.cell == island.stages[step.stage].prize_cell && step.stage + 1 < island.stages.size()) {
            buy_at(step);
        }
        if (stamina <= 0 || money < 0) {
            throw Rejected();
        }
        passed.push_back(&step);
    }
}

} // namespace frupal::generation
