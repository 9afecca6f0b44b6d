#pragma once

#include "game/recorder.hpp"

// An author's commands: `reload`, and with --debug `teleport`, `summon`, `state` and `trace`. They are kept
// out of the vocabulary, so that help, completion and spelling know nothing of them, and any use that a world
// has for their words comes first.
namespace frupal {

bool is_author_command(const World& world, const GameOptions& options, std::string_view sentence);
Flow run_author_command(CurrentGame& game, const GameOptions& options, Recorder& recorder, Task& task,
                        Reply& reply);
void announce_debugging(const GameOptions& options, Reply& reply);

/// Plays a `teleport` or a `summon`, as one step of undo.
Flow teleport_or_summon(CurrentGame& game, const std::string& sentence, Reply& reply);
/// Reads the world's file again, and replays the commands so far in the new world.
Flow reload(CurrentGame& game, const GameOptions& options, Reply& reply);

} // namespace frupal
