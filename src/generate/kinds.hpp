#pragma once

#include "generate/generate.hpp"
#include "world/message.hpp"

namespace frupal {

/// A kind of random world, as the command line and the title screen offer it.
struct RandomKind {
    std::string_view id;
    SizeRange sizes;
    /// What a size counts.
    std::string_view size_unit;
    Generated (*generate)(const Recipe& recipe);
    MessageId blurb;
    /// A line on each difficulty.
    std::array<MessageId, difficulty_ids.size()> difficulties;
};

inline constexpr std::array random_kinds{
    RandomKind{"island",
               island_sizes,
               "cells a side",
               generate_island,
               "random_island"_msg,
               {"random_island_easy"_msg, "random_island_normal"_msg, "random_island_hard"_msg}},
    RandomKind{"tower",
               tower_sizes,
               "rooms a floor",
               generate_tower,
               "random_tower"_msg,
               {"random_tower_easy"_msg, "random_tower_normal"_msg, "random_tower_hard"_msg}}};

/// Fresh seeds are less than this, so that they are short enough to read out to a friend.
inline constexpr std::uint32_t fresh_seed_limit = 1'000'000;

} // namespace frupal
