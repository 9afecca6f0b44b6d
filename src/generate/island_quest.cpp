// The pass that places the start, and the chain of locked places that leads to the goal.
#include "generate/island_buildings.hpp"

#include <functional>

namespace frupal::generation {
namespace {

class QuestLayout {
public:
    explicit QuestLayout(Island& island) : island_(island), dice_(island.dice), leg_(leg_length(island)) {}

    void run() {
        const std::vector<const Gate*> gates = choose_gates();
        island_.start = find_site([&](Point centre) { return fits_a_village(centre); });
        build_village(island_, island_.start);
        sites_.push_back(island_.start);
        for (std::size_t index = 0; index <= gates.size(); ++index) {
            Stage stage{.gate = index > 0 ? gates[index - 1] : nullptr,
                        .prize = index < gates.size() ? gates[index]->means : island_.kit.only("goal")};
            stage.gate == nullptr ? place_market(stage) : place_stronghold(stage);
            island_.things[stage.prize_cell] = stage.prize;
            island_.pieces[stage.prize].comment = stage.name;
            if (floats(stage) && !is_water(island_.ground[stage.prize_cell])) {
                island_.ground[stage.prize_cell] = Ground::lake;
            }
            sites_.push_back(stage.prize_cell);
            island_.stages.push_back(std::move(stage));
        }
        // Whoever reaches one prize is told the truth about the next.
        for (std::size_t index = 0; index < island_.stages.size(); ++index) {
            if (!island_.put_near(sites_[index], island_.add_clue(island_.stages[index], true))) {
                throw NoRoom();
            }
            if (index > 0) {
                island_.put_near(sites_[index], dice_.pick(island_.kit.role("shop_foods")));
            }
        }
    }

private:
    static int leg_length(const Island& island) {
        // Beyond the usual size, a game grows more slowly than its island.
        const int span =
            std::min(island.size, island_sizes.usual) + std::max(0, island.size - island_sizes.usual) / 3;
        return span * island.hardship.leg / 100;
    }

    bool floats(const Stage& stage) const { return stage.prize == island_.kit.water_gate.means; }

    std::vector<const Gate*> choose_gates() {
        std::vector<const Gate*> gates;
        std::ranges::transform(island_.kit.gates, std::back_inserter(gates),
                               [](const Gate& gate) { return &gate; });
        dice_.shuffle(gates);
        gates.resize(static_cast<std::size_t>(island_.size < 48 ? 2 : island_.hardship.gates));
        if (dice_.percent(65)) {
            gates[static_cast<std::size_t>(dice_.between(0, static_cast<int>(gates.size()) - 1))] =
                &island_.kit.water_gate;
        }
        return gates;
    }

    /// Lower is better: one leg from the last place, and not back among the earlier ones.
    int awkwardness(Point centre) const {
        int score = sites_.empty() ? 0 : std::abs(walking_distance(centre - sites_.back()) - leg_);
        for (const Point site : sites_) {
            score += std::max(0, leg_ * 3 / 4 - walking_distance(centre - site));
        }
        return score;
    }

    Point find_site(const std::function<bool(Point)>& fits) {
        constexpr int tries = 1500;
        std::optional<Point> best;
        const Area near =
            sites_.empty() ? island_.ground.area() : Area::around(sites_.back(), leg_ * 3 / 2 + 8);
        for (int left = tries; left > 0; --left) {
            const Point centre = dice_.within(near);
            if (island_.ground.contains(centre) && (!best || awkwardness(centre) < awkwardness(*best)) &&
                fits(centre)) {
                best = centre;
            }
        }
        return best ? *best : throw NoRoom();
    }

    bool fits_a_village(Point centre) const {
        return can_build_on(island_, green_at(island_, centre).grown(island_.size < 64 ? 0 : 1));
    }

    /// The first water straight out from a village's green.
    std::optional<Point> mooring_for(Point centre) const {
        constexpr int longest_walk = 6;
        for (int steps = 1; steps <= longest_walk; ++steps) {
            for (const Point step : straight_steps) {
                const Point cell = centre + step * steps;
                if (island_.ground.contains(cell) && is_water(island_.ground[cell])) {
                    return island_.ground[cell] == Ground::sea ? std::optional(cell) : std::nullopt;
                }
            }
        }
        return std::nullopt;
    }

    void place_market(Stage& stage) {
        const Point centre =
            find_site([&](Point one) { return fits_a_village(one) && (!floats(stage) || mooring_for(one)); });
        stage.prize_cell = floats(stage) ? mooring_for(centre).value_or(centre) : centre;
        stage.name = build_village(island_, centre);
    }

    void place_stronghold(Stage& stage) {
        const bool needs_boat = stage.gate == &island_.kit.water_gate;
        if (needs_boat && dice_.percent(70) && place_on_islet(stage)) {
            return;
        }
        std::vector<Words> plans = needs_boat ? island_.kit.moated_keeps : island_.kit.keeps;
        // The kit's first plan is its smallest, and is for small islands.
        const auto is_too_big = [&](const Words& plan) {
            return std::ssize(plan.front()) > island_.size / 6;
        };
        plans.erase(std::remove_if(plans.begin() + 1, plans.end(), is_too_big), plans.end());
        plans.erase(plans.begin(), plans.begin() + (plans.size() > 1 ? 1 : 0));
        const Words& chosen = dice_.pick(plans);
        const Words plan = turned_plan(dice_, chosen);
        const Point centre = find_site([&](Point one) { return can_build_on(island_, area_of(plan, one)); });
        stage.name = island_.make_name(stage.gate->places);
        build_keep(island_, plan, centre, stage);
    }

    bool place_on_islet(Stage& stage) {
        const auto islet =
            std::ranges::min_element(island_.islets, {}, [&](Point one) { return awkwardness(one); });
        if (islet == island_.islets.end() || awkwardness(*islet) > leg_ / 2 ||
            island_.mainland[*islet] != 0) {
            return false;
        }
        for (const Point cell : Area::around(*islet, 1)) {
            island_.things[cell] = PieceId();
        }
        stage.name = island_.make_name(island_.kit.words.at("islets"));
        stage.prize_cell = *islet;
        return true;
    }

    Island& island_;
    Dice& dice_;
    int leg_;
    /// The start, and then each prize.
    std::vector<Point> sites_;
};

} // namespace

void lay_out_quest(Island& island) {
    QuestLayout(island).run();
}

} // namespace frupal::generation
