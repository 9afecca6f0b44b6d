#pragma once

#include "game/save/autosave.hpp"

namespace frupal {

/// A save that has been read, and the autosave in which its game goes on.
struct OpenedSave {
    SavedGame game;
    std::optional<Autosave> autosave;
    /// The text of the file, if that was an autosave.
    std::string autosave_text;
};

/// With `autosaves`, an autosave goes on in its own file, and any other save starts a new one.
OpenedSave open_save(const StoredSave& file, std::string text, bool autosaves,
                     const std::shared_ptr<const World>& at_hand = nullptr);

/// Where `save` and `restore` keep games: on disk, or in memory for a world's tests. Throws SaveErrors.
class SaveSlots {
public:
    explicit SaveSlots(bool in_memory) : in_memory_(in_memory) {}

    void store(const std::string& name, const WorldKey& world, std::string text);
    /// The file and its text. It is never the file `passed_over`.
    std::pair<StoredSave, std::string> fetch(const std::string& name, const WorldKey& world,
                                             const std::string& passed_over) const;
    /// Whether the name is "autosave", which asks for the game before this one.
    bool means_last_game(const std::string& name) const;
    /// A few slots to suggest when there is none of this name.
    Words suggestions(const std::string& name, const WorldKey& world) const;
    /// The name as a reply gives it.
    std::string shown(const std::string& name) const;

private:
    bool in_memory_;
    std::map<std::string, std::string> texts_;
};

} // namespace frupal
