#pragma once

#include "game/game.hpp"

// What has to hold for any input, besides not crashing. Each function throws if it does not.
namespace frupal::fuzz {

void require(bool holds, std::string_view promise, std::string_view evidence = "");

/// Valid UTF-8, with no control character but line breaks.
void require_printable(std::string_view text);

/// Types a line, and checks the reply.
Reply type(Game& game, std::string_view line);

/// Asks for all that a screen shows, and takes as many of the menu's offers as there are `turns`.
void play_from_menu(Game& game, std::size_t turns);

/// The game's save opens, and has the same state.
void require_save_restores(Game& game);

} // namespace frupal::fuzz
