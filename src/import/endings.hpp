#pragma once

#include "import/database.hpp"

#include <set>

// One opcode ends both a win and a death, so the wins have to be named or guessed.
namespace frupal::scott {

/// The actions that end the game and whose messages read like a win.
std::set<int> guess_wins(const Database& game);

/// The actions that end the game, among those named and their continuations.
/// Throws std::invalid_argument for one that has none.
std::set<int> named_wins(const Database& game, const std::set<int>& named);

/// What an action says, with the actions that it continues, on one line.
std::string words_of_ending(const Database& game, int action);

} // namespace frupal::scott
