#pragma once

#include "edit/editor.hpp"
#include "game/game.hpp"

#include <cstdint>
#include <optional>

namespace frupal {

/// Whether standard input and output are a terminal that can address its cursor. It leaves the terminal
/// untouched.
bool screen_is_usable();

/// Plays on the full screen until the player quits or the terminal goes away. With no game it opens at the
/// title screen, and games that are started there get `seed`. Returns false if a game could not be saved.
bool run_screen(std::optional<Game> game, std::uint64_t seed);

/// The same for the editor. If the terminal goes away, unsaved work is kept in a recovery copy.
void run_editor(edit::Editor editor, std::uint64_t seed);

} // namespace frupal
