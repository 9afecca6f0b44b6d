// The part of Relaxation that spreads over places and meets things.
#include "analysis/relaxation.hpp"
#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"
#include "platform/overloaded.hpp"

#include <algorithm>
#include <utility>

namespace frupal {
namespace {

/// Several times what a world at the limits needs, unless it has a huge rule that is tried again and again.
constexpr std::size_t most_work = 50'000'000;

} // namespace

Relaxation::Relaxation(View view, const Operators& operators, Extent extent, Budget& budget)
    : view_(view), world_(view.world()), operators_(operators), extent_(extent), budget_(budget),
      result_{Reach(view), std::vector<bool>(world_.rules.size())},
      met_{Dependency::Sort::met, std::vector<bool>(world_.definitions.size())},
      moved_{Dependency::Sort::moved, std::vector<bool>(world_.definitions.size())},
      variables_set_{Dependency::Sort::variable_set, std::vector<bool>(world_.variables.size())},
      properties_set_{Dependency::Sort::property_set, std::vector<bool>(world_.property_ids.size())},
      passable_(world_.terrains.size()),
      terrains_reached_{Dependency::Sort::terrain_reached, std::vector<bool>(world_.terrains.size())},
      maps_reached_{Dependency::Sort::map_reached, std::vector<bool>(world_.maps.size())} {}

std::optional<Possibilities> Relaxation::run() {
    arrive(view_.here());
    meet_contents(Location::hero());
    for (ThingId seat = view_.hero_holder(); seat; seat = view_.location(seat).thing()) {
        meet(seat);
        meet_contents(Location(seat));
    }
    // On a map, a distant thing can be named from any cell that it is seen from.
    for (std::size_t index = 0; world_.features.distance && index < view_.thing_count(); ++index) {
        if (const ThingId thing(index); view_.definition(thing).distant && view_.place_of(thing).is_cell()) {
            meet(thing);
        }
    }
    // Another may be ordered about from across a map, or walk into a thing and push it.
    if (operators_.has_other_actors && world_.maps.size() > 0) {
        free_all(false, true);
    }
    for (const RuleId id : world_.rules.keys()) {
        worklist_.add(id);
    }
    for (const VerbId verb : operators_.general) {
        worklist_.add(verb);
    }
    for (spread(); worklist_.has_due(); spread()) {
        for (const Worklist::Task task : worklist_.take_due()) {
            try_task(task);
        }
    }
    if (budget_.stopped() != Obstruction::none) {
        return std::nullopt;
    }
    return knows_nothing_ || work_ > most_work ? everything() : std::move(result_);
}

bool Relaxation::goes_on() {
    return (extent_ == Extent::everything || !result_.can_win) && budget_.has_time();
}

void Relaxation::try_task(Worklist::Task task) {
    if (work_ > most_work || !goes_on()) {
        return;
    }
    worklist_.begin(task);
    std::visit(Overloaded{[this](Location place) { leave(place); },
                          [this](ThingId thing) { look_inside(thing); },
                          [this](VerbId id) {
                              if (could_run(operators_.verbs[id])) {
                                  apply(operators_.verbs[id]);
                              }
                          },
                          [this](RuleId id) {
                              if (could_run(id)) {
                                  result_.rules[id.index()] = true;
                                  apply(operators_.rules[id]);
                              }
                          }},
               task);
}

/// Rules nothing out, which is always safe.
Possibilities Relaxation::everything() {
    arrive_everywhere();
    result_.reach.things.assign(result_.reach.things.size(), true);
    return {std::move(result_.reach), std::vector<bool>(world_.rules.size(), true), true};
}

bool Relaxation::ask(Dependency dependency, bool is_met) {
    ++work_;
    return worklist_.ask(dependency, is_met);
}

bool Relaxation::is_raised(const Flags& flags, std::size_t index) {
    return ask({flags.sort, static_cast<Value>(index)}, flags.raised[index]);
}

bool Relaxation::is_reached(Location place) {
    return ask({Dependency::Sort::place_reached, place.pack()}, result_.reach.has(world_, place));
}

bool Relaxation::is_reached(ThingId thing) {
    return ask({Dependency::Sort::thing_reached, thing.index()}, result_.reach.has(thing));
}

void Relaxation::raise(Flags& flags, std::size_t index) {
    if (!flags.raised[index]) {
        flags.raised[index] = true;
        worklist_.fulfil({flags.sort, static_cast<Value>(index)});
    }
}

void Relaxation::arrive(Location place) {
    if (result_.reach.add(world_, place)) {
        worklist_.fulfil({Dependency::Sort::place_reached, place.pack()});
        frontier_.push_back(place);
    }
}

void Relaxation::allow_terrains_of(const Definition& vehicle) {
    for (const TerrainId terrain : vehicle.crosses) {
        if (!passable_[terrain.index()]) {
            passable_[terrain.index()] = true;
            worklist_.fulfil({Dependency::Sort::new_ground});
        }
    }
}

void Relaxation::meet_kind(DefinitionId id) {
    const Definition& definition = world_.definitions[id];
    result_.can_win = result_.can_win || definition.win;
    allow_terrains_of(definition);
    for (; id && !met_.raised[id.index()]; id = world_.definitions[id].parent) {
        raise(met_, id.index());
    }
}

void Relaxation::meet(ThingId thing) {
    if (!result_.reach.has(thing)) {
        result_.reach.things[thing.index()] = true;
        worklist_.fulfil({Dependency::Sort::thing_reached, thing.index()});
        meet_kind(view_.definition_id(thing));
        worklist_.add(thing);
        // A vehicle works even while it is locked in something that is carried.
        for (const ThingId inner :
             view_.is(thing, Kind::container) ? view_.all_contents(Location(thing)) : Things()) {
            allow_terrains_of(view_.definition(inner));
        }
    }
}

void Relaxation::meet_contents(Location holder) {
    for (const ThingId thing : view_.contents(holder)) {
        meet(thing);
    }
}

bool Relaxation::is_moved(DefinitionId id) {
    for (; id; id = world_.definitions[id].parent) {
        if (is_raised(moved_, id.index())) {
            return true;
        }
    }
    return false;
}

bool Relaxation::could_make(ThingId thing, Atom atom, int depth) {
    // Verbs may need each other in a cycle.
    constexpr int deepest = 4;
    const PropertyId state = property_of(atom.trait);
    if (!state || depth > deepest || holds(view_, atom, thing) || is_raised(properties_set_, state.index())) {
        return true;
    }
    const Definition& noun = view_.definition(thing);
    const auto toggles = [&](VerbId verb) {
        const Operator& op = operators_.verbs[verb];
        const auto could_meet = [&](const Need& need) {
            return !is_favourable(need.atom) || could_make(thing, need.atom, depth + 1);
        };
        return op.form == OperatorForm::toggle && op.result() == atom && op.applies_to(noun) &&
               (!op.mechanic->requires_second || (noun.key && is_raised(met_, noun.key.index()))) &&
               std::ranges::all_of(op.mechanic->needs, could_meet);
    };
    const auto sets = [&](VerbId verb) {
        const Operator& op = operators_.verbs[verb];
        return op.applies_to(noun) && std::ranges::count(op.effects, state, &OperatorEffect::property) != 0;
    };
    return std::ranges::any_of(operators_.handling, toggles) || std::ranges::any_of(operators_.general, sets);
}

bool Relaxation::could_pass(ThingId door) {
    // A door that can be carried off, or that a rule moves, may be gone.
    return !door || could_make(door, {Trait::open}) || is_moved(view_.definition_id(door)) ||
           could_make(door, {Trait::fixed, false}) || view_.definition(door).pushable ||
           view_.definition(door).rideable;
}

bool Relaxation::could_take(const Exit& exit) {
    return (!exit.condition || evaluate(*exit.condition).can_hold) && could_pass(shut_door(view_, exit));
}

bool Relaxation::could_enter(Location cell) {
    const TerrainId terrain = view_.terrain_id(cell);
    const auto is_a_seat = [this](ThingId thing) { return view_.definition(thing).enterable; };
    if (!world_.terrains[terrain].blocks || passable_[terrain.index()] || step_cost(view_, cell) ||
        (world_.features.seats && std::ranges::any_of(view_.all_contents(cell), is_a_seat))) {
        return true;
    }
    const auto opens = [&](const effect::ChangeTerrain* change) {
        const Terrain& painted = world_.terrains[change->terrain];
        return includes(*change, cell) && (!painted.blocks || painted.has_vehicle);
    };
    work_ += terrain_changes_.size();
    return ask({Dependency::Sort::new_ground}, std::ranges::any_of(terrain_changes_, opens));
}

bool Relaxation::includes(const effect::ChangeTerrain& change, Location cell) {
    const Point point = cell.point();
    return change.cell || (cell.map() == change.map && point.x >= change.first.x &&
                           point.x <= change.last.x && point.y >= change.first.y && point.y <= change.last.y);
}

void Relaxation::leave(Location place) {
    for (const Direction direction : all_directions) {
        if (const Exit* exit = exit_from(world_, place, direction); exit != nullptr && exit->to.is_place()) {
            arrive(could_take(*exit) ? exit->to : Location());
        } else if (const Location cell = place.is_cell() && is_straight(direction)
                                             ? world_.neighbour(place, direction)
                                             : Location();
                   cell.is_cell()) {
            const bool has_door = bool(view_.first_in(cell, Kind::door));
            arrive(could_enter(cell) && (!has_door || could_pass(shut_door_in(view_, cell))) ? cell
                                                                                             : Location());
            if (has_door || view_.first_in(cell, Kind::obstacle) || solid_in(view_, cell)) {
                meet_contents(cell);
            }
        }
    }
}

void Relaxation::look_inside(ThingId thing) {
    const bool is_shut = view_.is(thing, Kind::container) && !view_.definition(thing).transparent &&
                         !could_make(thing, {Trait::open});
    for (const ThingId inner : view_.contents(Location(thing))) {
        // No lid keeps anyone from a part, or from what is under or behind.
        if (!is_shut || view_.position(inner) != Position::inside) {
            meet(inner);
        }
    }
    // What has a price of its own stays behind, out of its holder, when that is bought.
    for (const ThingId inner : is_shut ? view_.all_contents(Location(thing)) : Things()) {
        if (view_.get(inner, property::price) > 0 || is_raised(properties_set_, property::price.index())) {
            meet(inner);
        }
    }
}

void Relaxation::spread() {
    while (!frontier_.empty() && goes_on()) {
        const Location place = frontier_.back();
        frontier_.pop_back();
        meet_contents(place);
        if (place.is_cell()) {
            raise(terrains_reached_, view_.terrain_id(place).index());
            if (!maps_reached_.raised[place.map().index()]) {
                meet_contents(Location(place.map()));
            }
            raise(maps_reached_, place.map().index());
        }
        for (const RoomId seen :
             place.is_room() ? std::span(world_.rooms[place.room()].sees) : std::span<const RoomId>()) {
            meet_contents(Location(seen));
        }
        try_task(place);
    }
}

Possibilities find_possibilities(View view, const Operators& operators) {
    Budget endless({.time = std::chrono::years(100)});
    return Relaxation(view, operators, Relaxation::Extent::everything, endless).run().value();
}

std::optional<Possibilities> find_possibility_of_winning(View view, const Operators& operators,
                                                         Budget& budget) {
    return Relaxation(view, operators, Relaxation::Extent::first_win, budget).run();
}

} // namespace frupal
