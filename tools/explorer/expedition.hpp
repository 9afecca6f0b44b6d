#pragma once

#include "explorer/brain.hpp"
#include "world/world.hpp"

#include <memory>

namespace frupal::explorer {

struct Expedition {
    /// Still `playing` if the explorer gave up.
    Status status = Status::playing;
    /// How things stood at the end.
    Plight plight = Plight::on_the_way;
    int energy = 0;
    int money = 0;
    /// All that it typed.
    Words commands;
    /// The cells that it was shown.
    std::vector<Location> discovered;
};

/// Plays a world of one map from start to end. Throws std::invalid_argument if the hero does not start on a
/// map with stamina and money.
Expedition explore(const std::shared_ptr<const World>& world, Habits habits = {});

} // namespace frupal::explorer
