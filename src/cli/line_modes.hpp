#pragma once

#include "game/game.hpp"

// Playing over standard input and output: the script's lines, then those read, until `quit` or the end of
// input.
namespace frupal {

void play_plain(Game& game, const Words& script);
void play_json(Game& game, const Words& script);

} // namespace frupal
