#pragma once

#include "engine/state/view.hpp"

namespace frupal {

/// What a clue without a text says. Every statement is true, or every one is false.
struct ClueClaims {
    int from_western_border = 0;

    TerrainId terrain;
    Direction terrain_direction = Direction::north;
    int terrain_distance = 0;

    /// None if the clue's map has no goal on it.
    ThingId goal;
    Point goal_offset;
};

/// Worked out from the world as it starts, so a clue in one cell always says the same. None off the maps.
std::optional<ClueClaims> work_out_clue(View view, ThingId clue);

} // namespace frupal
