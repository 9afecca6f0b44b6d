#pragma once

#include "engine/state/turn.hpp"

// How things that move by themselves choose their way. Both give nowhere if there is no step to take.
namespace frupal {

/// The first step of a shortest open way to `goal`. With no such way, on one map, a step that is nearer.
Location step_toward(Turn& turn, Location mover, Location goal);

Location random_step(Turn& turn, Location mover);
Location step_in(Turn& turn, Location mover, Direction direction);

} // namespace frupal
