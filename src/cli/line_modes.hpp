#pragma once

#include "game/game.hpp"

// Playing over standard input and output, until `quit` or the end of input.
namespace frupal {

void play_plain(Game& game);
void play_json(Game& game);

} // namespace frupal
