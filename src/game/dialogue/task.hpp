#pragma once

#include "game/current_game.hpp"

namespace frupal {

/// A sentence on its way to being played, with all that has been settled about it.
struct Task {
    std::string sentence;
    Answers answers;
    /// Set once the sentence is understood.
    std::optional<Command> command;
    /// The lines for a recording: the sentence, then any answers.
    Words script;
    bool confirmed = false;
    /// Set if its spelling was corrected: how it failed as typed.
    std::optional<ErrorKind> corrected;
    /// The commands after it on the same line.
    std::string rest;
    /// As they stood when the sentence was understood.
    Referents referents;
    /// It comes from `again`, and so perhaps from a stranger's save.
    bool repeated = false;
    /// It has been played as a Journey, so a replay repeats its steps and not its words.
    bool is_journey = false;
    /// The hero is walking, or has walked, to a thing that the sentence names.
    bool is_errand = false;
    /// How many of the command's actions have been played.
    std::size_t done = 0;

    void drop_done() {
        if (command) {
            command->actions.erase(command->actions.begin(),
                                   command->actions.begin() + static_cast<std::ptrdiff_t>(done));
        }
        done = 0;
    }
};

/// Whether the rest of the line is played.
enum class Flow : std::uint8_t { go_on, stop };

inline Flow go_on_if(bool condition) {
    return condition ? Flow::go_on : Flow::stop;
}

inline Flow fail(ErrorKind kind, std::string text, Reply& reply) {
    reply.add(std::move(text), Tone::refusal);
    reply.error = kind;
    return Flow::stop;
}

inline Flow note(std::string text, Reply& reply) {
    reply.add(std::move(text), Tone::note);
    return Flow::go_on;
}

/// The command has done nothing yet. If the player agrees, it is run again with Task::confirmed set.
struct Confirmation {
    std::string question;
};

/// What a command about the game leaves to the Dialogue: nothing more (Flow), a question, words to correct
/// (Failure), actions to play in its place (Command), or another sentence to read in its place (Task).
using CommandResult = std::variant<Flow, Confirmation, Failure, Command, Task>;

/// One use of a command about the game.
struct Call {
    CurrentGame& game;
    const GameOptions& options;
    Task& task;
    Action action;
    Reply& reply;
    /// The player wants to confirm what is risky, and has not yet confirmed this.
    bool needs_confirming = false;

    Flow say(std::string text, Tone tone = Tone::plain) const {
        reply.add(std::move(text), tone);
        return Flow::go_on;
    }
    Flow tell(MessageId id, const About& about = {}, Parameters parameters = {}) const {
        return note(game.telling().message(id, about, parameters), reply);
    }
    Flow refuse(MessageId id, const About& about = {}, Parameters parameters = {}) const {
        return fail(ErrorKind::refused, game.telling().message(id, about, parameters), reply);
    }
    Flow reject(MessageId id, ErrorKind kind = ErrorKind::not_understood) const {
        return fail(kind, game.telling().message(id), reply);
    }
};

} // namespace frupal
