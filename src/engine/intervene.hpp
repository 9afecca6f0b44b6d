#pragma once

#include "engine/step.hpp"

namespace frupal {

/// Runs effects that belong to no rule, in no time. In all else it is like step().
StepResult intervene(const World& world, State& state, const Effects& effects, Journal& journal,
                     Listener* listener);

/// The same for an action's `before` rules, where its behaviour is not the engine's.
StepResult run_before_rules(const World& world, State& state, const Action& action, Journal& journal,
                            Listener* listener);

} // namespace frupal
