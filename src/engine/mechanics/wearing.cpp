// Putting clothes on and taking them off.
#include "engine/mechanics/steps.hpp"

namespace frupal {
namespace {

bool is_wearable(const Definition& thing) {
    return thing.wearable;
}

Outcome put_on(Turn& turn, const Action& action) {
    if (const Outcome outcome = take_first(turn, action, action.noun); outcome != Outcome::done) {
        return outcome;
    }
    turn.set(action.noun, property::worn, true);
    return turn.succeed({"now_worn"_msg, action.noun});
}

/// "remove the coin", where that is in a purse, is a way to say "take".
std::optional<Outcome> remove_from_holder(Turn& turn, const Action& action) {
    const Location holder = turn.view().location(action.noun);
    if (!holder.thing() || holder == hands_of(action.actor) ||
        turn.world().verbs[verb::named("take")].removed) {
        return std::nullopt;
    }
    return take_first(turn, action, action.noun);
}

Outcome take_off(Turn& turn, const Action& action) {
    if (!holds(turn.view(), {Trait::wearing}, action.noun, action.actor)) {
        return turn.refuse(action);
    }
    turn.set(action.noun, property::worn, false);
    return turn.succeed({"taken_off"_msg, action.noun});
}

} // namespace

Mechanic wear_mechanic() {
    return {.applies = is_wearable,
            .is_for_anyone = true,
            .needs = {{{Trait::wearing, false}, "already_worn"_msg},
                      {.atom = {Trait::held}, .by = verb::named("take")}},
            .gives = {{Trait::wearing}},
            .reads = Reads::declared,
            .writes = {{writes::state(property::worn)}},
            .implies = {verb::named("take")},
            .is_likely = [](View view, ThingId thing) { return !view.has(thing, property::worn); },
            .is_offered = is_held_or_fixed,
            .menu_rank = 6,
            .use =
                [](View view, ThingId thing, ThingId target) {
                    return action_if(!target && view.definition(thing).wearable, verb::named("wear"), thing);
                },
            .use_rank = 6,
            .run = put_on};
}

Mechanic remove_mechanic() {
    return {.is_for_anyone = true,
            .needs = {{{Trait::wearing}}},
            .gives = {{Trait::wearing, false}},
            .reads = Reads::declared,
            .writes = {{writes::state(property::worn)}},
            .implies = {verb::named("take")},
            .is_offered = nullptr,
            .redirect = remove_from_holder,
            .run = take_off};
}

} // namespace frupal
