// Topics, and the conditions under which people obey.
#include "load/compile/build.hpp"
#include "load/compile/compile.hpp"
#include "load/passes.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

constexpr Permits about_the_person{.it = true, .it_is_the_noun = true};

/// Fills in a line of a script, and gives what it does.
Effects read_line(Loader& loader, const Node& node, TopicScript::Line& line) {
    Effects effects;
    if (!node.is_map()) {
        line.reply = loader.text(node, about_the_person);
        return effects;
    }
    const build::At at{line_of(node.spot)};
    const auto read_once = [&](const Node& value) {
        if (as_truth(value)) {
            World& world = loader.world;
            const PropertyId said =
                world.property_ids.add(fmt::format("(said{})", world.property_ids.size()));
            world.property_types.add(Type::truth);
            const Expression is_spent =
                at.make(Op::property, Type::truth, said.index(), {at.make(Op::noun, Type::location)});
            line.condition = at.both(at.make(Op::invert, Type::truth, 0, {is_spent}), line.condition);
            effects.insert(effects.begin(), at.set(is_spent, at.make(Op::constant, Type::truth, 1)));
        }
    };
    Permits in_a_rule = about_the_person;
    in_a_rule.random = true;
    Fields fields(loader.problems, node, "a topic");
    read_keys(
        loader, fields, topic_keys, {},
        {{"say", [&](const Node& value) { line.reply = loader.text(value, about_the_person); }},
         {"if",
          [&](const Node& value) { line.condition = compile_condition(loader, value, about_the_person); }},
         {"do", [&](const Node& value) { effects = read_effects(loader, value, in_a_rule); }},
         {"once", read_once},
         {"suggest", [&](const Node& value) { line.is_suggested = as_truth(value); }}});
    fields.finish();
    return effects;
}

using ScriptEffects = Table<ScriptId, std::vector<Effects>>;

/// The mechanic has picked a line and said it. This picks the same one, and does the rest.
effect::Choose choose_line(const World& world, std::vector<Topic> topics, const ScriptEffects& effects,
                           build::At at, bool greets) {
    std::ranges::stable_sort(topics, std::greater(), [](const Topic& topic) { return topic.words.size(); });
    effect::Choose choose;
    for (const Topic& topic : topics) {
        if (greets && !topic.words.empty() && topic.words != Words{"hello"}) {
            continue;
        }
        Expression is_raised = at.make(Op::constant, Type::truth, 1);
        if (!greets && !topic.words.empty()) {
            is_raised = at.make(Op::topic_has, Type::truth);
            is_raised.words = topic.words;
        }
        if (!topic.script) {
            choose.branches.push_back({is_raised});
        }
        for (std::size_t line = 0; topic.script && line < effects[topic.script].size(); ++line) {
            choose.branches.push_back(
                {at.both(is_raised, world.topic_scripts[topic.script].lines[line].condition),
                 effects[topic.script][line]});
        }
    }
    while (!choose.branches.empty() && choose.branches.back().effects.empty()) {
        choose.branches.pop_back();
    }
    return choose;
}

void add_topic_rules(Loader& loader, DefinitionId person, const ScriptEffects& effects) {
    const World& world = loader.world;
    const Spot spot = loader.drafts[person].spot;
    for (const bool greets : {false, true}) {
        effect::Choose choose =
            choose_line(world, world.definitions[person].topics, effects, {line_of(spot)}, greets);
        if (choose.branches.empty()) {
            continue;
        }
        loader.count_inherited(person, choose.branches.size());
        Rule rule{.effects = {{std::move(choose), line_of(spot)}}};
        for (const VerbId verb : greets ? std::vector{verb::named("talk")}
                                        : std::vector{verb::named("ask"), verb::named("tell")}) {
            rule.patterns.push_back({.trigger = Trigger::after, .verb = verb, .noun = person});
        }
        // A descendant has a rule of its own.
        for (const DefinitionId child : world.definitions.keys()) {
            if (world.definitions[child].parent == person) {
                rule.exceptions.push_back({.trigger = Trigger::after, .noun = child});
            }
        }
        loader.add_derived_rule(std::move(rule), spot);
    }
}

} // namespace

void read_topics(Loader& loader, std::vector<Topic>& topics, const Node& node) {
    loader.each_entry(&node, [&](const Entry& entry) {
        Topic topic;
        if (entry.value.is_map() || entry.value.is_list()) {
            topic.script =
                loader.world.topic_scripts.add({printable(trim(split(entry.key.text, ',').front()))});
            loader.script_nodes.add(&entry.value);
        } else {
            topic.reply = loader.text(entry.value, {.it = true});
        }
        for (const std::string_view name : split(entry.key.text, ',')) {
            const Words words = words_of(name);
            if (words.empty()) {
                throw LoadError(entry.key, "a topic needs a word");
            }
            topic.words = words == Words{"any"} ? Words() : words;
            topics.push_back(topic);
        }
    });
    // If two topics have the same words, the later one is kept.
    std::set<Words> seen;
    std::ranges::reverse(topics);
    std::erase_if(topics, [&](const Topic& topic) { return !seen.insert(topic.words).second; });
    std::ranges::reverse(topics);
}

void read_people(Loader& loader) {
    World& world = loader.world;
    ScriptEffects effects;
    for (const ScriptId id : world.topic_scripts.keys()) {
        effects.add({});
        loader.each_item(*loader.script_nodes[id], [&](const Node& item) {
            TopicScript::Line line;
            effects[id].push_back(read_line(loader, item, line));
            world.topic_scripts[id].lines.push_back(std::move(line));
        });
    }
    std::map<const Node*, std::optional<Expression>> conditions;
    for (const DefinitionId id : world.definitions.keys()) {
        if (const Node* obeys = loader.drafts[id].obeys) {
            if (conditions.try_emplace(obeys).second) {
                loader.problems.attempt(
                    [&] { conditions[obeys] = compile_condition(loader, *obeys, about_the_person); });
            }
            world.definitions[id].obeys = conditions[obeys];
        }
        if (std::ranges::any_of(world.definitions[id].topics,
                                [](const Topic& topic) { return static_cast<bool>(topic.script); })) {
            add_topic_rules(loader, id, effects);
        }
    }
}

} // namespace frupal
