#include "solve/walks.hpp"

#include <algorithm>

namespace frupal {
namespace {

constexpr Value unlimited = std::numeric_limits<Value>::max() / 4;

std::vector<TerrainId> crossed_terrains(View view) {
    std::vector<TerrainId> terrains;
    for (const ThingId thing : view.all_contents(Location::hero())) {
        const std::vector<TerrainId>& crosses = view.definition(thing).crosses;
        terrains.insert(terrains.end(), crosses.begin(), crosses.end());
    }
    std::ranges::sort(terrains);
    terrains.erase(std::unique(terrains.begin(), terrains.end()), terrains.end());
    return terrains;
}

Value range_of(View view) {
    const VariableId stamina = view.world().hero.stamina;
    return stamina ? std::clamp<Value>(view.value(stamina), 1, unlimited) - 1 : unlimited;
}

} // namespace

Walks::Walks(View start, const std::function<bool(ThingId)>& is_stop, Budget& budget)
    : budget_(&budget), roles_(start.world()) {
    const World& world = start.world();
    const auto mark = [&](Location cell) { roles_[cell] = Role::stop; };
    for (const Map& map : world.maps) {
        visits_.resize(std::max(visits_.size(), map.tiles.size()));
        for (const auto& [cell, exit] : map.exits) {
            mark(cell);
        }
    }
    for (std::size_t index = 0; index < start.thing_count(); ++index) {
        const ThingId thing(index);
        const Location place = start.carried(thing) ? Location::nowhere() : start.place_of(Location(thing));
        const bool is_spread = start.location(thing) == Location::spread();
        for (const Location cell : is_spread ? std::span(world.copies[thing].places) : std::span(&place, 1)) {
            if (cell.is_cell() && is_stop(thing)) {
                mark(cell);
            }
        }
        // A door in a cell is handled from the cells beside it.
        if (start.is(thing, Kind::door) && !is_spread && place.is_cell()) {
            for (const Direction direction : straight_directions) {
                if (const Location beside = world.neighbour(place, direction); beside.is_cell()) {
                    mark(beside);
                }
            }
        }
    }
    bytes_ = visits_.size() * sizeof(Visit);
}

std::vector<Walk> Walks::spread(View view, Value range, Location goal) {
    const World& world = view.world();
    const MapId map_id = view.here().map();
    const Map& map = world.maps[map_id];
    const std::vector<TerrainId> crossed = crossed_terrains(view);
    std::vector<Walk> walks;
    ++round_;
    const auto label_of = [&](Point point) -> auto& {
        Visit& visit = visits_[map.index_of(point)];
        if (std::exchange(visit.round, round_) != round_) {
            visit.cost.reset();
        }
        return visit;
    };
    const auto visit = [&](Point from, Cost so_far, const auto& reach) {
        const auto [cost, steps] = so_far;
        if (!budget_->has_time() || Location(map_id, from) == goal) {
            return false;
        }
        for (const Direction direction : straight_directions) {
            const Point point = from + offset_of(direction);
            // The cost depends only on the cell entered, so the first path to reach a cell is its cheapest.
            if (!map.contains(point) || visits_[map.index_of(point)].round == round_) {
                continue;
            }
            if (roles_[Location(map_id, point)] == Role::stop) {
                visits_[map.index_of(point)].round = round_;
                walks.push_back({Location(map_id, from), direction, cost, steps});
                continue;
            }
            const TerrainId id = view.terrain_id(Location(map_id, point));
            const bool sails = std::ranges::binary_search(crossed, id);
            const Value entry_cost = sails || !world.hero.stamina ? 0 : world.terrains[id].cost;
            if ((!world.terrains[id].blocks || sails) && entry_cost <= range - cost) {
                reach(point, Cost(cost + entry_cost, steps + 1));
            }
        }
        return true;
    };
    const auto priority = [&](Point point, Cost cost) { return std::pair(cost, Location(map_id, point)); };
    search_paths<Point, Cost>({{view.here().point(), {}}}, label_of, priority, visit);
    return walks;
}

std::span<const Walk> Walks::from(View view) {
    const Value range = range_of(view);
    Known& known = known_[{view.here(), crossed_terrains(view)}];
    if (known.range < range) {
        // Looking further than is needed saves looking again after every meal.
        known.range = std::min(range * 2, unlimited);
        bytes_ -= known.walks.size() * sizeof(Walk);
        known.walks = spread(view, known.range);
        bytes_ += known.walks.size() * sizeof(Walk);
    }
    return {known.walks.begin(), std::ranges::upper_bound(known.walks, range, {}, &Walk::cost)};
}

std::vector<Action> Walks::steps_of(View view, const Walk& walk) {
    spread(view, walk.cost, walk.approach);
    if (budget_->stopped() != Obstruction::none) {
        return {};
    }
    const Map& map = view.world().maps[view.here().map()];
    std::vector<Action> steps;
    Point from = view.here().point();
    for (const Point to :
         path_to(walk.approach.point(), [&](Point at) { return visits_[map.index_of(at)]; })) {
        const Point step = to - std::exchange(from, to);
        steps.push_back(go_action(*std::ranges::find(straight_directions, step, offset_of)));
    }
    return steps;
}

} // namespace frupal
