// Walking through exits and over maps.
#include "engine/mechanics/steps.hpp"
#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"

namespace frupal {
namespace {

Outcome collect_and_read(Turn& turn) {
    const View view = turn.view();
    for (const ThingId thing : view.contents(view.here())) {
        const bool is_treasure = view.is(thing, Kind::treasure);
        if ((!is_treasure && !view.is(thing, Kind::clue)) || view.for_sale(thing)) {
            continue;
        }
        // The treasure that was just collected may have been the light.
        if (!is_lit(view)) {
            continue;
        }
        if (!is_treasure) {
            turn.tell(event::Read{thing});
        } else if (collect(turn, thing) == Outcome::halted) {
            return Outcome::halted;
        }
    }
    return Outcome::done;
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
    if (!exit.to.is_place() || (exit.condition && !Evaluator(view).holds(*exit.condition))) {
        return exit.refusal ? turn.refuse(exit.refusal, context)
                            : turn.refuse({.message = "no_exit"_msg, .direction = action.direction});
    }
    if (const ThingId obstacle = exit.to.is_cell() ? view.first_in(exit.to, Kind::obstacle) : ThingId()) {
        return turn.refuse({"still_in_the_way"_msg, obstacle});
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
    outcome = arrive(turn, cell, &action, action.direction);
    const Exit* exit = turn.world().exit_at(cell);
    if (outcome != Outcome::done || exit == nullptr || view.here() != cell) {
        return outcome;
    }
    // The step itself has succeeded even if the exit is shut.
    outcome = open_the_way(turn, action, *exit);
    if (outcome == Outcome::done && view.here() == cell) {
        return arrive(turn, exit->to, &action, Direction::in);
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
    const Exit step{.to = cell.is_cell() && !view.terrain(cell).blocks ? cell : Location()};
    const Outcome outcome = open_the_way(turn, action, exit != nullptr ? *exit : step);
    if (outcome == Outcome::done) {
        turn.move(action.actor, exit != nullptr ? exit->to : cell);
    }
    return outcome;
}

Outcome go_that_way(Turn& turn, const Action& action) {
    if (!action.direction) {
        return turn.refuse({"nothing_happens"_msg});
    }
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
        return arrive(turn, exit->to, &action, action.direction);
    }
    if (origin.is_cell() && is_straight(*action.direction)) {
        return step_on_map(turn, action);
    }
    const bool diagonal = origin.is_cell() && offset_of(*action.direction) != Point{};
    return turn.refuse(
        {.message = diagonal ? "no_diagonals"_msg : "no_exit"_msg, .direction = action.direction});
}

std::optional<Outcome> go_through(Turn& turn, const Action& action) {
    const auto direction = action.noun ? direction_of_way(turn.view(), action.noun) : Direction::in;
    if (!direction) {
        return std::nullopt;
    }
    return perform(turn, {.verb = verb::named("go"), .direction = direction, .tools = action.tools});
}

} // namespace

Outcome arrive(Turn& turn, Location place, const Action* action, std::optional<Direction> direction) {
    const Location from = turn.view().here();
    if (place.is_cell() && turn.view().first_in(place, Kind::obstacle)) {
        throw Fault("fault_hero_in_obstacle"_msg);
    }
    turn.set(Fact::Core::previous, from.pack());
    turn.set(Fact::Core::here, place.pack());
    turn.hold_hero_in({});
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
            .implies = {verb::named("unlock"), verb::named("open"), verb::named("clear")},
            .run = go_that_way};
}

Mechanic enter_mechanic() {
    return {.takes_noun = false,
            .reads = Reads::declared,
            .writes = writes::nothing(),
            .implies = {verb::named("go")},
            .use =
                [](View view, ThingId thing, ThingId target) {
                    return action_if(!target && view.is(thing, Kind::door), verb::named("enter"), thing);
                },
            .use_rank = 5,
            .redirect = go_through};
}

} // namespace frupal
