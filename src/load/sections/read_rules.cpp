#include "grammar/expression_grammar.hpp"
#include "load/compile/compile.hpp"
#include "load/compile/patterns.hpp"
#include "load/compile/thing_topics.hpp"
#include "load/passes.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace frupal {
namespace {

Pattern with_topic(Pattern pattern, Words topic) {
    pattern.topic = std::move(topic);
    return pattern;
}

/// A pattern with a thing for its topic becomes one for each of the thing's words.
void add_patterns(Loader& loader, const WrittenPattern& written, std::vector<Pattern>& patterns) {
    if (!written.topic) {
        patterns.push_back(written.pattern);
        return;
    }
    const ThingTopic topic = topic_of(loader, written.topic);
    const std::set<std::string> words(topic.words.begin(), topic.words.end());
    for (const std::string& word : topic.words) {
        patterns.push_back(with_topic(written.pattern, {word}));
    }
    for (const Words& name : topic.names) {
        if (std::ranges::none_of(name, [&](const std::string& word) { return words.contains(word); })) {
            patterns.push_back(with_topic(written.pattern, name));
        }
    }
}

/// Keeps a rule about the brass key from answering for "iron key", unless it is about that too.
void except_rivals(Loader& loader, std::span<const WrittenPattern> written, Rule& rule) {
    std::vector<Pattern> meant;
    std::vector<Pattern> rivals;
    DefinitionId thing;
    for (const WrittenPattern& one : written) {
        if (!one.topic) {
            meant.push_back(one.pattern);
            continue;
        }
        thing = one.topic;
        const ThingTopic topic = topic_of(loader, thing);
        const auto about = [&](const Words& name) { return with_topic(one.pattern, name); };
        std::ranges::transform(topic.names, std::back_inserter(meant), about);
        std::ranges::transform(topic.rivals, std::back_inserter(rivals), about);
    }
    for (const Pattern& rival : rivals) {
        loader.count_inherited(thing, meant.size());
        if (std::ranges::none_of(meant,
                                 [&](const Pattern& wide) { return covers(loader.world, wide, rival); })) {
            rule.exceptions.push_back(rival);
        }
    }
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

Rule read_rule(Loader& loader, const Node& node, WrittenPatterns& written) {
    constexpr Permits permits{.random = true};
    Rule rule{.source = line_of(node.spot)};
    Fields fields(loader.problems, node, "a rule");
    const Trigger trigger = read_trigger(loader, fields, node, rule, written.emplace_back());
    except_rivals(loader, written.back(), rule);
    const auto read_exception = [&](const Node& item) {
        add_patterns(loader, read_pattern(loader, item, trigger), rule.exceptions);
    };
    const auto read_region = [&](const Node& item) {
        locating(loader, item, [&](std::string_view text) {
            rule.regions.push_back(Compiler(loader, item, {}).region(parse_expression(text)));
        });
    };
    read_keys(
        loader, fields, rule_keys, &rule,
        {{"except", [&](const Node& value) { loader.each_item(value, read_exception); }},
         {"in", [&](const Node& value) { loader.each_item(value, read_region); }},
         {"if", [&](const Node& value) { rule.condition = compile_condition(loader, value, permits); }}});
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
