#pragma once

#include "command/interpretation.hpp"
#include "command/wording.hpp"
#include "game/timeline.hpp"

namespace frupal {

struct GameOptions {
    std::uint64_t seed = 0;
    /// Ask before a step that would kill, and before restarting.
    bool confirm = false;
    /// Say in words what is around the hero, for a player who has no map to look at.
    bool describe_surroundings = false;
};

/// A game in progress, as a conversation: typed lines in, replies out.
class Game {
public:
    Game(std::shared_ptr<const World> world, GameOptions options);

    /// What the game said as it began.
    const Reply& opening() const { return opening_; }

    /// Plays one typed line. Any bytes get an answer. "quit" only sets Reply::request.
    Reply submit(std::string_view line);

    /// The open question. Its text and numbered choices are also the last paragraphs of the reply that asked.
    const std::optional<Question>& question() const { return question_; }
    void drop_question();

    View view() const { return timeline_.view(); }
    const World& world() const { return view().world(); }
    const Knowledge& knowledge() const { return timeline_.knowledge(); }
    std::uint64_t seed() const { return timeline_.seed(); }
    std::string prompt() const { return wording().message("prompt"_msg); }
    /// What was said as the game was won or lost.
    const std::string& ending() const { return timeline_.ending(); }

private:
    /// A sentence on its way to being played, with all that has been settled about it.
    struct Task {
        std::string sentence;
        Answers answers;
        /// Set once the sentence is understood.
        std::optional<Command> command;
        bool confirmed = false;
        /// The commands after it on the same line.
        std::string rest;
    };

    /// What the open question is waiting for.
    struct Pending {
        Task task;
        /// For a doubt about the sentence, and for the choice of a tool; neither for a confirmation.
        std::optional<Doubt> doubt;
        ThingId obstacle;
    };

    Wording wording() const { return Wording(view()); }

    // game.cpp
    Task next_task(std::string_view line) const;
    void run(Task task, Reply& reply);
    /// Each returns whether the rest of the line may go on.
    bool understand(Task& task, Reply& reply);
    bool carry_out(Task& task, Reply& reply);
    bool play(Task& task, const Action& action, Reply& reply);
    void fail(const Failure& failure, Reply& reply) const;
    void close_reply(Reply& reply) const;

    // questions.cpp
    void ask(Question question, Pending pending, Reply& reply);
    void ask_which(const Task& task, const Doubt& doubt, Reply& reply);
    void ask_for_tool(const Task& task, ThingId obstacle, Reply& reply);
    /// Returns whether it had to ask.
    bool confirm(const Task& task, std::string text, Reply& reply);
    bool confirm_if_fatal(const Task& task, const Action& action, Reply& reply);
    /// Returns false if the line is a new command.
    bool answer(Pending pending, std::string_view line, Reply& reply);
    /// Adds an answer to a sentence that left a slot out. Returns false if it does not fit there.
    bool finish_sentence(Task& task, const Doubt& doubt, std::string_view line) const;

    // game_verbs.cpp
    bool run_game_verb(Task& task, const Action& action, Reply& reply);
    bool help(Task& task, const Action& action, Reply& reply);
    bool quit(Task& task, const Action& action, Reply& reply);
    bool restart(Task& task, const Action& action, Reply& reply);
    bool undo(Task& task, const Action& action, Reply& reply);
    bool redo(Task& task, const Action& action, Reply& reply);
    bool tell_seed(Task& task, const Action& action, Reply& reply);

    GameOptions options_;
    Reply opening_;
    Timeline timeline_;
    Referents referents_;
    std::optional<Question> question_;
    std::optional<Pending> pending_;
};

} // namespace frupal
