#pragma once

#include "game/hints.hpp"
#include "game/history/timeline.hpp"
#include "game/save/save_store.hpp"
#include "game/transcript.hpp"
#include "platform/deadline.hpp"

namespace frupal {

class Journey;

struct GameOptions {
    std::uint64_t seed = 0;
    /// Ask before a step that would kill, a costly journey, and a restart.
    bool confirm = false;
    /// Say in words what is around the hero, for a player who has no map to look at.
    bool describe_surroundings = false;
    /// Saves stay in memory and no file is written: for a world's own tests.
    bool in_memory = false;
    /// For the search behind a hint. The rest of the second is for clearing up after it.
    std::chrono::milliseconds hint_time{750};
    /// After this, a line of several commands stops at the end of one.
    Deadline deadline = Deadline::max();
    /// Adds an author's commands: `teleport`, `summon`, `state` and `trace`.
    bool debug = false;
    /// The absolute path that `reload` reads, for a new game whose world came from a file.
    std::string file;
    /// Keep the game on disk as it is played.
    bool autosaves = false;
    /// Nobody has chosen the seed, so a line "# seed N" before the first command may.
    bool seed_is_open = false;
};

/// A game in progress, as a conversation: typed lines in, replies out.
class Game {
public:
    Game(std::shared_ptr<const World> world, GameOptions options);
    Game(SavedGame saved, GameOptions options);

    /// Goes on from a slot or a path. Throws a SaveError.
    static Game load(const std::string& name, GameOptions options);
    static Game load(const StoredSave& file, GameOptions options);

    /// What the game said as it began.
    const Reply& opening() const { return opening_; }

    /// Plays one typed line. Any bytes get an answer. "quit" only sets Reply::request.
    Reply submit(std::string_view line);
    /// The same for a line from a script, which is never asked whether it is sure.
    Reply submit_scripted(std::string_view line);

    /// Plays a script as if it were part of the opening, for a screen that has yet to start.
    /// Returns false if the script quit.
    bool extend_opening(const Words& script);

    /// The open question. Its text and numbered choices are also the last paragraphs of the reply that asked.
    const std::optional<Question>& question() const { return question_; }
    void drop_question();

    /// Tells the game what "the cursor" means; nowhere if there is none.
    void point_at(Location cursor) { cursor_ = cursor; }

    /// From now on, writes the commands that are played to a file that `--script` can replay.
    /// Throws a FileError.
    void record_to(const std::string& path);

    /// Waits until the autosave holds all of the game. Gives the cause if the game would be lost.
    std::string finish_autosave();
    /// Whether the game can be left without losing it. If not, it says so, and the next try goes through.
    bool may_leave(Reply& reply);

    View view() const { return timeline_.view(); }
    /// The game as the player last saw each part of it. It lasts until the next line is played.
    View remembered() const { return timeline_.remembered(); }
    const World& world() const { return view().world(); }
    const std::shared_ptr<const World>& shared_world() const { return timeline_.world(); }
    const Knowledge& knowledge() const { return timeline_.knowledge(); }
    std::uint64_t seed() const { return timeline_.progress().seed; }
    std::string prompt() const { return wording().message("prompt"_msg); }
    /// What was said as the game was won or lost.
    const std::string& ending() const { return timeline_.progress().ending; }

private:
    /// A sentence on its way to being played, with all that has been settled about it.
    struct Task {
        std::string sentence;
        Answers answers;
        /// Set once the sentence is understood.
        std::optional<Command> command;
        /// The lines that would bring a replay to this point: the sentence, then any answers.
        Words script;
        bool confirmed = false;
        /// Set if its spelling was mended: how it failed as typed.
        std::optional<ErrorKind> mended;
        /// The commands after it on the same line.
        std::string rest;
        /// As they stood when the sentence was understood.
        Referents referents;
        /// It comes from `again`, and so perhaps from a stranger's save.
        bool repeated = false;
    };

    /// What the open question is waiting for.
    struct Pending {
        Task task;
        /// For a doubt about the sentence, and for the choice of a tool; neither for a confirmation.
        std::optional<Clarification> doubt;
        ThingId obstacle;
    };

    /// A sentence that failed, for `oops`.
    struct FailedSentence {
        std::string sentence;
        std::string word;
    };

    /// What a command about the game works on. Its handler returns whether the rest of the line may go on.
    struct Call {
        Task& task;
        Action action;
        Reply& reply;
    };

    /// A game that has made way for another.
    struct SetAside {
        Timeline timeline;
        Conversation conversation;
        /// The command that did so.
        std::string command;
        /// For a restart that has been undone: how far the game before it had been played.
        std::size_t played_before = 0;
    };

    struct AuthorCommand {
        std::string word;
        std::string argument;
        /// It came after "debug".
        bool prefixed = false;
    };

    Wording wording() const { return Wording(view()); }
    NarrationStyle style() const {
        return {.without_map = options_.describe_surroundings,
                .verbose = conversation_.verbose,
                .traced = tracing_};
    }

    // game.cpp
    Task next_task(std::string_view line) const;
    void run(Task task, Reply& reply);
    /// Each returns whether the rest of the line may go on.
    bool advance(Task& task, Reply& reply);
    bool carry_out(Task& task, Reply& reply);
    bool play(Task& task, const Action& action, Reply& reply);
    bool mend_or_fail(Task& task, const Failure& failure, Reply& reply);
    bool refuse_if_mended(const Task& task, Reply& reply) const;
    /// Returns false, for a handler to pass on.
    static bool fail(ErrorKind kind, std::string text, Reply& reply);
    /// Returns true, likewise.
    static bool note(std::string text, Reply& reply);
    void write_down(GrowingFile& file, const std::string& text, Reply& reply);
    void record(Task& task, Reply& reply);
    /// Makes what the task has played one step of undo.
    void commit(const Task& task, bool is_journey);
    void close_reply(Reply& reply) const;

    // questions.cpp
    void ask(Question question, Pending pending, Reply& reply);
    void ask_which(const Task& task, const Clarification& doubt, Reply& reply);
    void ask_for_tool(const Task& task, ThingId obstacle, Reply& reply);
    /// Returns whether it had to ask.
    bool confirm(const Task& task, std::string text, Reply& reply);
    bool confirm_if_fatal(const Task& task, const Action& action, Reply& reply);
    /// Returns false if the line is a new command.
    bool answer(Pending pending, std::string_view line, Reply& reply);
    /// Adds an answer to a sentence that left a slot out. Returns false if it does not fit there.
    bool finish_sentence(Task& task, const Clarification& doubt, std::string_view line) const;

    // game_verbs.cpp
    struct Handler;
    static const Handler* handler_for(std::string_view verb);
    /// Whether the task is a convenience, such as `leave`, for which the world has rules that do not replace
    /// it now. If so, its `before` rules have been run.
    bool keeps_usual_meaning(const Task& task, Reply& reply);
    bool run_game_verb(const Call& call);
    bool quit(const Call& call);
    bool again(const Call& call);
    bool oops(const Call& call);
    bool set_verbosity(const Call& call);
    bool empty(const Call& call);
    bool hint(const Call& call);
    void report(const Call& call) const;
    /// Plays these in place of what the task first meant.
    bool become(const Call& call, Command command);

    // undo_verbs.cpp
    bool restart(const Call& call);
    bool undo(const Call& call);
    bool redo(const Call& call);
    /// Says where the hero is, or how the game ended.
    void remind(Reply& reply);
    /// Starts afresh if the line is "# seed N", as a recording's first is.
    void take_seed(std::string_view comment, Reply& reply);
    Timeline new_timeline(std::uint64_t seed, Reply& reply) const;
    /// Returns the game that was being played.
    SetAside switch_to(SetAside next, Reply& reply);

    // file_verbs.cpp
    bool save(const Call& call);
    bool restore(const Call& call);
    bool transcript(const Call& call);
    /// Throws a SaveError.
    SetAside open_save(const std::string& name);
    void welcome_back(Reply& reply);
    void update_autosave(Reply& reply);

    // travel_verbs.cpp
    bool travel(const Call& call);
    bool stride(const Call& call);
    bool linger(const Call& call);
    bool explore(const Call& call);
    bool go_back(const Call& call);
    bool leave(const Call& call);
    bool where_is(const Call& call);
    /// Shows a large cost first, and refuses a fatal one. Returns whether to set out now.
    bool clear_to_set_out(const Call& call, Value cost);
    bool make_journey(const Call& call, const std::function<bool(Journey&)>& walk);

    // author_verbs.cpp
    static AuthorCommand split_author_command(std::string_view sentence);
    bool is_author_command(std::string_view sentence) const;
    bool run_author_command(Task& task, Reply& reply);
    void announce_debugging();
    bool intervene(const std::string& sentence, Reply& reply);
    bool teleport(const std::string& name, Reply& reply);
    bool summon(const std::string& name, Reply& reply);
    bool show_state(const std::string& name, Reply& reply) const;

    // reload.cpp
    bool reload(Reply& reply);
    void replay_in(const std::shared_ptr<const World>& changed, Reply& reply);
    /// Plays a command of another game's history, and adds one record to this one's.
    Reply replay(const std::string& sentence, const ReplayContext& cue);
    void replay_sentence(const std::string& sentence, const ReplayContext& cue, Reply& reply);
    void replay_steps(const ReplayContext& cue, Reply& reply);

    GameOptions options_;
    Reply opening_;
    Timeline timeline_;
    Conversation conversation_;
    std::optional<Question> question_;
    std::optional<Pending> pending_;
    std::optional<FailedSentence> slip_;
    Location cursor_;
    Hints hints_;
    /// The games before each restart, for `undo`, and those after each that has been undone, for `redo`.
    std::vector<SetAside> before_restarts_;
    std::vector<SetAside> after_restarts_;
    /// For "restore autosave": the game that the last `restore` left, or else the autosave that this one was
    /// continued from, as it then was.
    std::optional<SetAside> left_;
    std::string continued_from_;
    std::map<std::string, std::string> saves_in_memory_;
    /// The player has just been told that leaving would lose the game.
    bool is_warned_of_loss_ = false;
    bool tracing_ = false;
    GrowingFile recording_;
    GrowingFile transcript_;
};

} // namespace frupal
