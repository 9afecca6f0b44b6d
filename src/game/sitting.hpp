#pragma once

#include "game/dialogue/task.hpp"

namespace frupal {

/// The current game, and the games that `restart` and `restore` have set aside since play began.
class Sitting {
public:
    Sitting(const std::shared_ptr<const World>& world, GameOptions options, Reply& opening);
    Sitting(OpenedSave save, GameOptions options, Reply& opening);

    const GameOptions& options() const { return options_; }
    /// The reference stays good when another game becomes the current one.
    CurrentGame& game() { return game_; }
    const CurrentGame& game() const { return game_; }

    /// Makes what the task has played one step of undo.
    void commit(const Task& task);
    /// Replaces the game with a new one that has another seed.
    void reseed(std::uint64_t seed, Reply& opening) { switch_to({new_timeline(seed, opening)}, opening); }

    void update_autosave(Reply& reply);
    /// These two are as in Game.
    std::string finish_autosave();
    bool may_leave(Reply& reply);

    CommandResult undo(const Call& call);
    CommandResult redo(const Call& call);
    CommandResult restart(const Call& call);
    CommandResult save(const Call& call);
    CommandResult restore(const Call& call);
    CommandResult quit(const Call& call);

private:
    /// A game that has made way for another.
    struct SetAside {
        Timeline timeline;
        Conversation conversation;
        /// The command that did so.
        std::string command;
        /// For a restart that has been undone: how far the game before it had been played.
        std::size_t played_before = 0;
    };

    Timeline new_timeline(std::uint64_t seed, Reply& reply) const;
    /// Throws a SaveError.
    SetAside find_game(const std::string& name);
    /// A few slots to suggest when there is none of this name.
    Words other_slots(const std::string& name) const;
    /// Returns the game that was being played.
    SetAside switch_to(SetAside next, Reply& reply);

    GameOptions options_;
    /// The autosave that play began with, for "restore autosave" until there is a game in `left_`.
    std::optional<SavedGame> continued_from_;
    CurrentGame game_;
    /// The saves of a world's tests, by name, which stay in memory.
    std::map<std::string, std::string> kept_saves_;
    /// The games before each restart, for `undo`, and those after each that has been undone, for `redo`.
    std::vector<SetAside> before_restarts_;
    std::vector<SetAside> after_restarts_;
    /// For "restore autosave": the game that the last `restore` left.
    std::optional<SetAside> left_;
    /// The player has just been told that leaving would lose the game.
    bool is_warned_of_loss_ = false;
};

} // namespace frupal
