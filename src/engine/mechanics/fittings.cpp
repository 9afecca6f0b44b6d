// Doors, lids, locks and switches.
#include "engine/mechanics/mechanics.hpp"
#include "engine/rules/rules.hpp"
#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"

namespace frupal::mechanic {
namespace {

Outcome unlock_if_able(Turn& turn, ThingId thing) {
    const ThingId key =
        turn.view().has(thing, property::locked) ? carried_key(turn.view(), thing) : ThingId();
    return key ? perform(turn, {.verb = verb::named("unlock"), .noun = thing, .second = key}) : Outcome::done;
}

/// Refuses unless the action's second is the right key, and in hand.
Outcome check_key(Turn& turn, const Action& action) {
    const View view = turn.view();
    if (!action.second) {
        return turn.refuse({"no_key"_msg, action.noun});
    }
    if (!view.is_a(action.second, view.definition(action.noun).key)) {
        return turn.refuse({"wrong_key"_msg, action.noun, action.second});
    }
    return view.carried(action.second) ? Outcome::done : take_first(turn, action.second);
}

Outcome flip(Turn& turn, const Action& action, bool on) {
    if (!turn.view().is(action.noun, Kind::device)) {
        return turn.refuse(action);
    }
    if (turn.view().has(action.noun, property::switched_on) == on) {
        return turn.refuse({on ? "already_on"_msg : "already_off"_msg, action.noun});
    }
    if (check_bought(turn, action.noun) == Outcome::refused) {
        return Outcome::refused;
    }
    turn.set(action.noun, property::switched_on, on);
    return turn.succeed({on ? "now_on"_msg : "now_off"_msg, action.noun});
}

} // namespace

Outcome open(Turn& turn, const Action& action) {
    const View view = turn.view();
    const ThingId thing = action.noun;
    if (!view.definition(thing).openable) {
        return turn.refuse(action);
    }
    if (view.has(thing, property::open)) {
        return turn.refuse({"already_open"_msg, thing});
    }
    // Routes are planned through any door that is not locked, so a price does not hold one shut.
    if (!view.is(thing, Kind::door) && check_bought(turn, thing) == Outcome::refused) {
        return Outcome::refused;
    }
    const Outcome outcome =
        action.second && view.has(thing, property::locked)
            ? perform(turn, {.verb = verb::named("unlock"), .noun = thing, .second = action.second})
            : unlock_if_able(turn, thing);
    if (outcome != Outcome::done) {
        return outcome;
    }
    if (view.has(thing, property::locked)) {
        return turn.refuse({"is_locked"_msg, thing});
    }
    const bool showed = shows_contents(view, thing);
    turn.set(thing, property::open, true);
    turn.succeed({"opened"_msg, thing});
    if (!showed && shows_contents(view, thing)) {
        turn.tell(event::LookedInside{thing});
    }
    return Outcome::done;
}

Outcome open_first(Turn& turn, ThingId door) {
    const View view = turn.view();
    const bool had_key = view.has(door, property::locked) && carried_key(view, door);
    if (const Outcome outcome = unlock_if_able(turn, door); outcome != Outcome::done) {
        return outcome;
    }
    if (view.has(door, property::open)) {
        return Outcome::done;
    }
    if (had_key && view.has(door, property::locked)) {
        return Outcome::refused; // The `instead` rule that left it locked has said why.
    }
    return perform(turn, {.verb = verb::named("open"), .noun = door});
}

Outcome close(Turn& turn, const Action& action) {
    if (!turn.view().definition(action.noun).openable) {
        return turn.refuse(action);
    }
    if (!turn.view().has(action.noun, property::open)) {
        return turn.refuse({"already_closed"_msg, action.noun});
    }
    turn.set(action.noun, property::open, false);
    return turn.succeed({"closed"_msg, action.noun});
}

Outcome lock(Turn& turn, const Action& action) {
    const View view = turn.view();
    if (view.has(action.noun, property::locked)) {
        return turn.refuse({"already_locked"_msg, action.noun});
    }
    if (!view.definition(action.noun).key) {
        return turn.refuse(action);
    }
    Outcome outcome = check_key(turn, action);
    if (outcome == Outcome::done && view.has(action.noun, property::open)) {
        outcome = perform(turn, {.verb = verb::named("close"), .noun = action.noun});
    }
    if (outcome != Outcome::done) {
        return outcome;
    }
    if (view.has(action.noun, property::open)) {
        return Outcome::refused;
    }
    turn.set(action.noun, property::locked, true);
    return turn.succeed({"locked"_msg, action.noun, action.second});
}

Outcome unlock(Turn& turn, const Action& action) {
    const View view = turn.view();
    if (view.is(action.noun, Kind::obstacle)) {
        return attack(turn, action); // A locked door on a map is an obstacle, and its key a tool.
    }
    if (!view.has(action.noun, property::locked)) {
        return turn.refuse({"not_locked"_msg, action.noun});
    }
    if (const Outcome outcome = check_key(turn, action); outcome != Outcome::done) {
        return outcome;
    }
    turn.set(action.noun, property::locked, false);
    return turn.succeed({"unlocked"_msg, action.noun, action.second});
}

Outcome switch_on(Turn& turn, const Action& action) {
    return flip(turn, action, true);
}

Outcome switch_off(Turn& turn, const Action& action) {
    return flip(turn, action, false);
}

} // namespace frupal::mechanic
