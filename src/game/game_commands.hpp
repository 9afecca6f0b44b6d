#pragma once

#include "game/recorder.hpp"
#include "game/sitting.hpp"

namespace frupal {

/// A command about the game, such as `undo`. Its words are in grammar/vocabulary.yaml.
struct GameCommand {
    enum Traits : std::uint8_t {
        /// Too much is at stake to run it on a guess at the spelling.
        needs_exact_spelling = 1,
        /// `again` passes over it.
        not_repeated = 2,
        /// A recording leaves it out.
        not_recorded = 4,
        /// It plays turns, so a history can hold it and `reload` can replay it.
        takes_turns = 8,
    };

    template <class Part>
    using Method = CommandResult (Part::*)(const Call&);
    /// Gives all that the command says. The wording goes by the game as the player remembers it.
    using Report = std::string (*)(const Call&, const Wording&);

    std::string_view id;
    /// A message is all that the command says.
    std::variant<CommandResult (*)(const Call&), Method<Sitting>, Method<Recorder>, Report, MessageId>
        handler;
    int traits = 0;

    bool has(Traits trait) const { return (traits & trait) != 0; }
    /// The handler gets only the part that it is a method of.
    CommandResult run(const Call& call, Sitting& sitting, Recorder& recorder) const;
};

/// Null for any other verb, and for one that the world has given a reply.
const GameCommand* find_game_command(const World& world, VerbId verb);

/// Whether `again` repeats the verb.
bool is_repeatable(const World& world, VerbId verb);

} // namespace frupal
