#pragma once

#include "engine/action.hpp"
#include "engine/state/view.hpp"

namespace frupal {

/// Whether a question is open that lets no other command through.
bool must_answer(View view);

/// What an action can name beyond things_at_hand(): all that is in sight, from a room or for a look;
/// and otherwise the `distant` things in sight.
Things things_named_from_afar(View view, VerbId verb);

/// The people who would carry out an order now.
Things people_to_order(View view);

/// An order such as "robot, talk to robot" is read as the hero's own action.
inline bool addresses_its_actor(const World& world, const Action& action) {
    return action.actor && action.noun == action.actor && world.verbs[action.verb].noun == Sense::person;
}

/// Whether the things that it names are in reach, its tools in hand, its actor obedient and its answer open.
bool can_type(View view, const Action& action);

/// Plays a plan through step(), as a player could. Gives how many of its actions it took to win; none if it
/// does not.
std::optional<std::size_t> replay(const World& world, State state, std::span<const Action> plan);

/// Where a plan leads; none if a player could not play all of it.
std::optional<State> state_after(const World& world, State state, std::span<const Action> plan);

/// Where the hero is before each action.
std::vector<Location> places_along(const World& world, State state, std::span<const Action> plan);

} // namespace frupal
