#pragma once

#include "game/dialogue/task.hpp"
#include "game/travel/route.hpp"

// The commands that move the hero or pass many turns.
namespace frupal::travel {

CommandResult go_to(const Call& call);
/// Walks to a thing in sight. None if the way there is not known, or is far round.
std::optional<CommandResult> approach(const Call& call, ThingId thing);
/// For "follow the rails". Where that gives no one way to go, `otherwise` is played.
CommandResult follow_lead(const Call& call, const Action& otherwise);
CommandResult go_back(const Call& call);
CommandResult leave(const Call& call);
CommandResult where_is(const Call& call);

// These are the journeys of journey.cpp, such as "north 5" and "wait 5". They go on only if nothing
// interrupts.
CommandResult follow(const Call& call, const Route& route);
CommandResult stride(const Call& call);
CommandResult linger(const Call& call);
CommandResult explore(const Call& call);

} // namespace frupal::travel
