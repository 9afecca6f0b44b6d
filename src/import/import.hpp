#pragma once

#include "load/load.hpp"

#include <set>

// Turns a game in the Scott Adams format into an ordinary world file, which plays as ScottFree 1.14 plays it.
//
// database.hpp reads the file's tables. lexicon.hpp finds whole words for its cut ones, and ids.hpp names its
// rooms and items. actions.hpp writes one action as a condition and effects, and rules.hpp puts the actions
// in order with what the interpreter does by itself. endings.hpp tells wins from deaths.
namespace frupal {

struct Imported {
    /// None if the file could not be read as a game.
    std::optional<std::string> yaml;
    /// The error, if there is no world.
    std::vector<Diagnostic> diagnostics;
    /// In sentences: which endings were taken for wins.
    Words notes;
};

/// `wins` are the numbers of the winning actions; with none, they are guessed. Throws std::invalid_argument
/// if one of them does not end the game.
Imported import_game(const Source& file, const std::set<int>& wins = {});

/// Whether it is meant as a Scott Adams game, sound or not, and not as a world.
bool is_classic(const Source& file);

/// Loads a world's text, or imports a Scott Adams game and loads that.
LoadResult load_world_or_classic(std::string text, std::string name);

/// The same for a bundled world's name or a file's path.
LoadResult open_world(const std::string& name_or_path);

} // namespace frupal
