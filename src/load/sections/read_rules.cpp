#include "grammar/expression_grammar.hpp"
#include "load/compile/compile.hpp"
#include "load/compile/patterns.hpp"
#include "load/passes.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace frupal {
namespace {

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
                constexpr std::array<std::string_view, 1> periods{"turn"};
                as_choice(value, periods, "period");
                rule.patterns.push_back({.trigger = Trigger::each_turn});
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

void read_rule(Loader& loader, const Node& node, WrittenPatterns& written) {
    constexpr Permits permits{.random = true};
    Rule rule{.source = line_of(node.spot)};
    Fields fields(loader.problems, node, "a rule");
    const Trigger trigger = read_trigger(loader, fields, node, rule, written.emplace_back());
    except_rivals(loader, written.back(), rule);
    const auto read_exception = [&](const Node& item) {
        add_patterns(loader, read_pattern(loader, item, trigger), rule.exceptions);
    };
    const auto read_region = [&](const Node& item) {
        compile(loader, item, {}, [&](const Compiler& compiler, std::string_view text) {
            rule.regions.push_back(compiler.region(parse_expression(text)));
        });
    };
    read_keys(
        loader, fields, rule_keys, &rule,
        {{"except", [&](const Node& value) { loader.each_item(value, read_exception); }},
         {"in", [&](const Node& value) { loader.each_item(value, read_region); }},
         {"if", [&](const Node& value) { rule.condition = compile_condition(loader, value, permits); }}});
    fields.finish();
    rule.effects = read_effects(loader, fields.require("do"), permits);
    loader.world.rules.add(std::move(rule));
    loader.origins.rules.add({node.spot, last_line(node)});
}

} // namespace

void read_rules(Loader& loader, Documents documents) {
    WrittenPatterns written;
    for (const Node& document : std::views::reverse(documents)) {
        if (const Node* rules = document.find("rules")) {
            loader.each_item(*rules, [&](const Node& node) { read_rule(loader, node, written); });
        }
    }
    loader.world.rule_index = RuleIndex(loader.world.rules);
    warn_of_patterns_that_never_run(loader, written);
}

} // namespace frupal
