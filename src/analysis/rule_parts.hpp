#pragma once

#include "world/world.hpp"

#include <functional>

// Ways to visit the parts of a rule.
namespace frupal {

/// The expression and everything inside it.
void each_part(const Expression& expression, const std::function<void(const Expression&)>& visit);
bool has_part(const Expression& expression, const std::function<bool(const Expression&)>& test);

/// The whole expressions that an effect works out itself: in its text too, but not in the effects inside it.
void each_expression(const World& world, const Effect& effect,
                     const std::function<void(const Expression&)>& visit);

/// Every effect, at any depth.
void each_effect(const Effects& effects, const std::function<void(const Effect&)>& visit);

/// The same, and those of the procedures that they call, each procedure once.
void each_effect(const World& world, const Effects& effects, const std::function<void(const Effect&)>& visit);

/// The conditions that belong to no rule: those of exits, of darkness and of obeying.
void each_standing_condition(const World& world, const std::function<void(const Expression&)>& visit);

/// The expressions in the texts that step() works out apart from rules: replies, refusals and a treasure's
/// win.
void each_text_of_a_turn(const World& world, const std::function<void(const Expression&)>& visit);

/// The conditions that decide whether a person has anything to say about a topic.
void each_topic_condition(const World& world, const std::function<void(const Expression&)>& visit);

/// The timer that `due(PROCEDURE)` reads; none for any other expression.
VariableId timer_counted_by(const World& world, const Expression& expression);
bool is_a_timer(const World& world, const Expression& expression);

} // namespace frupal
