#pragma once

#include "world/direction.hpp"

#include <cstdint>

namespace frupal::explorer {

/// What it makes of clues. It always obeys signposts.
enum class Trust : std::uint8_t {
    /// Believes a clue only if it is right about the western border.
    careful,
    /// Believes the latest, until the journal marks it false.
    credulous,
    signposts_only,
};

struct Habits {
    Trust trust = Trust::careful;
    /// Which way to take where a signpost offers several.
    std::size_t fork = 0;
    /// Each but 0 makes another player, with its own leanings and oversights.
    std::uint64_t seed = 0;

    /// A number below `count` that is always the same for this player and place. It is 0 for seed 0.
    int whim(Point place, int count) const;
};

} // namespace frupal::explorer
