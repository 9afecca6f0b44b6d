// Finds the patterns that no game can set off.
#include "load/patterns.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

/// Whether the standard behaviour could succeed on such a thing, in any state that a rule can put it in.
bool could_succeed(VerbId verb, const Definition& noun) {
    if (verb == verb::named("open") || verb == verb::named("close")) {
        return noun.openable;
    }
    if (verb == verb::named("switch_on") || verb == verb::named("switch_off")) {
        return noun.kind == Kind::device;
    }
    if (verb == verb::named("eat") || verb == verb::named("drink")) {
        return noun.kind == Kind::food;
    }
    if (verb == verb::named("clear") || verb == verb::named("attack")) {
        return noun.kind == Kind::obstacle;
    }
    if (verb == verb::named("ask") || verb == verb::named("tell")) {
        return !noun.topics.empty();
    }
    if (verb == verb::named("talk")) {
        return noun.kind == Kind::person;
    }
    if (verb == verb::named("read")) {
        return noun.text || noun.kind == Kind::clue;
    }
    return verb != verb::named("wear") || noun.wearable;
}

bool could_succeed(const World& world, const Pattern& pattern) {
    if (!pattern.noun || could_succeed(pattern.verb, world.definitions[pattern.noun])) {
        return true;
    }
    return std::ranges::any_of(world.definitions, [&](const Definition& heir) {
        return world.is_a(heir.parent, pattern.noun) && could_succeed(pattern.verb, heir);
    });
}

/// An `instead` rule that takes the place of the standard behaviour every time, or none.
RuleId constant_replacement(const World& world, const Pattern& pattern) {
    // Looking through no more than this keeps the check of a huge world quick.
    constexpr std::size_t most_considered = 256;
    const RuleIndex::Shelf shelf = world.rule_index.shelf(Trigger::instead, pattern.verb);
    std::vector<RuleId> rules;
    for (const RuleIndex::Anchor need : RuleIndex::needs_of(pattern)) {
        shelf.collect(need, rules);
    }
    for (const DefinitionId slot : {pattern.noun, pattern.second}) {
        for (DefinitionId kind = slot ? world.definitions[slot].parent : slot; kind;
             kind = world.definitions[kind].parent) {
            shelf.collect(RuleIndex::Anchor(kind), rules);
        }
    }
    shelf.collect({}, rules);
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
    if (verb.only_replies || pattern.verb.index() >= verb::ids.size()) {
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

bool covers(const World& world, const Pattern& wide, const Pattern& narrow) {
    return (!wide.verb || wide.verb == narrow.verb) && (!wide.noun || world.is_a(narrow.noun, wide.noun)) &&
           (!wide.second || world.is_a(narrow.second, wide.second)) &&
           (!wide.direction || wide.direction == narrow.direction) &&
           (!wide.number || wide.number == narrow.number) &&
           (wide.topic.empty() || contains_phrase(narrow.topic, wide.topic));
}

void warn_of_patterns_that_never_run(const Loader& loader, const WrittenPatterns& written) {
    const World& world = loader.world;
    for (const auto& [pattern, spot] : written) {
        if (!pattern.verb) {
            continue;
        }
        if (world.verbs[pattern.verb].about_the_game) {
            loader.problems.warn(spot, fmt::format("this can never run: `{}` is about the game itself",
                                                   world.verbs[pattern.verb].id));
        } else if (pattern.trigger == Trigger::after && !loader.problems.has_errors()) {
            if (const std::string why = why_after_never_runs(world, pattern); !why.empty()) {
                loader.problems.warn(spot, "this `after` can never run: " + why);
            }
        }
    }
}

} // namespace frupal
