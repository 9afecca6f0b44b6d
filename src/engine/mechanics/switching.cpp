// Devices.
#include "engine/mechanics/steps.hpp"

namespace frupal {
namespace {

Outcome flip(Turn& turn, const Action& action) {
    if (check_bought(turn, action.noun) == Outcome::refused) {
        return Outcome::refused;
    }
    const bool on = !turn.view().has(action.noun, property::switched_on);
    turn.set(action.noun, property::switched_on, on);
    return turn.succeed({on ? "now_on"_msg : "now_off"_msg, action.noun});
}

template <bool On>
Mechanic switching() {
    return {.applies = [](const Definition& thing) { return thing.kind == Kind::device; },
            .is_for_anyone = true,
            .needs = {{{Trait::switched_on, !On}, On ? "already_on"_msg : "already_off"_msg},
                      {{Trait::unpaid, false}}},
            .gives = {{Trait::switched_on, On}},
            .reads = Reads::declared,
            .writes = {{writes::state(property::switched_on)}},
            .is_offered = is_held_or_fixed,
            .menu_rank = 7,
            .use =
                [](View view, ThingId thing, ThingId target) {
                    constexpr VerbId verb = On ? verb::named("switch_on") : verb::named("switch_off");
                    return action_if(!target && suits(view, verb, thing), verb, thing);
                },
            .use_rank = 5,
            .run = flip};
}

} // namespace

Mechanic switch_on_mechanic() {
    return switching<true>();
}

Mechanic switch_off_mechanic() {
    return switching<false>();
}

} // namespace frupal
