#pragma once

#include "game/dialogue/task.hpp"

// The commands that move the hero or pass many turns. They find a Route, and walk it as a Journey.
namespace frupal::travel {

CommandResult go_to(const Call& call);
/// "north 5"
CommandResult stride(const Call& call);
/// "wait 5"
CommandResult linger(const Call& call);
CommandResult explore(const Call& call);
CommandResult go_back(const Call& call);
CommandResult leave(const Call& call);
CommandResult where_is(const Call& call);

} // namespace frupal::travel
