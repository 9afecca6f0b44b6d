#pragma once

#include "cli/commands.hpp"
#include "edit/editor.hpp"
#include "game/game.hpp"

namespace frupal {

/// These play over standard input and output: the script's lines, then those read, until `quit` or the end of
/// input.
void play_plain(Game& game, const Words& script);
void play_json(Game& game, const Words& script);

/// Plays or edits on the full screen. With neither it opens at the title, and games that are started there
/// get `seed`. It fails if a game could not be saved.
ExitStatus run_screen(std::optional<Game> game, std::optional<edit::Editor> editor, std::uint64_t seed);

} // namespace frupal
