#include "grammar/expression_grammar.hpp"
#include "load/compile.hpp"
#include "load/passes.hpp"
#include "load/patterns.hpp"

#include <ranges>
#include <utility>

namespace frupal {
namespace {

/// Returns the trigger that the rule's exceptions have too.
Trigger read_trigger(Loader& loader, Fields& fields, const Node& node, Rule& rule, WrittenPatterns& written) {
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
                constexpr std::array<std::string_view, 1> periods{"turn"};
                as_choice(value, periods, "period");
                rule.patterns.push_back({.trigger = Trigger::each_turn});
                return;
            }
            if (as_list(value).empty()) {
                throw LoadError(value, "expected a pattern, such as `take lamp`");
            }
            loader.each_item(value, [&](const Node& item) {
                rule.patterns.push_back(read_pattern(loader, item, trigger.second));
                written.emplace_back(rule.patterns.back(), item.spot);
            });
        });
    }
    if (!found) {
        loader.problems.error(node.spot,
                              "a rule needs a trigger: `before`, `instead`, `after` or `each: turn`");
    }
    return found == Trigger::after ? Trigger::after : Trigger::before;
}

Rule read_rule(Loader& loader, const Node& node, WrittenPatterns& written) {
    constexpr Permits permits{.luck = true};
    Rule rule{.source = line_of(node.spot)};
    Fields fields(loader.problems, node, "a rule");
    const Trigger trigger = read_trigger(loader, fields, node, rule, written);
    fields.read("except", [&](const Node& value) {
        loader.each_item(
            value, [&](const Node& item) { rule.exceptions.push_back(read_pattern(loader, item, trigger)); });
    });
    fields.read("in", [&](const Node& value) {
        loader.each_item(value, [&](const Node& item) {
            locating(loader, item, [&](std::string_view text) {
                rule.regions.push_back(Compiler(loader, item, {}).region(parse_expression(text)));
            });
        });
    });
    fields.read("if", [&](const Node& value) { rule.condition = compile_condition(loader, value, permits); });
    fields.read("once", rule.once);
    fields.find("do");
    fields.finish();
    rule.effects = read_effects(loader, fields.require("do"), permits);
    return rule;
}

} // namespace

void read_rules(Loader& loader, Documents documents) {
    WrittenPatterns written;
    for (const Node& document : std::views::reverse(documents)) {
        if (const Node* rules = document.find("rules")) {
            loader.each_item(
                *rules, [&](const Node& node) { loader.world.rules.add(read_rule(loader, node, written)); });
        }
    }
    loader.world.rule_index = RuleIndex(loader.world.rules);
    warn_of_patterns_that_never_run(loader, written);
}

} // namespace frupal
