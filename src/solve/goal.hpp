#pragma once

#include "world/world.hpp"

namespace frupal {

/// A copy that plays just as the world does, but is won as soon as the condition holds at the end of a turn
/// or of the opening. Every other ending loses. So any search for a win, or proof of none, answers for the
/// goal.
World with_goal(World world, const Expression& condition);

/// The same for coming to the ending at this position in World::endings.
World with_ending(World world, std::size_t ending);

} // namespace frupal
