#include "solve/walked_cells.hpp"

#include "engine/state/ways.hpp"
#include "platform/shortest_path.hpp"
#include "solve/cell_table.hpp"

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
        // A path's cost is minus the stamina that is left.
        CellTable<PathLabel<Location, Value>> labels(world);
        std::vector<std::pair<Location, Value>> starts;
        starts.reserve(fleet.stamina.size());
        for (const auto& [cell, stamina] : fleet.stamina) {
            starts.emplace_back(cell, -std::max<Value>(stamina, 0));
        }
        const auto visit = [&, &stops = fleet.stamina](Location cell, Value cost, const auto& step_to) {
            reach.add(world, cell);
            if (world.exit_at(cell) != nullptr && !stops.contains(cell)) {
                return true;
            }
            for (const Direction direction : straight_directions) {
                const Location next = world.neighbour(cell, direction);
                const std::optional<Value> entry_cost = step_cost(view, next);
                // An obstacle that could be cleared has a state of its own.
                if (entry_cost && !start_.first_in(next, Kind::obstacle)) {
                    if (const Value total = world.hero.stamina ? cost + *entry_cost : cost; total < 0) {
                        step_to(next, total);
                    }
                }
            }
            return budget.has_time();
        };
        search_paths(
            starts, [&](Location cell) -> auto& { return labels[cell]; }, by_cost_then_cell, visit);
    }
    return budget.stopped() == Obstruction::none;
}

} // namespace frupal
