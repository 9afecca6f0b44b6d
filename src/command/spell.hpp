#pragma once

#include "engine/action.hpp"
#include "engine/state/view.hpp"

namespace frupal {

/// An action as a player would type it: "go east", "buy axe". Empty if no form has the slots for it.
/// A world chooses the words, so it is also empty where they would save or restore the game.
std::string spell(View view, const Action& action);

/// Whether any word of a line could start a command that uses a file.
bool may_use_files(const World& world, std::string_view line);

} // namespace frupal
