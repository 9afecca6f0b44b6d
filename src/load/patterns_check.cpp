// Finds the patterns that no game can set off.
#include "load/compile/patterns.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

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
    if (typed.empty() || typed.front().words.empty()) {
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
    for (const std::size_t index : world.vocabulary.forms_starting(typed.front().words.front())) {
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

void check_pattern(Loader& loader, const WrittenPattern& written, std::span<const WrittenPattern> rule) {
    const World& world = loader.world;
    const Pattern& pattern = written.pattern;
    const std::string& verb = world.verbs[pattern.verb].id;
    if (world.verbs[pattern.verb].about_the_game) {
        loader.problems.warn(written.spot, "this can never run: `{}` is about the game itself", verb);
        return;
    }
    if (loader.problems.has_errors()) {
        return;
    }
    Pattern typed = pattern;
    typed.verb = pattern.noun && !loader.tried_verbs.contains(pattern.verb) ? verb_when_typed(world, pattern)
                                                                            : pattern.verb;
    if (typed.verb != pattern.verb && std::ranges::none_of(rule, [&](const WrittenPattern& other) {
            return other.pattern.verb && covers(world, other.pattern, typed);
        })) {
        loader.problems.warn(
            written.spot,
            "a player who types this gets `{0}` and not `{1}`, so the rule does not run; write `{0} {2}`",
            world.verbs[typed.verb].id, verb, world.definitions[pattern.noun].id);
    } else if (pattern.trigger == Trigger::after) {
        loader.after_patterns.emplace_back(pattern, written.spot);
    }
}

} // namespace

bool covers(const World& world, const Pattern& wide, const Pattern& narrow) {
    return (!wide.verb || wide.verb == narrow.verb) && (!wide.noun || world.is_a(narrow.noun, wide.noun)) &&
           (!wide.second || world.is_a(narrow.second, wide.second)) &&
           (!wide.direction || wide.direction == narrow.direction) &&
           (!wide.number || wide.number == narrow.number) &&
           (wide.topic.empty() || contains_phrase(narrow.topic, wide.topic));
}

void warn_of_patterns_that_never_run(Loader& loader, const WrittenPatterns& written) {
    for (const std::vector<WrittenPattern>& rule : written) {
        for (const WrittenPattern& one : rule) {
            if (one.pattern.verb) {
                check_pattern(loader, one, rule);
            }
        }
    }
}

} // namespace frupal
