// The passes that find the way through the quest, and see that it can be afforded.
#include "generate/island.hpp"
#include "platform/shortest_path.hpp"

namespace frupal::generation {
namespace {

/// A hero who has the prizes of all the stages before this one.
class Walker {
public:
    Walker(const Island& island, std::size_t stage) : island_(island), stage_(stage) {
        for (const Stage& earlier : std::span(island.stages).first(stage)) {
            has_boat_ = has_boat_ || earlier.prize == island.kit.water_gate.means;
        }
    }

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
            throw NoRoom();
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
    bool has_boat_ = false;
};

/// Walks the trail with a purse, and leaves food and treasure just before they would run short.
class Quartermaster {
public:
    explicit Quartermaster(Island& island) : island_(island) {}

    void run() {
        for (std::size_t index = 0; index < island_.trail.size(); ++index) {
            TrailStep& step = island_.trail[index];
            const int cost = Walker(island_, step.stage).cost(step.cell).value();
            while (stamina_ - cost <= island_.hardship.spare_stamina && leave_food()) {
            }
            stamina_ -= cost;
            if (step.cell == island_.stages[step.stage].prize_cell &&
                step.stage + 1 < island_.stages.size()) {
                step.buys = true;
                pay(island_.piece_at(step.cell).price);
            }
            if (stamina_ <= 0 || money_ < 0) {
                throw NoRoom();
            }
            passed_.push_back(index);
        }
    }

private:
    /// The latest step so far whose cell is empty; null if there is none.
    TrailStep* take_free_step() {
        for (; !passed_.empty(); passed_.pop_back()) {
            if (TrailStep& step = island_.trail[passed_.back()]; island_.is_free(step.cell)) {
                return &step;
            }
        }
        return nullptr;
    }

    bool leave_food() {
        TrailStep* step = take_free_step();
        if (step == nullptr) {
            return false;
        }
        island_.things[step->cell] = island_.dice.pick(island_.kit.role("trail_foods"));
        step->buys = true;
        stamina_ += island_.piece_at(step->cell).restores;
        pay(island_.piece_at(step->cell).price);
        return true;
    }

    void pay(int price) {
        money_ -= price;
        // Next to what has to be paid for, where even a player who came another way will see it.
        for (TrailStep* step = nullptr;
             money_ < island_.hardship.spare_money && (step = take_free_step()) != nullptr;) {
            island_.things[step->cell] = island_.kit.only("hoard");
            money_ += island_.piece_at(step->cell).worth;
        }
    }

    Island& island_;
    int stamina_ = island_.kit.starting_stamina;
    int money_ = island_.kit.starting_money;
    std::vector<std::size_t> passed_;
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
            throw NoRoom();
        }
    }
}

void provision_trail(Island& island) {
    Quartermaster(island).run();
}

} // namespace frupal::generation
