// Locks and their keys.
#include "engine/mechanics/steps.hpp"
#include "engine/state/ways.hpp"

namespace frupal {
namespace {

/// Refuses unless the action's second is the right key, and in hand.
Outcome check_key(Turn& turn, const Action& action) {
    const View view = turn.view();
    if (!action.second) {
        return turn.refuse({"no_key"_msg, action.noun});
    }
    if (!is_key_to(view, action.noun, action.second)) {
        return turn.refuse({"wrong_key"_msg, action.noun, action.second});
    }
    return view.is_inside(action.second, hands_of(action.actor)) ? Outcome::done
                                                                 : take_first(turn, action, action.second);
}

std::optional<Action> with_carried_key(Turn& turn, const Action& action) {
    return with_second(action, carried_key(turn.view(), action.noun, action.actor));
}

Outcome lock_thing(Turn& turn, const Action& action) {
    const View view = turn.view();
    if (!view.definition(action.noun).key) {
        return turn.refuse(action);
    }
    Outcome outcome = check_key(turn, action);
    if (outcome == Outcome::done && view.has(action.noun, property::open)) {
        outcome = perform_implied(turn, action, verb::named("close"), action.noun);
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

/// A world may make a locked gate of an obstacle, with its key as a tool.
std::optional<Outcome> unlock_obstacle(Turn& turn, const Action& action) {
    return turn.view().is(action.noun, Kind::obstacle) ? clear_instead(turn, action) : std::nullopt;
}

Outcome unlock_thing(Turn& turn, const Action& action) {
    if (const Outcome outcome = check_key(turn, action); outcome != Outcome::done) {
        return outcome;
    }
    turn.set(action.noun, property::locked, false);
    return turn.succeed({"unlocked"_msg, action.noun, action.second});
}

} // namespace

bool is_key_to(View view, ThingId lock, ThingId key) {
    return view.is_a(key, view.definition(lock).key);
}

Mechanic lock_mechanic() {
    return {
        .accepts = is_key_to,
        .requires_second = true,
        .fills_in_second = true,
        .is_for_anyone = true,
        .needs = {{{Trait::locked, false}, "already_locked"_msg},
                  {.atom = {Trait::open, false}, .by = verb::named("close")}},
        .resources = {Resource::key},
        .gives = {{Trait::locked}},
        .reads = Reads::declared,
        .writes = {{writes::state(property::locked)}},
        .implies = {verb::named("take"), verb::named("close")},
        .is_likely = [](View view, ThingId thing) { return static_cast<bool>(view.definition(thing).key); },
        .is_offered = nullptr,
        .use =
            [](View view, ThingId key, ThingId target) {
                return action_if(target && is_key_to(view, target, key), verb::named("lock"), target, key);
            },
        .use_rank = 3,
        .prepare = with_carried_key,
        .run = lock_thing};
}

Mechanic unlock_mechanic() {
    return {.accepts = is_key_to,
            .requires_second = true,
            .fills_in_second = true,
            .is_for_anyone = true,
            .needs = {{{Trait::locked}, "not_locked"_msg}},
            .resources = {Resource::key},
            .gives = {{Trait::locked, false}},
            .reads = Reads::declared,
            .writes = {{writes::state(property::locked)}},
            .implies = {verb::named("take"), verb::named("clear")},
            .is_offered = nullptr,
            .use =
                [](View view, ThingId key, ThingId target) {
                    return action_if(target && view.has(target, property::locked), verb::named("unlock"),
                                     target, key);
                },
            .use_rank = 2,
            .prepare = with_carried_key,
            .redirect = unlock_obstacle,
            .run = unlock_thing};
}

} // namespace frupal
