#pragma once

#include "solve/map_survey.hpp"

#include <algorithm>

// What the search of a large map changes from one round to the next, and which games that makes it keep.
namespace frupal::map_search {

/// How one round cuts the search down. Early rounds are narrow and quick.
struct Tactics {
    /// For Routes.
    std::size_t breadth;
    /// Tools are bought only for obstacles that take this much of the starting stamina, in percent.
    Value gate_percent;
    /// Sums of money within this many percent count as the same. For stamina it is a quarter of that.
    Value margin_percent;
    /// What a move to come, a missing unit of stamina and a coin count for, where a move made counts 100.
    Value distance_weight;
    Value hunger_weight;
    Value money_weight;
    /// One move in this many goes to the phase that has had the fewest.
    std::size_t exploration;
    /// For GoalDistance.
    int errand_worth;
    /// A poorer game is kept if it has taken fewer moves.
    bool counts_moves;
};

inline constexpr auto tactics_by_round = std::to_array<Tactics>({{8, 200, 24, 150, 100, 5, 4, 1000, true},
                                                                 {12, 200, 40, 150, 100, 5, 4, 1000, true},
                                                                 {8, 200, 48, 250, 100, 5, 4, 1000, true},
                                                                 {8, 200, 48, 120, 50, 20, 3, 1000, true},
                                                                 {16, 100, 4, 150, 200, 20, 2, 60, false},
                                                                 {16, 100, 8, 200, 100, 10, 4, 500, true},
                                                                 {24, 20, 2, 100, 300, 50, 2, 0, false},
                                                                 {32, 0, 0, 200, 200, 20, 2, 200, false}});

/// The first rounds give up sooner than their restarts would make them.
inline constexpr auto most_legs_by_round = std::to_array<std::size_t>({30'000, 40'000, 40'000, 60'000});

/// From then on it takes anything that a rule might accept, and puts things down anywhere.
inline constexpr std::size_t first_thorough_round = most_legs_by_round.size();

/// For each landmark that a round has walked to, whether anything came of it.
using Yields = std::map<Location, bool>;

inline std::set<Location> fruitless(const Yields& yields) {
    std::set<Location> places;
    for (const auto& [place, has_yielded] : yields) {
        if (!has_yielded) {
            places.insert(place);
        }
    }
    return places;
}

inline Tactics tactics_for(std::size_t round) {
    Tactics tactics = tactics_by_round[round % tactics_by_round.size()];
    tactics.breadth *= 1 + round / tactics_by_round.size();
    return tactics;
}

inline Value gate_effort(const World& world, const Tactics& tactics) {
    const VariableId stamina = world.hero.stamina;
    return stamina ? std::clamp<Value>(world.variables[stamina].start, 0, plenty) * tactics.gate_percent / 100
                   : std::numeric_limits<Value>::max();
}

/// What two games in the same phase and place are compared by.
struct Label {
    Value stamina = 0;
    Value money = 0;
    Value reserve = 0;
    Value moves = 0;
};

/// Of the games that have come to one place in one phase.
class ParetoFront {
public:
    /// Whether one of them is as good, give or take the margin.
    bool dominates(Label label, const Tactics& tactics) const {
        constexpr Value least_reserve = 10;
        label.stamina -= label.stamina * tactics.margin_percent / 400;
        label.money -= std::abs(label.money) * tactics.margin_percent / 100;
        label.reserve -= (std::abs(label.reserve) + least_reserve) * tactics.margin_percent / 100;
        label.moves += label.moves * tactics.margin_percent / 100;
        return std::ranges::any_of(labels_,
                                   [&](const Label& one) { return is_as_good(one, label, tactics); });
    }

    void add(const Label& label, const Tactics& tactics) {
        std::erase_if(labels_, [&](const Label& one) { return is_as_good(label, one, tactics); });
        labels_.push_back(label);
    }

private:
    static bool is_as_good(const Label& one, const Label& other, const Tactics& tactics) {
        return one.stamina >= other.stamina && one.money >= other.money && one.reserve >= other.reserve &&
               (!tactics.counts_moves || one.moves <= other.moves);
    }

    std::vector<Label> labels_;
};

} // namespace frupal::map_search
