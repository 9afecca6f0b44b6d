#include "generate/tower.hpp"

#include <algorithm>
#include <ranges>
#include <stdexcept>

namespace frupal::generation {
namespace {

/// What a difficulty asks of a tower.
struct Demands {
    /// Beyond one for each guard and the boss.
    int spare_weapons;
    /// How many rooms the charm lies off the direct way to the prize.
    int least_detour;
    int most_detour;
    bool detour_is_guarded;
    bool can_strand;
    /// The last fights take more than the hero can carry, so something has to be returned for.
    bool overloads;
};

Demands demands_of(Difficulty difficulty, int width, Dice& dice) {
    const int anywhere = width * Tower::floors;
    switch (difficulty) {
    case Difficulty::easy: return {2, 1, width / 2, false, false, false};
    case Difficulty::normal: return {1, width / 2, anywhere, true, false, false};
    // With few guards an overload leaves them only one arrangement, so not every tower has it.
    default: return {0, width * 3 / 4, anywhere, true, true, dice.percent(50)};
    }
}

Tower throw_tower(Dice& dice, int width, int spare_weapons) {
    Tower tower{Raster<Content>(width, Content::nothing)};
    const Chamber prize{dice.percent(50) ? 0 : width - 1, dice.percent(70) ? Tower::floors - 1 : 0};
    tower.contents[prize] = Content::prize;
    tower.contents[prize + Point{prize.x == 0 ? 1 : -1, 0}] = Content::boss;
    const auto is_free = [&](Chamber room) { return tower.contents[room] == Content::nothing; };
    for (int floor = 0; floor + 1 < Tower::floors;) {
        const Chamber foot{dice.between(0, width - 1), floor};
        if (const Chamber head = foot + Point{0, 1}; is_free(foot) && is_free(head)) {
            tower.contents[foot] = Content::up_stairs;
            tower.contents[head] = Content::down_stairs;
            ++floor;
        }
    }
    Chambers free = tower.holding(Content::nothing);
    dice.shuffle(free);
    tower.start = *std::ranges::find(free, 1, &Chamber::y);
    std::erase(free, tower.start);

    // The smallest tower has no room for spare weapons, which come last.
    const auto place = [&](Content content, int count) {
        for (; count > 0 && !free.empty(); --count) {
            tower.contents[free.back()] = content;
            free.pop_back();
        }
    };
    const int guards = std::max(3, width * 3 / 8);
    place(Content::charm, 1);
    place(Content::guard, guards);
    place(Content::weapon, guards + 1 + spare_weapons);
    return tower;
}

/// The most that has to be brought past one guard of the direct way, from the rooms before it.
int heaviest_load(const Tower& tower, const Chambers& direct) {
    int heaviest = 0;
    int fights = 1;
    for (const Chamber room : std::views::reverse(direct)) {
        if (tower.contents[room] != Content::guard) {
            continue;
        }
        ++fights;
        const auto lies_past = [&](Chamber other) {
            return std::ranges::count(tower.way(tower.start, other), room) != 0;
        };
        const auto found = std::ranges::count_if(tower.holding(Content::weapon), lies_past);
        const int charms = lies_past(tower.only(Content::charm)) ? 0 : 1;
        heaviest = std::max(heaviest, fights - static_cast<int>(found) + charms);
    }
    return heaviest;
}

bool meets(const Tower& tower, const Demands& demands, int capacity) {
    const auto is_guarded = [&](const Chambers& rooms) {
        return std::ranges::any_of(rooms,
                                   [&](Chamber room) { return tower.contents[room] == Content::guard; });
    };
    const Chambers direct = tower.way(tower.start, tower.only(Content::prize));
    Chambers detour = tower.way(tower.start, tower.only(Content::charm));
    detour.erase(detour.begin(), std::ranges::mismatch(detour, direct).in1);
    if (!is_guarded(direct) || std::ssize(detour) < demands.least_detour ||
        std::ssize(detour) > demands.most_detour || is_guarded(detour) != demands.detour_is_guarded ||
        (demands.overloads && heaviest_load(tower, direct) <= capacity)) {
        return false;
    }
    const Fights fights = study_fights(tower);
    return fights.needed && fights.can_strand == demands.can_strand;
}

} // namespace

Tower lay_out_tower(Dice& dice, int width, Difficulty difficulty, int capacity) {
    constexpr int most_attempts = 1'000'000;
    const Demands demands = demands_of(difficulty, width, dice);
    for (int attempt = 0; attempt < most_attempts; ++attempt) {
        if (Tower tower = throw_tower(dice, width, demands.spare_weapons); meets(tower, demands, capacity)) {
            return tower;
        }
    }
    throw std::logic_error("no random tower suited its difficulty");
}

} // namespace frupal::generation
