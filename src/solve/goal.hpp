#pragma once

#include "world/world.hpp"

namespace frupal {

/// A copy that plays just as the world does, but is won as soon as the condition holds at the end of a turn
/// or of the opening. Every other ending loses. So any search for a win, or proof of none, answers for the
/// goal.
World with_goal(World world, const Expression& condition);

} // namespace frupal
