#pragma once

#include "engine/action.hpp"
#include "engine/state/view.hpp"

namespace frupal {

/// Whether the things that it names are in reach, and its tools in hand.
bool can_type(View view, const Action& action);

/// Plays a plan through step(), as a player could. Gives how many of its actions it took to win; none if it
/// does not.
std::optional<std::size_t> replay(const World& world, State state, std::span<const Action> plan);

/// Where a plan leads; none if a player could not play all of it.
std::optional<State> state_after(const World& world, State state, std::span<const Action> plan);

/// Where the hero is before each action.
std::vector<Location> places_along(const World& world, State state, std::span<const Action> plan);

} // namespace frupal
