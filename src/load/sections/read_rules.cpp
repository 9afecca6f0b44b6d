// Reads the rules, and warns of those of their patterns that no player can set off.
#include "grammar/expression_grammar.hpp"
#include "load/compile/compile.hpp"
#include "load/compile/patterns.hpp"
#include "load/passes.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace frupal {
namespace {

using Role = FormPart::Role;

/// `turn`, or `[start, turn]`.
void read_periods(const Node& node, Rule& rule) {
    constexpr std::array<std::string_view, 2> periods{"turn", "start"};
    const std::span<const Node> items = as_list(node);
    std::set<std::size_t> chosen;
    for (const Node& item : items.empty() ? std::span(&node, 1) : items) {
        chosen.insert(as_choice(item, std::span(periods).first(items.size() > 1 ? 2 : 1), "period"));
    }
    for (const std::size_t period : chosen) {
        rule.patterns.push_back({.trigger = period == 0 ? Trigger::each_turn : Trigger::start});
    }
}

std::uint32_t last_line(const Node& node) {
    const Node* last = !node.entries.empty() ? &node.entries.back().value
                       : !node.items.empty() ? &node.items.back()
                                             : nullptr;
    return last != nullptr ? std::max(node.spot.line, last_line(*last)) : node.spot.line;
}

/// Returns the trigger that the rule's exceptions have too.
Trigger read_trigger(Loader& loader, Fields& fields, const Node& node, Rule& rule,
                     std::vector<WrittenPattern>& written) {
    constexpr std::array<std::pair<std::string_view, Trigger>, 4> triggers{{{"before", Trigger::before},
                                                                            {"instead", Trigger::instead},
                                                                            {"after", Trigger::after},
                                                                            {"each", Trigger::each_turn}}};
    std::optional<Trigger> found;
    for (const auto& trigger : triggers) {
        fields.read(trigger.first, [&](const Node& value) {
            if (std::exchange(found, trigger.second)) {
                throw LoadError(value, "a rule has one trigger: `before`, `instead`, `after` or `each`");
            }
            if (trigger.second == Trigger::each_turn) {
                read_periods(value, rule);
                return;
            }
            if (as_list(value).empty()) {
                throw LoadError(value, "expected a pattern, such as `take lamp`");
            }
            loader.each_item(value, [&](const Node& item) {
                written.push_back(read_pattern(loader, item, trigger.second));
                add_patterns(loader, written.back(), rule.patterns);
            });
        });
    }
    if (!found) {
        loader.problems.error(node.spot,
                              "a rule needs a trigger: `before`, `instead`, `after` or `each: turn`");
    }
    return found == Trigger::after ? Trigger::after : Trigger::before;
}

void read_rule(Loader& loader, const Node& node, std::vector<WrittenPattern>& written) {
    constexpr Permits permits{.random = true};
    Rule rule{.source = line_of(node.spot)};
    Fields fields(loader.problems, node, "a rule");
    const Trigger trigger = read_trigger(loader, fields, node, rule, written);
    except_rivals(loader, written, rule);
    const auto read_exception = [&](const Node& item) {
        add_patterns(loader, read_pattern(loader, item, trigger), rule.exceptions);
    };
    const auto read_region = [&](const Node& item) {
        compile(loader, item, {}, [&](const Compiler& compiler, std::string_view text) {
            std::ranges::copy(compiler.regions(parse_expression(text)), std::back_inserter(rule.regions));
        });
    };
    const auto read_actor = [&](const Node& value) {
        if (std::ranges::any_of(rule.patterns, [](const Pattern& one) {
                return one.trigger == Trigger::each_turn || one.trigger == Trigger::start;
            })) {
            throw LoadError(value, "`by` is for actions and `arrive`; nobody does a `start` or an `each`");
        }
        if (as_id(value) != "hero") {
            rule.by = as_id(value) == "any" ? DefinitionId() : loader.definition(value);
        }
    };
    const auto check_quiet = [&](const Node& value) {
        if (rule.quiet && trigger != Trigger::after) {
            throw LoadError(value, "only an `after` rule can be `quiet`");
        }
    };
    read_keys(
        loader, fields, rule_keys, &rule,
        {{"except", [&](const Node& value) { loader.each_item(value, read_exception); }},
         {"in", [&](const Node& value) { loader.each_item(value, read_region); }},
         {"by", read_actor},
         {"quiet", check_quiet},
         {"if", [&](const Node& value) { rule.condition = compile_condition(loader, value, permits); }}});
    fields.finish();
    rule.effects = read_effects(loader, fields.require("do"), permits);
    loader.world.rules.add(std::move(rule));
    loader.origins.rules.add({node.spot, last_line(node)});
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
            if (has_role(form, Role::noun) && has_role(form, Role::second) == with_second) {
                return required_parts(form);
            }
        }
    }
    const bool takes_a_thing = std::ranges::any_of(
        verb.forms, [&](std::size_t index) { return has_role(world.vocabulary.forms[index], Role::noun); });
    return takes_a_thing ? std::vector<FormPart>()
                         : std::vector<FormPart>{{.words = {verb.id}}, {.role = Role::noun}};
}

/// The verb that a player gets by typing the pattern: "unlock gate" is `clear` if the gate is an obstacle.
VerbId verb_when_typed(const World& world, const Pattern& pattern) {
    const std::vector<FormPart> typed = as_typed(world, pattern);
    if (typed.empty() || typed.front().words.empty()) {
        return pattern.verb;
    }
    const auto fits = [&](const FormPart& part, const FormPart& wanted) {
        const DefinitionId thing = part.role == Role::noun ? pattern.noun : pattern.second;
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

void read_rules(Loader& loader, Documents documents) {
    // For each rule, the patterns that set it off.
    std::vector<std::vector<WrittenPattern>> written;
    for (const Node& document : std::views::reverse(documents)) {
        if (const Node* rules = document.find("rules")) {
            loader.each_item(*rules,
                             [&](const Node& node) { read_rule(loader, node, written.emplace_back()); });
        }
    }
    read_procedures(loader);
    add_answer_rules(loader);
    loader.world.rule_index = RuleIndex(loader.world.rules);
    for (const std::vector<WrittenPattern>& rule : written) {
        for (const WrittenPattern& one : rule) {
            if (one.pattern.verb) {
                check_pattern(loader, one, rule);
            }
        }
    }
}

void read_hints(Loader& loader, Documents documents) {
    const auto read_hint = [&](const Node& node) {
        WrittenHint hint{.source = line_of(node.spot)};
        Fields fields(loader.problems, node, "a hint");
        read_keys(loader, fields, hint_keys, {}, {{"if", [&](const Node& value) {
                                                       hint.condition = compile_condition(loader, value, {});
                                                   }}});
        fields.finish();
        loader.each_item(fields.require("say"),
                         [&](const Node& item) { hint.texts.push_back(loader.text(item)); });
        loader.world.hints.push_back(std::move(hint));
    };
    for (const Node& document : std::views::reverse(documents)) {
        if (const Node* hints = document.find("hints")) {
            loader.each_item(*hints, read_hint);
        }
    }
}

} // namespace frupal
