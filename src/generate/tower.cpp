#include "generate/tower.hpp"

#include <algorithm>
#include <bit>

namespace frupal::generation {

Chambers Tower::holding(Content content) const {
    Chambers found;
    for (const Chamber room : rooms()) {
        if (contents[room] == content) {
            found.push_back(room);
        }
    }
    return found;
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

Fights study_fights(const Tower& tower) {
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
    Fights fights;
    for (Guards beaten = 0; beaten < orders.size(); ++beaten) {
        const std::optional<Chambers>& order = orders[beaten];
        if (!order) {
            continue;
        }
        const auto is_open = [beaten](Guards barrier) { return (barrier & ~beaten) == 0; };
        if (std::ranges::count_if(before_weapon, is_open) <= std::popcount(beaten)) {
            fights.can_strand = true;
            continue;
        }
        if (is_open(before_win) && (!fights.needed || order->size() < fights.needed->size())) {
            fights.needed = order;
        }
        for (std::size_t index = 0; index < guards.size(); ++index) {
            std::optional<Chambers>& next = orders[beaten | (Guards{1} << index)];
            if (!next && is_open(before_guard[index])) {
                next.emplace(*order).push_back(guards[index]);
            }
        }
    }
    return fights;
}

} // namespace frupal::generation
