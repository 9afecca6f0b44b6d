#pragma once

#include "engine/mechanics/mechanic.hpp"
#include "engine/rules/rules.hpp"
#include "engine/state/fault.hpp"

// The steps that several mechanics share, and that effects share with them.
namespace frupal {

/// Performs another action for the same actor, with its own rules.
inline Outcome perform_implied(Turn& turn, const Action& outer, VerbId verb, ThingId noun,
                               ThingId second = {}) {
    return perform(
        turn, {.verb = verb, .noun = noun, .second = second, .tools = outer.tools, .actor = outer.actor});
}

/// For Mechanic::use.
inline std::optional<Action> action_if(bool condition, VerbId verb, ThingId noun, ThingId second = {}) {
    return condition ? std::optional(Action{verb, noun, second}) : std::nullopt;
}

/// For Mechanic::is_offered: the hero holds it, or it could not be picked up first.
inline bool is_held_or_fixed(View view, ThingId thing) {
    return view.held(thing) || view.has(thing, property::fixed);
}

/// For Mechanic::prepare: the action with this second, if it has none.
inline std::optional<Action> with_second(const Action& action, ThingId second) {
    std::optional<Action> whole = second && !action.second ? std::optional(action) : std::nullopt;
    if (whole) {
        whole->second = second;
    }
    return whole;
}

// going.cpp

/// Moves the hero at no cost, collects and reads, and runs the `arrive` rules. `action` may be null. `seat`
/// is a thing in that place to be in or on.
Outcome arrive(Turn& turn, Location place, const Action* action, std::optional<Direction> direction,
               ThingId seat = {});
/// Takes the actor one step in the action's direction.
Outcome go_that_way(Turn& turn, const Action& action);

// sitting.cpp

/// Gets the hero off everything that does not move with its rider.
Outcome get_ready_to_walk(Turn& turn, const Action& outer);

// uncovering.cpp

/// Brings out whatever is under or behind the noun. Returns whether there was anything.
bool uncover(Turn& turn, const Action& outer);

// clearing.cpp

/// Clears each obstacle in the cell that `going` enters. The step is paid for with the last, and `step_cost`
/// is then set to 0.
Outcome clear_cell(Turn& turn, const Action& going, Location cell, Value& step_cost);
Outcome clear_obstacle(Turn& turn, const Action& action, Value& step_cost);
/// For Mechanic::redirect: the same action as a `clear`.
std::optional<Outcome> clear_instead(Turn& turn, const Action& action);

// carrying.cpp

/// Takes the thing as an implied action, unless the actor holds it already.
Outcome take_first(Turn& turn, const Action& outer, ThingId thing);
/// Refuses if another person has the noun in view.
Outcome check_unowned(Turn& turn, const Action& action);
/// Takes it first, and refuses unless the actor may let go of the noun.
Outcome hand_over(Turn& turn, const Action& action);
/// Refuses if the actor cannot hold one more such thing.
Outcome check_capacity(Turn& turn, ThingId thing, ThingId actor = {});

// opening.cpp

/// Unlocks it if the actor has the key, and opens it, as implied actions.
Outcome open_first(Turn& turn, const Action& outer, ThingId door);

// locking.cpp

bool is_key_to(View view, ThingId lock, ThingId key);

// buying.cpp

/// Refuses if the thing has yet to be paid for.
Outcome check_bought(Turn& turn, ThingId thing);
Outcome collect(Turn& turn, ThingId treasure);

// eating.cpp

Outcome digest(Turn& turn, ThingId food);

// using.cpp

/// The verbs that `use` may come to.
std::vector<VerbId> purposes_of_use(const World& world);

} // namespace frupal
