#pragma once

#include "analysis/relevance.hpp"

namespace frupal {

/// What the rules that matter, and the conditions of places, do in all. A VerbId of none means `any`.
struct RuleSummary {
    /// The verbs of the rules that matter, and of those that act.
    std::set<VerbId> named_verbs;
    std::set<VerbId> live_verbs;
    /// The verbs whose failure can help: a `before` rule has already acted, or a rule has a `try` of them.
    std::set<VerbId> fallible_verbs;
    bool any_rule = false;
    /// Some exit or darkness has a condition that can change.
    bool has_conditions = false;
    bool watch_all = false;
    bool guard_all = false;
    bool roams = false;
};

/// The role of each definition. In `relevance`, all else is filled in, and `things` marks only the
/// definitions that rules name.
Table<DefinitionId, Relevance::ThingRole> find_thing_roles(const World& world, const RuleSummary& rules,
                                                           const Relevance& relevance);

} // namespace frupal
