// The passes that find the way through the quest, and see that it can be afforded.
#include "generate/island.hpp"
#include "platform/shortest_path.hpp"

namespace frupal::generation {
namespace {

/// A hero who has the prizes of all the stages before this one.
class Walker {
public:
    Walker(const Island& island, std::size_t stage)
        : island_(island), stage_(stage),
          has_boat_(std::ranges::count(std::span(island.stages).first(stage), island.kit.water_gate.means,
                                       &Stage::prize) != 0) {}

    /// None if the cell cannot be entered. It does not count on obstacles staying cleared.
    std::optional<int> cost(Point cell) const {
        const Ground ground = island_.ground[cell];
        if (is_water(ground) && (has_boat_ || cell == island_.stages[stage_].prize_cell)) {
            return has_boat_ ? 0 : 1;
        }
        if (!is_walkable(ground)) {
            return std::nullopt;
        }
        const int step = ground == Ground::swamp ? 2 : 1;
        const int effort = island_.things[cell] ? island_.piece_at(cell).effort : 0;
        for (std::size_t index = 1; effort > 0 && index < island_.stages.size(); ++index) {
            const Stage& stage = island_.stages[index];
            if (stage.gate->obstacle == island_.things[cell]) {
                const int rating = island_.pieces[stage.gate->means].rating;
                return index > stage_
                           ? std::nullopt
                           : std::optional(step + (index == stage_ ? (effort + rating - 1) / rating : 0));
            }
        }
        return step + effort;
    }

    /// The cheapest way to the stage's prize, which may wade a river. It leaves out `from`.
    std::vector<Point> way_from(Point from) const {
        constexpr int wading = 25;
        const Point goal = island_.stages[stage_].prize_cell;
        Raster<PathLabel<Point, int>> labels(island_.size);
        const auto label_of = [&](Point cell) -> auto& { return labels[cell]; };
        const auto visit = [&](Point cell, int so_far, const auto& reach) {
            for (const Point step : straight_steps) {
                const Point to = cell + step;
                if (!labels.contains(to)) {
                    continue;
                }
                const int price = cost(to).value_or(island_.ground[to] == Ground::river ? wading : -1);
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
    bool can_skip_ahead() const {
        const Raster<int> steps = steps_from(
            island_.size, [&](Point cell) { return cell == island_.start; },
            [&](Point cell) { return cost(cell).has_value(); });
        const auto can_touch = [&](const Stage& later) {
            return std::ranges::any_of(straight_steps, [&](Point step) {
                return steps.contains(later.prize_cell + step) && steps[later.prize_cell + step] != unreached;
            });
        };
        return std::ranges::any_of(std::span(island_.stages).subspan(stage_ + 1), can_touch);
    }

private:
    const Island& island_;
    std::size_t stage_;
    bool has_boat_;
};

} // namespace

void find_trail(Island& island) {
    Point from = island.start;
    for (std::size_t stage = 0; stage < island.stages.size(); ++stage) {
        const Walker walker(island, stage);
        for (const Point cell : walker.way_from(from)) {
            // Where the trail has to wade, there is a ford.
            island.ground[cell] = walker.cost(cell) ? island.ground[cell] : Ground::swamp;
            island.trail.push_back({cell, stage});
        }
        from = island.stages[stage].prize_cell;
    }
    for (std::size_t stage = 0; stage + 1 < island.stages.size(); ++stage) {
        if (Walker(island, stage).can_skip_ahead()) {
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
        stamina -= Walker(island, step.stage).cost(step.cell).value();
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
