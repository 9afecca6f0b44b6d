#pragma once

#include "game/dialogue/dialogue.hpp"
#include "game/travel/route.hpp"

// A Game takes typed lines and gives replies. It has two parts:
//
// - The Sitting holds the CurrentGame (a Timeline of turns, and what the parser remembers), and the games
//   that `restart` and `restore` have set aside. It saves and restores them, through save/.
// - The Dialogue turns a line into Tasks, corrects their spelling, asks questions, and plays their actions.
//
// A command about the game, such as `undo` or `go to`, is a row of the table in game_commands.cpp. Its
// handler returns a CommandResult, which tells the Dialogue how to go on. author/ has `reload` and the debug
// commands.
namespace frupal {

/// A game in progress, as a conversation: typed lines in, replies out.
class Game {
public:
    Game(const std::shared_ptr<const World>& world, GameOptions options);
    Game(OpenedSave save, GameOptions options);

    /// Goes on from a save. Throws a SaveError.
    static Game load(const StoredSave& file, GameOptions options);

    /// What the game said as it began.
    const Reply& opening() const { return opening_; }

    /// Plays one typed line. Any bytes get an answer. "quit" only sets Reply::request.
    Reply submit(std::string_view line) { return submit(line, sitting_.options().confirm); }
    /// The same for a line from a script, which is never asked whether it is sure.
    Reply submit_scripted(std::string_view line) { return submit(line, false); }

    /// Plays a script as if it were part of the opening, for a screen that has yet to start.
    /// Returns false if the script quit.
    bool extend_opening(const Words& script);

    /// The open question. Its text and numbered choices are also the last paragraphs of the reply that asked.
    const std::optional<Question>& question() const {
        return dialogue_.questions.open() ? dialogue_.questions.open() : worlds_question_;
    }
    /// It leaves open a question that the world has asked.
    void drop_question() { dialogue_.questions.drop(); }

    /// The ways from here that would lose the game, as far as the player has been warned.
    std::vector<Direction> fatal_exits() {
        return sitting_.game().warnings.fatal_exits(sitting_.game().timeline);
    }

    /// Tells the game what "the cursor" means; nowhere if there is none.
    void point_at(Location cursor) { sitting_.game().cursor = cursor; }

    /// The way on which "go to cursor" would set out, with the cursor there.
    Route route_to(Location place) const { return plan_route(remembered(), knowledge(), place); }

    /// From now on, writes the commands that are played to a file that `--script` can replay.
    /// Throws a FileError.
    void record_to(const std::string& path) { dialogue_.recorder.record_to(path, seed()); }

    /// Waits until the autosave holds all of the game. Gives the cause if the game would be lost.
    std::string finish_autosave() { return sitting_.finish_autosave(); }
    /// Empty until there is an autosave.
    std::string autosave_path() const { return timeline().autosave ? timeline().autosave->path() : ""; }
    /// What `save` would write.
    std::string save_text() const {
        return write_save(world(), timeline().progress(), sitting_.game().conversation);
    }
    /// Whether the game can be left without losing it. If not, it says so, and the next try goes through.
    bool may_leave(Reply& reply) { return sitting_.may_leave(reply); }

    View view() const { return timeline().view(); }
    /// The game as the player last saw each part of it. It lasts until the next line is played.
    View remembered() const { return timeline().remembered(); }
    const World& world() const { return view().world(); }
    const std::shared_ptr<const World>& shared_world() const { return timeline().world(); }
    const Knowledge& knowledge() const { return timeline().knowledge(); }
    std::uint64_t seed() const { return timeline().progress().seed; }
    std::string prompt() const { return Wording(view()).message("prompt"_msg); }
    /// What was said as the game was won or lost.
    const std::string& ending() const { return timeline().progress().ending; }

private:
    const Timeline& timeline() const { return sitting_.game().timeline; }
    Reply submit(std::string_view line, bool confirms);
    /// Starts afresh if the line is "# seed N", as a recording's first is.
    void take_seed(std::string_view comment, Reply& reply);
    void close_opening();
    void close_reply(Reply& reply);

    /// Declared first, because the sitting writes to it as it is made.
    Reply opening_;
    Sitting sitting_;
    Dialogue dialogue_;
    /// As it was last shown.
    std::optional<Question> worlds_question_;
    bool seed_is_open_ = false;
};

} // namespace frupal
