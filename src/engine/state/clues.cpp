#include "engine/state/clues.hpp"

#include "engine/state/random_generator.hpp"

#include <algorithm>

namespace frupal {
namespace {

struct Goal {
    ThingId thing;
    Point point;
};

/// A cell straight to the north, east, south or west.
struct Sighting {
    Direction direction;
    int distance;
    TerrainId terrain;
};

/// Nearest first.
std::vector<Goal> goals_on_map(const World& world, DefinitionId about, Location cell) {
    const State untouched;
    const View start(world, untouched);
    std::vector<Goal> goals;
    for (const ThingId thing : about ? world.definitions[about].copies : world.goals) {
        const Location place = start.place_of(Location(thing));
        if (place.map() == cell.map()) {
            goals.push_back({thing, place.point()});
        }
    }
    std::ranges::stable_sort(goals, {},
                             [&](const Goal& goal) { return walking_distance(goal.point - cell.point()); });
    return goals;
}

/// Nearest first.
std::vector<Sighting> sightings_from(const Map& map, Point point) {
    std::vector<Sighting> sightings;
    for (int distance = 1; distance < std::max(map.width, map.height); ++distance) {
        for (const Direction direction : straight_directions) {
            const Point other = point + offset_of(direction) * distance;
            if (map.contains(other)) {
                sightings.push_back({direction, distance, map.terrain_at(other)});
            }
        }
    }
    return sightings;
}

Sighting true_sighting(const World& world, const Map& map, Point point) {
    const std::vector<Sighting> sightings = sightings_from(map, point);
    const TerrainId underfoot = map.terrain_at(point);
    const auto dullness = [&](const Sighting& sighting) {
        return std::pair(!world.terrains[sighting.terrain].landmark,
                         !world.terrains[sighting.terrain].landmark && sighting.terrain == underfoot);
    };
    return sightings.empty() ? Sighting{Direction::north, 0, underfoot}
                             : std::ranges::min(sightings, {}, dullness);
}

Sighting false_sighting(const World& world, const Map& map, Point point, RandomGenerator& random) {
    std::vector<TerrainId> terrains = world.terrains.keys();
    std::ranges::stable_sort(terrains, {}, [&](TerrainId id) {
        return std::tuple(!map.terrains.contains(id), !world.terrains[id].landmark,
                          id == map.terrain_at(point));
    });
    for (const TerrainId claimed : terrains) {
        std::vector<Sighting> lies = sightings_from(map, point);
        std::erase_if(lies, [&](const Sighting& sighting) { return sighting.terrain == claimed; });
        // Near enough that a player can walk over and catch it out.
        constexpr std::size_t nearest = 40;
        lies.resize(std::min(lies.size(), nearest));
        if (!lies.empty()) {
            Sighting lie = random.pick(lies);
            lie.terrain = claimed;
            return lie;
        }
    }
    return {Direction::north, point.y + 1, terrains.front()};
}

/// One of `low` to `high` that is not among `truths`. If all are, any but the first of those.
int false_number(int low, int high, const std::vector<int>& truths, RandomGenerator& random) {
    const std::set<int> all_truths(truths.begin(), truths.end());
    std::vector<int> lies;
    for (const bool strict : {true, false}) {
        for (int number = low; number <= high; ++number) {
            if (strict ? !all_truths.contains(number) : number != truths.front()) {
                lies.push_back(number);
            }
        }
        if (!lies.empty()) {
            return random.pick(lies);
        }
    }
    return truths.front() + 1;
}

void falsify(ClueClaims& claims, const Map& map, Point point, const std::vector<Goal>& goals,
             RandomGenerator& random) {
    if (!goals.empty()) {
        std::vector<int> xs;
        std::vector<int> ys;
        for (const Goal& goal : goals) {
            xs.push_back(goal.point.x);
            ys.push_back(goal.point.y);
        }
        claims.goal_offset.x = false_number(0, map.width - 1, xs, random) - point.x;
        claims.goal_offset.y = false_number(0, map.height - 1, ys, random) - point.y;
    }
    // Prefer a false column from which the claimed goal would still be on the map.
    const int low = std::max(0, -claims.goal_offset.x);
    const int high = map.width - 1 - std::max(0, claims.goal_offset.x);
    claims.from_western_border = low < high ? false_number(low, high, {point.x}, random)
                                            : false_number(0, map.width - 1, {point.x}, random);
}

} // namespace

std::optional<ClueClaims> work_out_clue(View view, ThingId clue) {
    const Location cell = view.place_of(Location(clue));
    if (!cell.is_cell()) {
        return std::nullopt;
    }
    const World& world = view.world();
    const Map& map = world.maps[cell.map()];
    const Definition& definition = view.definition(clue);
    const std::vector<Goal> goals = goals_on_map(world, definition.about, cell);
    // The goals and the terrains are sorted, and the cells in line are looked at.
    constexpr Work work_of_ranking = 20;
    const std::size_t candidates =
        (definition.about ? world.definitions[definition.about].copies : world.goals).size();
    view.charge((candidates + world.terrains.size()) * work_of_ranking +
                static_cast<Work>(2 * (map.width + map.height)));
    RandomGenerator random = RandomGenerator::seeded(map.index_of(cell.point()));

    const Sighting sighting = definition.truthful ? true_sighting(world, map, cell.point())
                                                  : false_sighting(world, map, cell.point(), random);
    ClueClaims claims{cell.point().x, sighting.terrain, sighting.direction, sighting.distance};
    if (!goals.empty()) {
        claims.goal = goals.front().thing;
        claims.goal_offset = goals.front().point - cell.point();
    }
    if (!definition.truthful) {
        falsify(claims, map, cell.point(), goals, random);
    }
    return claims;
}

} // namespace frupal
