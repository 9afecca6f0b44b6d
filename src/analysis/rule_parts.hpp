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

/// The conditions of exits and of darkness.
void each_place_condition(const World& world, const std::function<void(const Expression&)>& visit);

/// The expressions in the texts that step() works out apart from rules: replies, refusals and a treasure's
/// win.
void each_text_of_a_turn(const World& world, const std::function<void(const Expression&)>& visit);

} // namespace frupal
