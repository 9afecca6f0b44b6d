// `after` patterns whose action can never succeed.
#include "check/passes.hpp"
#include "engine/mechanics/mechanic.hpp"
#include "load/compile/patterns.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

/// Whether the standard behaviour applies to anything that the pattern's noun could be.
bool could_succeed(const World& world, const Pattern& pattern) {
    const auto applies = mechanic_for(pattern.verb)->applies;
    return !pattern.noun || applies == nullptr || applies(world.definitions[pattern.noun]) ||
           std::ranges::any_of(world.definitions, [&](const Definition& child) {
               return world.is_a(child.parent, pattern.noun) && applies(child);
           });
}

/// An `instead` rule that takes the place of the standard behaviour every time, or none.
RuleId constant_replacement(const World& world, const Pattern& pattern) {
    // Looking through no more than this keeps the check of a huge world quick.
    constexpr std::size_t most_considered = 256;
    const RuleIndex::Selection bucket = world.rule_index.select(Trigger::instead, pattern.verb);
    std::vector<RuleId> rules;
    for (const RuleIndex::Anchor need : RuleIndex::needs_of(pattern)) {
        bucket.collect(need, rules);
    }
    for (const DefinitionId slot : {pattern.noun, pattern.second}) {
        for (DefinitionId kind = slot ? world.definitions[slot].parent : slot; kind;
             kind = world.definitions[kind].parent) {
            bucket.collect(RuleIndex::Anchor(kind), rules);
        }
    }
    bucket.collect({}, rules);
    rules.resize(std::min(rules.size(), most_considered));
    const auto found = std::ranges::find_if(rules, [&](RuleId id) {
        const Rule& rule = world.rules[id];
        return !rule.condition && !rule.once && rule.regions.empty() && rule.exceptions.empty() &&
               std::ranges::any_of(rule.patterns,
                                   [&](const Pattern& wide) { return covers(world, wide, pattern); });
    });
    return found == rules.end() ? RuleId() : *found;
}

std::string why_after_never_runs(const World& world, const Pattern& pattern) {
    const Verb& verb = world.verbs[pattern.verb];
    if (verb.only_replies || mechanic_for(pattern.verb) == nullptr) {
        return fmt::format("`{}` has no standard behaviour to succeed; use `instead`", verb.id);
    }
    if (!could_succeed(world, pattern)) {
        return fmt::format("the standard `{}` always refuses '{}'; use `instead`", verb.id,
                           world.definitions[pattern.noun].id);
    }
    if (const RuleId rule = constant_replacement(world, pattern)) {
        return fmt::format("the `instead` rule on line {} always takes the action's place",
                           world.rules[rule].source.line);
    }
    return {};
}

} // namespace

void warn_of_actions_that_never_succeed(const LoadResult& loaded, Problems& problems) {
    for (const auto& [pattern, spot] : loaded.after_patterns) {
        if (const std::string why = why_after_never_runs(*loaded.draft, pattern); !why.empty()) {
            problems.warn(spot, "this `after` can never run: " + why);
        }
    }
}

} // namespace frupal
