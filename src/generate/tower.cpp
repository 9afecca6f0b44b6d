#include "generate/tower.hpp"

#include <algorithm>
#include <bit>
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

Tower random_tower(Dice& dice, int width, int spare_weapons) {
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

/// Judges all but the fights, which take longer to study.
bool meets(const Tower& tower, const Demands& demands, int capacity) {
    const Chambers direct = tower.way(tower.start, tower.only(Content::prize));
    Chambers detour = tower.way(tower.start, tower.only(Content::charm));
    detour.erase(detour.begin(), std::ranges::mismatch(detour, direct).in1);
    return tower.is_guarded(direct) && std::ssize(detour) >= demands.least_detour &&
           std::ssize(detour) <= demands.most_detour &&
           tower.is_guarded(detour) == demands.detour_is_guarded &&
           (!demands.overloads || heaviest_load(tower, direct) > capacity);
}

/// The fewest guards that let the hero beat the boss, in an order that works. None if there is no win, or
/// unless `can_strand` is right about whether some order of fights leaves the hero without a weapon. What is
/// left lying can always be fetched, so the number of hands makes no difference.
std::optional<Chambers> order_of_fights(const Tower& tower, bool can_strand) {
    // A bit for each guard.
    using Guards = std::size_t;
    const Chambers guards = tower.holding(Content::guard);
    const auto barring = [&](Chamber room) {
        const Chambers way = tower.way(tower.start, room);
        Guards found = 0;
        for (std::size_t index = 0; index < guards.size(); ++index) {
            if (guards[index] != room && std::ranges::count(way, guards[index]) != 0) {
                found |= Guards{1} << index;
            }
        }
        return found;
    };
    std::vector<Guards> before_weapon;
    std::ranges::transform(tower.holding(Content::weapon), std::back_inserter(before_weapon), barring);
    std::vector<Guards> before_guard;
    std::ranges::transform(guards, std::back_inserter(before_guard), barring);
    const Guards before_win = barring(tower.only(Content::boss)) | barring(tower.only(Content::charm));

    // For each set of beaten guards that a game can come to, an order in which to beat them.
    std::vector<std::optional<Chambers>> orders(Guards{1} << guards.size());
    orders.front().emplace();
    std::optional<Chambers> needed;
    bool strands = false;
    for (Guards beaten = 0; beaten < orders.size(); ++beaten) {
        const std::optional<Chambers>& order = orders[beaten];
        if (!order) {
            continue;
        }
        const auto is_open = [beaten](Guards barrier) { return (barrier & ~beaten) == 0; };
        if (std::ranges::count_if(before_weapon, is_open) <= std::popcount(beaten)) {
            strands = true;
            continue;
        }
        if (is_open(before_win) && (!needed || order->size() < needed->size())) {
            needed = order;
        }
        for (std::size_t index = 0; index < guards.size(); ++index) {
            std::optional<Chambers>& next = orders[beaten | (Guards{1} << index)];
            if (!next && is_open(before_guard[index])) {
                next.emplace(*order).push_back(guards[index]);
            }
        }
    }
    return strands == can_strand ? needed : std::nullopt;
}

} // namespace

Chambers Tower::holding(Content content) const {
    Chambers found;
    for (const Chamber room : rooms()) {
        if (contents[room] == content) {
            found.push_back(room);
        }
    }
    return found;
}

bool Tower::is_guarded(const Chambers& way) const {
    return std::ranges::any_of(way, [&](Chamber room) { return contents[room] == Content::guard; });
}

std::optional<Chamber> Tower::beyond(Chamber from, Direction direction) const {
    const auto at = [&](bool is_open, Point offset) {
        return is_open ? std::optional(from + offset) : std::nullopt;
    };
    switch (direction) {
    case Direction::west: return at(from.x > 0, {-1, 0});
    case Direction::east: return at(from.x < width() - 1, {1, 0});
    case Direction::up: return at(contents[from] == Content::up_stairs, {0, 1});
    case Direction::down: return at(contents[from] == Content::down_stairs, {0, -1});
    default: return std::nullopt;
    }
}

Direction Tower::heading(Chamber from, Chamber to) const {
    const bool climbs = to.y > from.y;
    int x = to.x;
    if (to.y != from.y) {
        for (x = 0; contents[{x, from.y}] != (climbs ? Content::up_stairs : Content::down_stairs);) {
            ++x;
        }
    }
    if (x == from.x) {
        return climbs ? Direction::up : Direction::down;
    }
    return x < from.x ? Direction::west : Direction::east;
}

Chambers Tower::way(Chamber from, Chamber to) const {
    Chambers entered;
    while (from != to) {
        from = beyond(from, heading(from, to)).value();
        entered.push_back(from);
    }
    return entered;
}

Tower lay_out_tower(Dice& dice, int width, Difficulty difficulty, int capacity) {
    constexpr int most_attempts = 1'000'000;
    const Demands demands = demands_of(difficulty, width, dice);
    for (int attempt = 0; attempt < most_attempts; ++attempt) {
        Tower tower = random_tower(dice, width, demands.spare_weapons);
        if (auto order =
                meets(tower, demands, capacity) ? order_of_fights(tower, demands.can_strand) : std::nullopt) {
            tower.guards_to_beat = std::move(*order);
            return tower;
        }
    }
    throw std::logic_error("no random tower suited its difficulty");
}

} // namespace frupal::generation
