#pragma once

#include "draw/floor_plan.hpp"

namespace frupal::picture {

struct Floor {
    FloorPlan plan;
    /// How far above the floor where the building is entered.
    int level = 0;
    /// Added to the plan's columns, so that stairs line up.
    int shift = 0;
};

/// Floors that stairs join, the highest first.
using Building = std::vector<Floor>;

/// Every room of the world, laid out as the game does it for a player who has walked every exit.
std::vector<Building> buildings_of(View view);

/// Whether an exit between rooms has no exit opposite that leads back.
bool is_one_way(const World& world, RoomId room, Direction direction);

} // namespace frupal::picture
