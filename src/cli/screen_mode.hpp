#pragma once

#include "cli/commands.hpp"
#include "edit/editor.hpp"
#include "game/game.hpp"

namespace frupal {

/// Whether standard input and output are a terminal that can address its cursor.
bool screen_is_usable();

/// Plays on the full screen. With no game it opens at the title, and games that are started there get `seed`.
/// It fails if a game could not be saved.
ExitStatus run_screen(std::optional<Game> game, std::uint64_t seed);

/// If the terminal goes away, unsaved work is kept in a recovery copy.
void run_editor(edit::Editor editor, std::uint64_t seed);

} // namespace frupal
