#pragma once

#include "engine/state/event.hpp"

namespace frupal {

/// What became of a rule whose pattern matched.
enum class RuleOutcome : std::uint8_t {
    fired,
    excepted,
    used_up,
    elsewhere,
    condition_false,
    /// An `instead` rule was chosen before this one could be tried.
    replaced,
    /// The action was refused, or the turn ended, before this one could be tried.
    stopped
};

/// A listener that is also told of every action, and of every rule that matches one. `depth` is 1 for the
/// player's own action, more for a nested one, and 0 outside any.
class Tracer : public Listener {
public:
    virtual void action_begins(const Action& action, int depth) = 0;
    virtual void rule_matches(RuleId rule, Trigger trigger, RuleOutcome outcome, int depth) = 0;
};

} // namespace frupal
