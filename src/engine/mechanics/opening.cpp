// Doors and lids.
#include "engine/mechanics/steps.hpp"
#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"

namespace frupal {
namespace {

bool is_openable(const Definition& thing) {
    return thing.openable;
}

/// With the action's second, or else with a key that the actor carries.
Outcome unlock_if_able(Turn& turn, const Action& outer, ThingId thing, ThingId named_key) {
    const View view = turn.view();
    if (!view.has(thing, property::locked)) {
        return Outcome::done;
    }
    const ThingId key = named_key ? named_key : carried_key(view, thing, outer.actor);
    return key ? perform_implied(turn, outer, verb::named("unlock"), thing, key) : Outcome::done;
}

Outcome open_thing(Turn& turn, const Action& action) {
    const View view = turn.view();
    const ThingId thing = action.noun;
    // Routes are planned through any door that is not locked, so a price does not hold one shut.
    if (!view.is(thing, Kind::door) && check_bought(turn, thing) == Outcome::refused) {
        return Outcome::refused;
    }
    if (const Outcome outcome = unlock_if_able(turn, action, thing, action.second);
        outcome != Outcome::done) {
        return outcome;
    }
    if (view.has(thing, property::locked)) {
        return turn.refuse({"is_locked"_msg, thing});
    }
    const bool showed = shows_contents(view, thing);
    turn.set(thing, property::open, true);
    turn.succeed({"opened"_msg, thing});
    if (!showed && !action.actor && !view.holds_hero(thing) && shows_contents(view, thing)) {
        turn.tell(event::LookedInside{thing});
    }
    return Outcome::done;
}

Outcome close_thing(Turn& turn, const Action& action) {
    turn.set(action.noun, property::open, false);
    return turn.succeed({"closed"_msg, action.noun});
}

} // namespace

Outcome open_first(Turn& turn, const Action& outer, ThingId door) {
    const View view = turn.view();
    const bool had_key = view.has(door, property::locked) && carried_key(view, door, outer.actor);
    if (const Outcome outcome = unlock_if_able(turn, outer, door, {}); outcome != Outcome::done) {
        return outcome;
    }
    if (view.has(door, property::open)) {
        return Outcome::done;
    }
    if (had_key && view.has(door, property::locked)) {
        return Outcome::refused; // The `instead` rule that left it locked has said why.
    }
    return perform_implied(turn, outer, verb::named("open"), door);
}

Mechanic open_mechanic() {
    return {.applies = is_openable,
            .accepts = is_key_to,
            .is_for_anyone = true,
            .needs = {{{Trait::open, false}, "already_open"_msg},
                      {.atom = {Trait::locked, false}, .by = verb::named("unlock")}},
            .resources = {Resource::key},
            .gives = {{Trait::open}},
            .reads = Reads::declared,
            .writes = {{writes::state(property::open)}},
            .implies = {verb::named("unlock")},
            // Walking opens a door.
            .is_offered = [](View view, ThingId thing) { return !view.is(thing, Kind::door); },
            .menu_rank = 3,
            .use =
                [](View view, ThingId thing, ThingId target) {
                    return action_if(!target && suits(view, verb::named("open"), thing), verb::named("open"),
                                     thing);
                },
            .use_rank = 7,
            .run = open_thing};
}

Mechanic close_mechanic() {
    return {.applies = is_openable,
            .is_for_anyone = true,
            .needs = {{{Trait::open}, "already_closed"_msg}},
            .gives = {{Trait::open, false}},
            .reads = Reads::declared,
            .writes = {{writes::state(property::open)}},
            .is_offered = nullptr,
            .run = close_thing};
}

} // namespace frupal
