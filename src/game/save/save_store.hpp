#pragma once

#include "game/save/save_file.hpp"
#include "load/provenance.hpp"

// Where saves go. Each world has a folder under saves/ for its slots and its autosaves. Those of save
// format 1 lie in saves/ itself. Whatever fails here throws a SaveError that gives the cause.
namespace frupal {

/// The slot of `save` and `restore` when no name is given.
inline constexpr std::string_view quick_slot = "quick";

/// What tells the saves of one world from those of all others, and stays the same as the world is edited.
struct WorldKey {
    /// `file` is the path of the world's file, if it has one.
    WorldKey(const World& world, const std::string& file);

    std::string folder;
    std::string title;
    /// What its autosaves are called.
    std::string autosave_name;
};

/// A slot or an autosave.
struct StoredSave {
    std::string path;
    /// Its world's; empty for one that lies in saves/ itself.
    std::string folder;
    std::string name;
    bool is_autosave = false;

    /// From the file's first and last lines.
    SaveSummary summary() const;
    /// For an autosave of a random world.
    std::optional<Provenance> made() const;
};

/// The most recently written first.
std::vector<StoredSave> stored_saves();

/// What `save NAME` does. It replaces only a file that is a save, and that one whole or not at all.
void store_save(const std::string& name, const WorldKey& world, const std::string& text);

std::string new_autosave_path(const WorldKey& world);

/// Any file, by its absolute path.
StoredSave save_at(const std::string& path);

/// The file that `restore NAME` reads, which is never `passed_over`. With no world, the latest of any.
StoredSave find_save(const std::string& name, const WorldKey* world, const std::string& passed_over = {});

/// The names of a world's slots, the latest first.
Words slots_of(const WorldKey& world);

SavedGame read_save_file(const std::string& path, const std::shared_ptr<const World>& at_hand = nullptr);
/// Whether there is such a file, and it starts as a save does.
bool is_save_file(const std::string& path);

/// Deletes all but the latest few autosaves of a world's games that are over.
void prune_finished_games(const WorldKey& world);

/// A file's error as the cause of a SaveError: "no space left on device".
std::string as_cause(std::string_view error);

} // namespace frupal
