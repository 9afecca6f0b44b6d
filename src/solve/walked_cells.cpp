#include "solve/walked_cells.hpp"

#include "engine/state/ways.hpp"

#include <queue>

namespace frupal {

void WalkedCells::note(View view) {
    if (!view.here().is_cell()) {
        return;
    }
    std::set<DefinitionId> vehicles;
    for (const ThingId thing : view.all_contents(Location::hero())) {
        if (view.is(thing, Kind::vehicle)) {
            vehicles.insert(view.definition_id(thing));
        }
    }
    const auto [fleet, is_new] = fleets_.try_emplace(vehicles);
    if (is_new) {
        fleet->second.sample = view.state();
    }
    const VariableId stamina = view.world().hero.stamina;
    Value& most = fleet->second.stamina[view.here()];
    most = std::max(most, stamina ? view.value(stamina) : 1);
}

bool WalkedCells::add_to(Reach& reach, Budget& budget) const {
    const World& world = start_.world();
    for (const auto& [vehicles, fleet] : fleets_) {
        const View view(world, fleet.sample);
        Reach done(start_);
        std::priority_queue<std::pair<Value, Location>> waiting;
        for (const auto& [cell, stamina] : fleet.stamina) {
            waiting.emplace(stamina, cell);
        }
        while (!waiting.empty()) {
            if (!budget.has_time()) {
                return false;
            }
            const auto [stamina, cell] = waiting.top();
            waiting.pop();
            if (!done.add(world, cell) || (world.exit_at(cell) != nullptr && !fleet.stamina.contains(cell))) {
                continue;
            }
            for (const Direction direction : straight_directions) {
                const Location next = world.neighbour(cell, direction);
                const std::optional<Value> cost = step_cost(view, next);
                // An obstacle that could be cleared has a state of its own.
                if (cost && !done.has(world, next) && !start_.first_in(next, Kind::obstacle)) {
                    if (const Value left = world.hero.stamina ? stamina - *cost : stamina; left > 0) {
                        waiting.emplace(left, next);
                    }
                }
            }
        }
        reach.include(done);
    }
    return true;
}

} // namespace frupal
