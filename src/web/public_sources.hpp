#pragma once

#include "world/world.hpp"

namespace frupal::web {

/// The world's files as they are given to players, for load_world_sources(): with no comments, no tests, and
/// none of the author's names for files. They play the same game.
std::vector<Source> public_sources(const World& world);

} // namespace frupal::web
