// Pushing and pulling things, and walking into them.
#include "engine/mechanics/steps.hpp"
#include "engine/state/ways.hpp"

namespace frupal {
namespace {

Outcome shift_thing(Turn& turn, const Action& action) {
    return uncover(turn, action) ? Outcome::done : turn.refuse(action);
}

Outcome push_on_map(Turn& turn, const Action& action, Direction direction) {
    const View view = turn.view();
    const Location cell = view.location(action.noun);
    const Location next = turn.world().neighbour(cell, direction);
    const event::Reported blocked{.message = "push_blocked"_msg, .noun = action.noun, .direction = direction};
    if (direction_to(view, action.noun, action.actor) != direction) {
        return turn.refuse({.message = "push_from_behind"_msg, .noun = action.noun, .direction = direction});
    }
    if (!is_passable(view, next) || next == view.here() || !is_passable(view, cell, action.noun)) {
        return turn.refuse(blocked);
    }
    uncover(turn, action);
    turn.move(action.noun, next);
    turn.succeed({.message = "pushed"_msg, .noun = action.noun, .direction = direction});
    return go_that_way(turn, action);
}

Outcome push_thing(Turn& turn, const Action& action) {
    const View view = turn.view();
    if (!view.definition(action.noun).pushable) {
        return shift_thing(turn, action);
    }
    if (!action.direction) {
        return uncover(turn, action) ? Outcome::done : turn.refuse({"push_which_way"_msg, action.noun});
    }
    if (view.holds_hero(action.noun)) {
        return turn.refuse({"holds_you"_msg, action.noun});
    }
    if (const Outcome outcome = get_ready_to_walk(turn, action); outcome != Outcome::done) {
        return outcome;
    }
    if (view.location(action.noun).is_cell() && view.location(action.noun) != view.place_of(action.actor)) {
        return push_on_map(turn, action, *action.direction);
    }
    uncover(turn, action);
    turn.set_load(action.noun);
    const Outcome outcome = perform(turn, {.verb = verb::named("go"),
                                           .direction = action.direction,
                                           .tools = action.tools,
                                           .actor = action.actor});
    turn.set_load({});
    return outcome;
}

/// On a map, a thing is pushed away from whoever pushes it.
std::optional<Action> with_direction(Turn& turn, const Action& action) {
    if (action.direction || !turn.view().definition(action.noun).pushable) {
        return std::nullopt;
    }
    Action whole = action;
    whole.direction = direction_to(turn.view(), action.noun, action.actor);
    return whole;
}

} // namespace

Mechanic push_mechanic() {
    return {.feature = &Features::shifting,
            .is_for_anyone = true,
            .implies = {verb::named("go"), verb::named("bring_to_light")},
            .is_offered = nullptr,
            .prepare = with_direction,
            .run = push_thing};
}

Mechanic pull_mechanic() {
    return {.feature = &Features::hiding,
            .is_for_anyone = true,
            .reads = Reads::declared,
            .writes = writes::nothing(),
            .implies = {verb::named("bring_to_light")},
            .is_offered = nullptr,
            .redirect = [](Turn& turn, const Action& action) {
                return std::optional(shift_thing(turn, action));
            }};
}

Mechanic bump_mechanic() {
    return {.feature = &Features::solids,
            .is_for_anyone = true,
            .is_offered = nullptr,
            .run = [](Turn& turn, const Action& action) {
                return turn.refuse(
                    {.message = "bumped_thing"_msg, .noun = action.noun, .direction = action.direction});
            }};
}

} // namespace frupal
