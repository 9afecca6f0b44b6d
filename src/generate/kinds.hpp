#pragma once

#include "generate/generate.hpp"

namespace frupal {

/// A kind of random world, as the command line and the title screen offer it.
struct RandomKind {
    std::string_view id;
    SizeRange sizes;
    /// What a size counts.
    std::string_view size_unit;
    Generated (*generate)(const Recipe& recipe);
    std::string_view blurb;
    /// A line on each difficulty.
    std::array<std::string_view, difficulty_ids.size()> difficulties;
};

inline constexpr std::array random_kinds{
    RandomKind{"island",
               island_sizes,
               "cells a side",
               generate_island,
               "An island that nobody has seen before, and that can be won.",
               {"A short quest, with room for mistakes.", "You will need the clues.",
                "A long quest, with little to spare."}},
    RandomKind{"tower",
               tower_sizes,
               "rooms a floor",
               generate_tower,
               "Three floors, newly shuffled. Walking straight on will not do.",
               {"Weapons to spare, and one short detour.", "One weapon to spare, and a guarded detour.",
                "Nothing to spare, and the order of your fights matters."}}};

/// Fresh seeds are less than this, so that they are short enough to read out to a friend.
inline constexpr std::uint32_t fresh_seed_limit = 1'000'000;

} // namespace frupal
