#pragma once

#include "game/dialogue/questions.hpp"
#include "game/dialogue/retelling.hpp"
#include "game/recorder.hpp"
#include "game/sitting.hpp"
#include "game/world_words.hpp"

namespace frupal {

struct GameCommand;

/// Plays the commands of a line, one after another, until one fails or has to ask something.
class Dialogue {
public:
    /// With `confirms`, it asks before doing anything risky.
    void submit(Sitting& sitting, std::string_view line, bool confirms, Reply& reply);
    /// Plays a task whose sentence has been understood.
    Flow carry_out(Sitting& sitting, Task& task, Reply& reply);
    /// Walks to the thing that a sentence failed to reach, and then plays the sentence.
    Flow run_errand(Sitting& sitting, Task& task, const Failure& failure, Reply& reply);

    Questions questions;
    Recorder recorder;

private:
    Flow advance(Sitting& sitting, Task& task, Reply& reply);
    /// Plays the sentence with its spelling corrected, or else reports the failure.
    Flow correct_or_fail(Sitting& sitting, Task& task, const Failure& failure, Reply& reply);
    /// Says why a sentence failed, and keeps it for `oops`.
    Flow report(CurrentGame& game, const Task& task, const Failure& failure, Reply& reply);
    Flow run_game_command(Sitting& sitting, const GameCommand& command, Task& task, Reply& reply);
    Flow play_actions(Sitting& sitting, Task& task, Reply& reply);
    Flow play(CurrentGame& game, Task& task, Refusals& refusals, Reply& reply);

    WorldWords world_words_;
    bool confirms_ = false;
};

} // namespace frupal
