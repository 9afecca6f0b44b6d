#pragma once

#include "generate/island.hpp"

namespace frupal::generation {

/// Whether all of an area is dry mainland with nothing built on it.
bool can_build_on(const Island& island, Area area);

/// The square that a village's green takes. Its houses stand around that, wherever there is room.
Area green_at(const Island& island, Point centre);

/// Returns its name.
std::string build_village(Island& island, Point centre);

/// A plan from the kit, turned and mirrored at random.
Words turned_plan(Dice& dice, Words plan);

/// The cells that a plan covers with this middle.
Area area_of(const Words& plan, Point centre);

/// Builds a plan, with the stage's gate and a notice, and tells the stage where its gate and its prize are.
void build_keep(Island& island, const Words& plan, Point centre, Stage& stage);

} // namespace frupal::generation
