#pragma once

#include "game/save/save_store.hpp"
#include "game/save/save_updates.hpp"
#include "platform/background_file.hpp"
#include "platform/deadline.hpp"

namespace frupal {

/// Keeps one game on disk as it is played, in a file that no other game writes. The first change writes
/// the whole game and each later line adds an update, both in the background. Updates are slower to read, so
/// once they are a good part of the file, it is written whole again.
class Autosave {
public:
    /// All of the game, which is copied only if it has to be written whole.
    struct Game {
        const std::shared_ptr<const World>& world;
        const Progress& progress;
        const Conversation& conversation;
    };

    /// For a game that has no autosave yet.
    Autosave() = default;
    /// Goes on in the file that `saved` was read from.
    Autosave(const std::string& path, const SavedGame& saved);

    /// Empty until there is a file.
    std::string path() const { return file_ ? file_->path() : ""; }

    void add(SaveUpdate::Step step);
    /// The game's world and history have been replaced.
    void start_over();
    /// The file is to be replaced, and not added to.
    void write_whole() { can_grow_ = false; }
    /// The player has saved the game as it stands, so a failure loses nothing until the next step.
    void note_saved_elsewhere() { is_saved_elsewhere_ = true; }

    /// Writes what has been added. The first time that writing is found to have failed, it gives the cause.
    std::string update(const Game& game);
    /// Waits until all of the game is on disk. Gives the cause if it is not, and would be lost.
    std::string finish(const Game& game);

private:
    void write(const Game& game);
    std::string failure() const;

    std::unique_ptr<BackgroundFile> file_;
    std::shared_ptr<const SaveCodec> codec_;
    /// The file holds all but `steps_`.
    bool can_grow_ = false;
    std::size_t updates_ = 0;
    /// Of those updates and `steps_`.
    std::size_t weight_ = 0;
    std::vector<SaveUpdate::Step> steps_;
    Conversation written_conversation_;
    /// Why there can be no file at all.
    std::string path_failure_;
    /// Writing a long game whole is not tried at every key.
    Deadline next_try_ = Deadline::min();
    bool has_changed_ = false;
    bool has_warned_ = false;
    bool is_saved_elsewhere_ = false;
};

/// A save that has been read, and the autosave in which its game goes on.
struct OpenedSave {
    SavedGame game;
    std::optional<Autosave> autosave;
    bool was_an_autosave = false;
};

/// With `autosaves`, an autosave goes on in its own file, and any other save starts a new one.
OpenedSave open_save(const StoredSave& file, bool autosaves,
                     const std::shared_ptr<const World>& at_hand = nullptr);

} // namespace frupal
