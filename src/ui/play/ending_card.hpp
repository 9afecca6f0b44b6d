#pragma once

#include "draw/canvas.hpp"
#include "game/game.hpp"

namespace frupal {

/// How a finished game ended, and its figures. It fills the canvas.
void draw_ending(const Canvas& canvas, const Game& game);

} // namespace frupal
