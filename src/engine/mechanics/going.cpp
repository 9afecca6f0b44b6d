// Walking through exits and over maps.
#include "engine/mechanics/steps.hpp"
#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"

#include <algorithm>

namespace frupal {
namespace {

Outcome collect_and_read(Turn& turn) {
    const View view = turn.view();
    const auto is_picked_up = [view](ThingId thing) {
        return view.is(thing, Kind::treasure) || view.is(thing, Kind::clue);
    };
    for (const ThingId thing :
         view.any_in(view.here(), is_picked_up) ? view.contents(view.here()) : Things()) {
        if (!is_picked_up(thing) || view.for_sale(thing)) {
            continue;
        }
        // The treasure that was just collected may have been the light.
        if (!is_lit(view)) {
            continue;
        }
        if (view.is(thing, Kind::clue)) {
            turn.tell(event::Read{thing});
        } else if (collect(turn, thing) == Outcome::halted) {
            return Outcome::halted;
        }
    }
    return Outcome::done;
}

void bring_load(Turn& turn, Location place, Direction direction) {
    if (const ThingId load = turn.load()) {
        turn.set_load({});
        turn.move(load, place);
        turn.succeed({.message = "pushed"_msg, .noun = load, .direction = direction});
    }
}

/// Whatever the hero rides or pushes comes too.
Outcome walk_to(Turn& turn, Location place, const Action& action, Direction direction) {
    const ThingId ride = ride_of(turn.view());
    const ThingId seat = ride ? turn.view().hero_holder() : ThingId();
    if (ride) {
        turn.move(ride, place);
    }
    bring_load(turn, place, direction);
    return arrive(turn, place, &action, direction, seat);
}

/// Walking into a solid thing is another action.
Outcome walk_into(Turn& turn, const Action& action, ThingId solid) {
    const Location origin = turn.view().place_of(action.actor);
    const Outcome outcome = perform(
        turn, {.verb = turn.view().definition(solid).pushable ? verb::named("push") : verb::named("bump"),
               .noun = solid,
               .direction = action.direction,
               .tools = action.tools,
               .actor = action.actor});
    turn.acting().was_replaced = turn.view().place_of(action.actor) == origin;
    return outcome;
}

/// Opens each door that lies in a cell, and refuses if one stays shut.
Outcome open_doors_in(Turn& turn, const Action& action, Location cell) {
    const View view = turn.view();
    const Location origin = view.here();
    // In order of age, so that rules which shut one door as another opens cannot go round for ever.
    ThingId last;
    while (const ThingId door = shut_door_in(view, cell)) {
        if (last && door <= last) {
            return turn.refuse({"is_closed"_msg, door});
        }
        last = door;
        if (const Outcome outcome = open_first(turn, action, door);
            outcome != Outcome::done || view.here() != origin) {
            return outcome;
        }
    }
    return Outcome::done;
}

/// Refuses unless the exit leads somewhere and its door can be opened.
Outcome open_the_way(Turn& turn, const Action& action, const Exit& exit) {
    const View view = turn.view();
    const Context context{.action = &action, .origin = view.here()};
    if (!exit.to.is_place() ||
        (exit.condition && !Evaluator(view, {.actor = action.actor}).holds(*exit.condition))) {
        return exit.refusal && !action.actor
                   ? turn.refuse(exit.refusal, context)
                   : turn.refuse({.message = "no_exit"_msg, .direction = action.direction});
    }
    const ThingId obstacle = exit.to.is_cell() ? view.first_in(exit.to, Kind::obstacle) : ThingId();
    if (const ThingId blocker = obstacle ? obstacle : solid_in(view, exit.to)) {
        return turn.refuse({"still_in_the_way"_msg, blocker});
    }
    if (const ThingId door = shut_door(view, exit)) {
        if (const Outcome outcome = open_first(turn, action, door); outcome != Outcome::done) {
            return outcome;
        }
        if (shut_door(view, exit)) {
            return turn.refuse({"is_closed"_msg, door});
        }
    }
    return view.here() == context.origin ? open_doors_in(turn, action, exit.to) : Outcome::done;
}

Outcome step_on_map(Turn& turn, const Action& action) {
    const View view = turn.view();
    const Location origin = view.here();
    const Location cell = turn.world().neighbour(origin, *action.direction);
    const std::optional<Value> entry_cost = step_cost(view, cell);
    if (!entry_cost) {
        turn.tell(event::Bumped{*action.direction});
        return turn.pay(bump_cost) == Outcome::halted ? Outcome::halted : Outcome::refused;
    }
    Value unpaid = *entry_cost;
    Outcome outcome = open_doors_in(turn, action, cell);
    if (outcome == Outcome::done && view.here() == origin) {
        outcome = clear_cell(turn, action, cell, unpaid);
    }
    if (outcome != Outcome::done || view.here() != origin) {
        return outcome;
    }
    if (turn.pay(unpaid) == Outcome::halted) {
        return Outcome::halted;
    }
    outcome = walk_to(turn, cell, action, *action.direction);
    const Exit* exit = turn.world().exit_at(cell);
    if (outcome != Outcome::done || exit == nullptr || view.here() != cell) {
        return outcome;
    }
    // The step itself has succeeded even if the exit is shut.
    outcome = open_the_way(turn, action, *exit);
    if (outcome == Outcome::done && view.here() == cell) {
        return walk_to(turn, exit->to, action, Direction::in);
    }
    return outcome == Outcome::halted ? outcome : Outcome::done;
}

/// Others pay nothing, clear nothing and collect nothing, and take a cell's exit only by going `in`.
Outcome go_as_another(Turn& turn, const Action& action) {
    const View view = turn.view();
    const Location origin = view.place_of(Location(action.actor));
    const Exit* exit = exit_from(turn.world(), origin, *action.direction);
    const bool steps = exit == nullptr && origin.is_cell() && is_straight(*action.direction);
    const Location cell = steps ? turn.world().neighbour(origin, *action.direction) : Location();
    const Definition& walker = view.definition(action.actor);
    const bool is_open =
        cell.is_cell() && !(walker.solid && cell == view.here()) &&
        (!view.terrain(cell).blocks || std::ranges::count(walker.crosses, view.terrain_id(cell)) != 0);
    const Exit step{.to = is_open ? cell : Location()};
    const Location place = exit != nullptr ? exit->to : cell;
    if (const Outcome outcome = open_the_way(turn, action, exit != nullptr ? *exit : step);
        outcome != Outcome::done) {
        return outcome;
    }
    const ThingId seat = view.holds_hero(action.actor) ? view.hero_holder() : ThingId();
    bring_load(turn, place, *action.direction);
    turn.move(action.actor, place);
    if (!walker.announce) {
        turn.tell(event::Moved{action.actor, origin, place});
    }
    const Outcome outcome = seat ? arrive(turn, place, &action, action.direction, seat) : Outcome::done;
    return outcome == Outcome::done
               ? run_rules(turn, {Trigger::arrive, &action, origin, origin, place, action.actor})
               : outcome;
}

Outcome set_off(Turn& turn, const Action& action) {
    if (!action.direction) {
        return turn.refuse({"nothing_happens"_msg});
    }
    const View view = turn.view();
    const Location origin = view.place_of(action.actor);
    if (const Outcome outcome = view.hero_holder() ? get_ready_to_walk(turn, action) : Outcome::done;
        outcome != Outcome::done || view.place_of(action.actor) != origin) {
        return outcome;
    }
    const bool may_meet_a_solid =
        turn.world().features.solids && origin.is_cell() && is_straight(*action.direction);
    const ThingId solid =
        may_meet_a_solid ? solid_in(view, turn.world().neighbour(origin, *action.direction)) : ThingId();
    return solid ? walk_into(turn, action, solid) : go_that_way(turn, action);
}

std::optional<Action> get_out_instead(Turn& turn, const Action& action) {
    const ThingId seat =
        action.direction == Direction::out && !action.actor ? turn.view().hero_holder() : ThingId();
    return action_if(static_cast<bool>(seat), verb::named("get_off"), seat);
}

std::optional<Outcome> go_through(Turn& turn, const Action& action) {
    if (action.noun && !action.actor && turn.view().definition(action.noun).enterable) {
        return standard_behaviour(
            turn, {.verb = verb::named("get_aboard"), .noun = action.noun, .tools = action.tools});
    }
    const auto direction =
        action.noun ? direction_of_way(turn.view(), action.noun, action.actor) : Direction::in;
    if (!direction) {
        return std::nullopt;
    }
    return perform(
        turn,
        {.verb = verb::named("go"), .direction = direction, .tools = action.tools, .actor = action.actor});
}

} // namespace

Outcome go_that_way(Turn& turn, const Action& action) {
    if (action.actor) {
        return go_as_another(turn, action);
    }
    const Location origin = turn.view().here();
    if (const Exit* exit = exit_from(turn.world(), origin, *action.direction)) {
        const Outcome outcome = open_the_way(turn, action, *exit);
        // A rule on the door may have sent the hero elsewhere.
        if (outcome != Outcome::done || turn.view().here() != origin) {
            return outcome;
        }
        return walk_to(turn, exit->to, action, *action.direction);
    }
    if (origin.is_cell() && is_straight(*action.direction)) {
        return step_on_map(turn, action);
    }
    const bool diagonal = origin.is_cell() && offset_of(*action.direction) != Point{};
    return turn.refuse(
        {.message = diagonal ? "no_diagonals"_msg : "no_exit"_msg, .direction = action.direction});
}

Outcome arrive(Turn& turn, Location place, const Action* action, std::optional<Direction> direction,
               ThingId seat) {
    const Location from = turn.view().here();
    if (place.is_cell() && turn.view().first_in(place, Kind::obstacle)) {
        throw Fault("fault_hero_in_obstacle"_msg);
    }
    turn.set(Fact::Core::previous, from.pack());
    turn.set(Fact::Core::here, place.pack());
    turn.hold_hero_in(seat);
    if (place.is_room()) {
        turn.set(Fact::visited(place.room()), 1);
    }
    turn.tell(event::Arrived{from, direction});
    if (collect_and_read(turn) == Outcome::halted) {
        return Outcome::halted;
    }
    return run_rules(turn, {Trigger::arrive, action, from, from, place});
}

Mechanic go_mechanic() {
    return {.takes_noun = false,
            .is_for_anyone = true,
            .resources = {Resource::key},
            .reads = Reads::declared,
            .writes = {{writes::step, writes::effort, writes::collection_of(writes::any_thing)}},
            .implies = {verb::named("unlock"), verb::named("open"), verb::named("clear"),
                        verb::named("get_off"), verb::named("push"), verb::named("bump")},
            .prepare = get_out_instead,
            .run = set_off};
}

Mechanic enter_mechanic() {
    return {.takes_noun = false,
            .is_for_anyone = true,
            .reads = Reads::declared,
            .writes = writes::nothing(),
            .implies = {verb::named("go"), verb::named("get_aboard")},
            .use =
                [](View view, ThingId thing, ThingId target) {
                    return action_if(!target &&
                                         (view.is(thing, Kind::door) || view.definition(thing).enterable),
                                     verb::named("enter"), thing);
                },
            .use_rank = 5,
            .redirect = go_through};
}

} // namespace frupal
