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

/// Such as "north 5". With no number, it is a run.
CommandResult stride(const Call& call);
/// Makes a run of "run north" on a map, where it would otherwise be read as one step.
void read_as_run(View view, Task& task);
CommandResult linger(const Call& call);
CommandResult explore(const Call& call);
/// None if the words, or the thing at hand that they name, are no clue.
std::optional<CommandResult> follow_clue(const Call& call, const Words& words, ThingId thing);

} // namespace frupal::travel
