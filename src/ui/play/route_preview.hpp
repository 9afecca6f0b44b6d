#pragma once

#include "draw/map_view.hpp"
#include "game/game.hpp"

namespace frupal {

/// What going to the cursor would come to, as far as the player can know.
struct RoutePreview {
    Cursor cursor;
    /// "12 steps, 14 energy". Empty for a room, for the hero's own cell and once the game is over.
    Span cost;
};

RoutePreview preview_route(const Game& game, Location place);

} // namespace frupal
