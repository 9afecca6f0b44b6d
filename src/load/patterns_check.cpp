// Finds the patterns that no game can set off.
#include "load/compile/patterns.hpp"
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
    const RuleIndex::Selection shelf = world.rule_index.shelf(Trigger::instead, pattern.verb);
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

/// The parts that have to be typed.
std::vector<FormPart> required_parts(const Form& form) {
    std::vector<FormPart> parts = form.parts;
    std::erase_if(parts, [](const FormPart& part) { return part.optional; });
    return parts;
}

/// The plainest way to type a pattern that names a thing.
std::vector<FormPart> as_typed(const World& world, const Pattern& pattern) {
    const Verb& verb = world.verbs[pattern.verb];
    // A `second` may be one that the engine fills in.
    for (const bool with_second : {static_cast<bool>(pattern.second), false}) {
        for (const std::size_t index : verb.forms) {
            const Form& form = world.vocabulary.forms[index];
            if (has_role(form, FormPart::Role::noun) &&
                has_role(form, FormPart::Role::second) == with_second) {
                return required_parts(form);
            }
        }
    }
    const bool takes_a_thing = std::ranges::any_of(verb.forms, [&](std::size_t index) {
        return has_role(world.vocabulary.forms[index], FormPart::Role::noun);
    });
    return takes_a_thing ? std::vector<FormPart>()
                         : std::vector<FormPart>{{.words = {verb.id}}, {.role = FormPart::Role::noun}};
}

/// The verb that a player gets by typing the pattern: "unlock gate" is `clear` if the gate is an obstacle.
VerbId verb_when_typed(const World& world, const Pattern& pattern) {
    const std::vector<FormPart> typed = as_typed(world, pattern);
    const auto& by_word = world.vocabulary.forms_by_word;
    const auto indexes = typed.empty() || typed.front().words.empty()
                             ? by_word.end()
                             : by_word.find(typed.front().words.front());
    if (indexes == by_word.end()) {
        return pattern.verb;
    }
    const auto fits = [&](const FormPart& part, const FormPart& wanted) {
        const DefinitionId thing = part.role == FormPart::Role::noun ? pattern.noun : pattern.second;
        return part.role == wanted.role &&
               (wanted.words.empty() || std::ranges::count(part.words, wanted.words.front()) != 0) &&
               (!part.definition || world.is_a(thing, part.definition));
    };
    VerbId best = pattern.verb;
    std::tuple<std::size_t, std::ptrdiff_t, bool> best_fit{0, -1, false};
    for (const std::size_t index : indexes->second) {
        const Form& form = world.vocabulary.forms[index];
        // As in the parser, a later file's form comes first, and then one that is for certain things.
        const std::tuple fit(
            form.rank,
            std::ranges::count_if(form.parts,
                                  [](const FormPart& part) { return static_cast<bool>(part.definition); }),
            form.verb == pattern.verb);
        if (fit > best_fit && std::ranges::equal(required_parts(form), typed, fits)) {
            best = form.verb;
            best_fit = fit;
        }
    }
    return best;
}

/// Empty if there is nothing to say.
std::string warning_for(const Loader& loader, const WrittenPattern& written,
                        std::span<const WrittenPattern> rule) {
    const World& world = loader.world;
    const Pattern& pattern = written.pattern;
    const std::string& verb = world.verbs[pattern.verb].id;
    if (world.verbs[pattern.verb].about_the_game) {
        return fmt::format("this can never run: `{}` is about the game itself", verb);
    }
    if (loader.problems.has_errors()) {
        return {};
    }
    Pattern typed = pattern;
    typed.verb = pattern.noun && !loader.tried_verbs.contains(pattern.verb) ? verb_when_typed(world, pattern)
                                                                            : pattern.verb;
    if (typed.verb != pattern.verb && std::ranges::none_of(rule, [&](const WrittenPattern& other) {
            return other.pattern.verb && covers(world, other.pattern, typed);
        })) {
        return fmt::format(
            "a player who types this gets `{0}` and not `{1}`, so the rule does not run; write `{0} {2}`",
            world.verbs[typed.verb].id, verb, world.definitions[pattern.noun].id);
    }
    const std::string why = pattern.trigger == Trigger::after ? why_after_never_runs(world, pattern) : "";
    return why.empty() ? "" : "this `after` can never run: " + why;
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
    for (const std::vector<WrittenPattern>& rule : written) {
        for (const WrittenPattern& one : rule) {
            if (const std::string warning = one.pattern.verb ? warning_for(loader, one, rule) : "";
                !warning.empty()) {
                loader.problems.warn(one.spot, warning);
            }
        }
    }
}

} // namespace frupal
