#pragma once

#include "analysis/relaxed/layout.hpp"
#include "analysis/relevance.hpp"

namespace frupal::relaxed {

/// The actions, walking aside, that a standard behaviour or a rule that acts may give an effect. Their things
/// may be stand-ins. The list is not complete: it has no more than one form of each pattern.
std::vector<Action> ground_actions(const Layout& layout, const Relevance& relevance,
                                   bool with_sweeping_rules);

/// An action that only lets a turn pass, if the world has one.
std::optional<Action> idle_action(const World& world, const Relevance& relevance);

} // namespace frupal::relaxed
