// The part of Relaxation that spreads over places and meets things.
#include "engine/ways.hpp"
#include "solve/relaxation.hpp"

#include <algorithm>
#include <utility>

namespace frupal {

Relaxation::Relaxation(View view)
    : view_(view), world_(view.world()), result_{Reach(view), std::vector<bool>(world_.rules.size())},
      met_(world_.definitions.size()), moved_(world_.definitions.size()),
      variables_set_(world_.variables.size()), properties_set_(world_.property_ids.size()),
      passable_(world_.terrains.size()), terrains_reached_(world_.terrains.size()),
      maps_reached_(world_.maps.size()) {}

Possibilities Relaxation::run() {
    arrive(view_.here());
    meet_contents(Location::hero());
    do {
        changed_ = false;
        spread();
        for (const RuleId id : world_.rules.keys()) {
            if (could_run(id)) {
                raise(result_.rules, id.index());
                apply(world_.rules[id]);
            }
        }
    } while (changed_);
    return std::move(result_);
}

void Relaxation::raise(std::vector<bool>& flags, std::size_t index) {
    changed_ = changed_ || !flags[index];
    flags[index] = true;
}

void Relaxation::arrive(Location place) {
    if (result_.reach.add(world_, place)) {
        changed_ = true;
        frontier_.push_back(place);
    }
}

void Relaxation::launch(const Definition& vehicle) {
    for (const TerrainId terrain : vehicle.crosses) {
        raise(passable_, terrain.index());
    }
}

void Relaxation::meet_kind(DefinitionId id) {
    const Definition& definition = world_.definitions[id];
    result_.can_win = result_.can_win || definition.win;
    launch(definition);
    for (; id; id = world_.definitions[id].parent) {
        raise(met_, id.index());
    }
}

void Relaxation::meet(ThingId thing) {
    if (!result_.reach.has(thing)) {
        raise(result_.reach.things, thing.index());
        meet_kind(view_.definition_id(thing));
        shut_.push_back(thing);
        // A vehicle works even while it is locked in something that is carried.
        for (const ThingId inner :
             view_.is(thing, Kind::container) ? view_.all_contents(Location(thing)) : Things()) {
            launch(view_.definition(inner));
        }
    }
}

void Relaxation::meet_contents(Location holder) {
    for (const ThingId thing : view_.contents(holder)) {
        meet(thing);
    }
}

bool Relaxation::is_moved(DefinitionId id) const {
    for (; id; id = world_.definitions[id].parent) {
        if (moved_[id.index()]) {
            return true;
        }
    }
    return false;
}

bool Relaxation::could_open(ThingId thing) const {
    const Definition& definition = view_.definition(thing);
    if (view_.has(thing, property::open) || properties_set_[property::open.index()]) {
        return true;
    }
    return definition.openable &&
           (!view_.has(thing, property::locked) || properties_set_[property::locked.index()] ||
            (definition.key && met_[definition.key.index()]));
}

bool Relaxation::could_take(const Exit& exit) const {
    const ThingId door = shut_door(view_, exit);
    // A door that can be carried off, or that a rule moves, may be gone.
    return (!exit.condition || judge(*exit.condition).can_hold) &&
           (!door || could_open(door) || is_moved(view_.definition_id(door)) ||
            !view_.has(door, property::fixed) || properties_set_[property::fixed.index()]);
}

bool Relaxation::could_enter(Location cell) const {
    const TerrainId terrain = view_.terrain_id(cell);
    return !world_.terrains[terrain].blocks || passable_[terrain.index()] || step_cost(view_, cell) ||
           std::ranges::any_of(repaints_, [&](const effect::ChangeTerrain* change) {
               return covers(*change, cell) && (!world_.terrains[change->terrain].blocks ||
                                                world_.terrains[change->terrain].has_vehicle);
           });
}

bool Relaxation::covers(const effect::ChangeTerrain& change, Location cell) {
    const Point point = cell.point();
    return cell.map() == change.map && point.x >= change.first.x && point.x <= change.last.x &&
           point.y >= change.first.y && point.y <= change.last.y;
}

bool Relaxation::leave(Location place) {
    bool all = true;
    for (const Direction direction : all_directions) {
        if (const Exit* exit = exit_from(world_, place, direction); exit != nullptr && exit->to.is_place()) {
            const bool open = could_take(*exit);
            arrive(open ? exit->to : Location());
            all = all && open;
        } else if (const Location cell = place.is_cell() && is_straight(direction)
                                             ? world_.neighbour(place, direction)
                                             : Location();
                   cell.is_cell()) {
            const bool open = could_enter(cell);
            arrive(open ? cell : Location());
            all = all && open;
            if (const ThingId obstacle = view_.first_in(cell, Kind::obstacle)) {
                meet_contents(view_.location(obstacle));
            }
        }
    }
    return all;
}

void Relaxation::spread() {
    std::erase_if(stuck_, [this](Location place) { return leave(place); });
    while (!frontier_.empty()) {
        const Location place = frontier_.back();
        frontier_.pop_back();
        meet_contents(place);
        if (place.is_cell()) {
            raise(terrains_reached_, view_.terrain_id(place).index());
            raise(maps_reached_, place.map().index());
        }
        if (!leave(place)) {
            stuck_.push_back(place);
        }
    }
    for (const ThingId thing : std::exchange(shut_, {})) {
        const bool shows =
            !view_.is(thing, Kind::container) || view_.definition(thing).transparent || could_open(thing);
        shows ? meet_contents(Location(thing)) : shut_.push_back(thing);
    }
}

Possibilities find_possibilities(View view) {
    return Relaxation(view).run();
}

} // namespace frupal
