#pragma once

#include "engine/state/turn.hpp"

namespace frupal {

/// A moment at which rules are tried.
struct Occasion {
    Trigger trigger = Trigger::before;
    /// May be null.
    const Action* action = nullptr;
    /// Where whoever acts stood as the action began.
    Location origin;
    /// For `arrive`: the place left, and the place come to.
    Location from;
    Location to;
    /// Who acts or arrives; none for the hero, and for `start` and `each`.
    ThingId actor;
};

/// Runs every matching rule, in order.
Outcome run_rules(Turn& turn, const Occasion& occasion);

/// An action from start to end: `before`, then `instead` or the standard behaviour and `after`.
Outcome perform(Turn& turn, const Action& action, bool by_rule = false);

/// The `clear` inside a `go`. The step's cost is paid with the work, and `step_cost` is then set to 0.
Outcome perform_clearing(Turn& turn, const Action& action, Value& step_cost);

Outcome run_effects(Turn& turn, const Effects& effects, const Context& context);

} // namespace frupal
