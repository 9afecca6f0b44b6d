#include "analysis/relaxed/ground_actions.hpp"

#include "analysis/rule_parts.hpp"
#include "analysis/rule_traits.hpp"
#include "analysis/typed_texts.hpp"
#include "engine/state/conversation.hpp"

#include <algorithm>

namespace frupal::relaxed {
namespace {

using Role = FormPart::Role;

/// For a slot that a rule leaves open.
constexpr std::size_t most_fillers = 40;
constexpr std::ptrdiff_t most_loops = 8;

bool can_be_typed(const Verb& verb) {
    return !verb.removed && !verb.about_the_game;
}

/// What a rule looks for in an action, apart from its patterns.
struct Expectations {
    bool direction = false;
    bool second = false;
    std::set<Value> numbers;
    Words topics;

    /// `texts` are tried as its topic if it keeps that.
    Expectations(const World& world, const Rule& rule, const Words& texts) {
        bool keeps_topic = false;
        bool reads_number = false;
        const auto look_at = [&](const Expression& expression) {
            each_part(expression, [&](const Expression& part) {
                direction = direction || part.op == Op::direction;
                second = second || part.op == Op::second;
                reads_number = reads_number || part.op == Op::number;
                keeps_topic = keeps_topic || part.op == Op::topic ||
                              (part.op == Op::topic_has && !part.operands.empty());
                if (part.op == Op::constant && part.type == Type::number && numbers.size() < most_fillers) {
                    numbers.insert(part.value);
                } else if (part.op == Op::topic_has && !part.words.empty() && topics.size() < most_fillers) {
                    topics.push_back(join(part.words, " "));
                }
            });
        };
        look_at(rule.condition.value_or(Expression()));
        each_effect(world, rule.effects,
                    [&](const Effect& effect) { each_expression(world, effect, look_at); });
        if (keeps_topic) {
            topics.insert(topics.end(), texts.begin(), texts.end());
        }
        numbers = reads_number && !numbers.empty() ? numbers : std::set<Value>{1};
    }
};

class ActionList {
public:
    ActionList(const Layout& layout, const Relevance& relevance)
        : layout_(layout), world_(layout.world()), relevance_(relevance) {}

    std::vector<Action> build(bool with_sweeping_rules) {
        for (const auto* verbs : {&relevance_.operators.handling, &relevance_.operators.general}) {
            std::ranges::for_each(*verbs, [this](VerbId verb) { add_behaviour(verb); });
        }
        for (const auto& [verb, purpose] : relevance_.operators.purposeful) {
            add_purposeful(verb, purpose);
        }
        for (const ThingId servant : layout_.servants()) {
            add_orders(servant);
        }
        const Words texts = texts_worth_typing(world_, relevance_);
        for (const RuleId id : world_.rules.keys()) {
            const auto loops = std::ranges::count(relevance_.operators.rules[id].effects, EffectSort::select,
                                                  &OperatorEffect::sort);
            if (relevance_.rules[id].acts && (with_sweeping_rules || loops <= most_loops)) {
                add_rule(world_.rules[id], Expectations(world_, world_.rules[id], texts));
            }
        }
        return std::move(actions_);
    }

private:
    bool is_watched(ThingId thing) const { return relevance_.things[layout_.definition_id(thing)].watched; }

    void add(const Action& action) {
        if ((!action.noun || action.noun != action.second) &&
            known_
                .emplace(action.verb, action.noun, action.second, action.direction, action.number,
                         action.topic, action.actor)
                .second) {
            actions_.push_back(action);
        }
    }

    void add_behaviour(VerbId verb) {
        const Operator& op = relevance_.operators.verbs[verb];
        if (!can_be_typed(world_.verbs[verb]) || world_.verbs[verb].only_replies ||
            !op.mechanic->takes_noun) {
            return;
        }
        for (const ThingId noun : layout_.things()) {
            if (!op.applies_to(layout_.definition(noun)) ||
                (op.form <= OperatorForm::acquisition && op.form != OperatorForm::meal &&
                 op.form != OperatorForm::purchase && !layout_.is_portable(noun))) {
                continue;
            }
            if (!op.mechanic->requires_second) {
                add({verb, noun});
            } else if (op.form == OperatorForm::release ? is_watched(noun)
                                                        : static_cast<bool>(layout_.definition(noun).key)) {
                for (const ThingId second : layout_.things()) {
                    const Kind kind = layout_.definition(second).kind;
                    if (op.form == OperatorForm::release
                            ? (kind == Kind::container || kind == Kind::supporter) && is_watched(second)
                            : layout_.is_a(second, layout_.definition(noun).key)) {
                        add({verb, noun, second});
                    }
                }
            }
        }
    }

    void add_purposeful(VerbId verb, VerbPurpose purpose) {
        for (const ThingId noun : can_be_typed(world_.verbs[verb]) ? layout_.things() : Things()) {
            const Definition& thing = layout_.definition(noun);
            if (((purpose == VerbPurpose::boarding || purpose == VerbPurpose::alighting) &&
                 thing.enterable) ||
                (purpose == VerbPurpose::uncovering && thing.hides_things())) {
                add({verb, noun});
            }
            for (const Direction direction : all_directions) {
                if (purpose == VerbPurpose::pushing && thing.pushable && is_watched(noun)) {
                    add({.verb = verb, .noun = noun, .direction = direction});
                }
            }
            for (std::size_t offer = 0; purpose == VerbPurpose::selling && offer < thing.buys.size();
                 ++offer) {
                for (const ThingId goods : layout_.copies(thing.buys[offer].first)) {
                    add({verb, goods, noun});
                }
            }
        }
    }

    /// Walking, and whatever the hero would do with a useful thing.
    void add_orders(ThingId servant) {
        for (const Direction direction : all_directions) {
            add({.verb = relevance_.operators.walking, .direction = direction, .actor = servant});
        }
        for (Action action : std::vector(actions_)) {
            if (!action.actor && action.noun != servant &&
                relevance_.operators.verbs[action.verb].mechanic->is_for_anyone &&
                relevance_.things[layout_.definition_id(action.noun)].useful &&
                !layout_.definition(action.noun).enterable) {
                action.actor = servant;
                add(action);
            }
        }
    }

    void add_rule(const Rule& rule, const Expectations& expected) {
        Things actors = rule.by ? layout_.servants() : Things();
        std::erase_if(actors, [&](ThingId one) { return *rule.by && !layout_.is_a(one, *rule.by); });
        if (!rule.by || !*rule.by) {
            actors.emplace_back();
        }
        for (const Pattern& pattern : rule.patterns) {
            if (relevance_.operators.is(pattern.verb, VerbPurpose::answering)) {
                add_answers(rule, expected);
            } else if (relevance_.operators.is(pattern.verb, VerbPurpose::bumping)) {
                for (const ThingId noun : pattern.noun ? layout_.copies(pattern.noun) : layout_.things()) {
                    if (layout_.definition(noun).solid) {
                        add({pattern.verb, noun});
                    }
                }
            } else {
                std::ranges::for_each(actors, [&](ThingId actor) { add_pattern(pattern, expected, actor); });
            }
        }
    }

    /// The nouns of the rules that ask a question.
    Things things_asked_about() const {
        std::set<ThingId> things;
        for (const Operator& rule : relevance_.operators.rules) {
            const bool asks =
                std::ranges::count(rule.effects, world_.asking.noun, &OperatorEffect::variable) != 0;
            for (const Pattern& pattern : rule.rule->patterns) {
                for (const ThingId thing : asks&& pattern.noun ? layout_.copies(pattern.noun) : Things()) {
                    things.insert(thing);
                }
            }
        }
        return {things.begin(), things.end()};
    }

    /// An answer's noun is that of the action that asked, and is not typed.
    void add_answers(const Rule& rule, const Expectations& expected) {
        Things nouns = mentions(world_, rule, {Op::noun}) ? things_asked_about() : Things();
        nouns.emplace_back();
        Words lines = expected.topics;
        lines.emplace_back(mentions(world_, rule, {Op::topic}) ? "something" : "");
        for (const ThingId noun : nouns) {
            for (const std::string& line : lines) {
                add({.verb = rule.patterns.front().verb,
                     .noun = noun,
                     .number = rule.patterns.front().number,
                     .topic = line});
            }
        }
    }

    Things fillers(const Form& form, Role role, DefinitionId wanted) const {
        const auto slot = std::ranges::find(form.parts, role, &FormPart::role);
        if (slot == form.parts.end()) {
            return {ThingId()};
        }
        Things things = wanted ? layout_.copies(wanted) : layout_.things();
        std::erase_if(things, [&](ThingId thing) {
            return slot->definition && !layout_.is_a(thing, slot->definition);
        });
        if (!wanted) {
            std::ranges::stable_partition(things, [this](ThingId thing) { return is_watched(thing); });
            things.resize(std::min(things.size(), most_fillers));
        }
        return things;
    }

    /// Of the forms that have the slots that the rule needs, one with the fewest others.
    const Form* form_for(VerbId verb, const Pattern& pattern, const Expectations& expected) const {
        const Form* best = nullptr;
        const auto merit = [&](const Form& form) {
            const auto slots = std::ranges::count_if(
                form.parts, [](const FormPart& part) { return part.role != Role::word; });
            return std::tuple(expected.direction && has_role(form, Role::direction),
                              !expected.topics.empty() && has_role(form, Role::topic),
                              expected.numbers.size() > 1 && has_role(form, Role::number), -slots);
        };
        for (const std::size_t index : world_.verbs[verb].forms) {
            const Form& form = world_.vocabulary.forms[index];
            const auto offers = [&](bool is_needed, Role role) { return !is_needed || has_role(form, role); };
            if (offers(static_cast<bool>(pattern.noun), Role::noun) &&
                offers(static_cast<bool>(pattern.second), Role::second) &&
                offers(pattern.direction.has_value(), Role::direction) &&
                offers(pattern.number.has_value(), Role::number) &&
                offers(!pattern.topic.empty(), Role::topic) &&
                (best == nullptr || merit(form) > merit(*best))) {
                best = &form;
            }
        }
        return best;
    }

    void add_pattern(const Pattern& pattern, const Expectations& expected, ThingId actor) {
        const Operators& operators = relevance_.operators;
        const VerbId verb = pattern.verb   ? pattern.verb
                            : pattern.noun ? operators.looking
                                           : operators.waiting;
        const bool is_typed = verb && verb != operators.walking && is_action_trigger(pattern.trigger) &&
                              can_be_typed(world_.verbs[verb]);
        const Form* form = is_typed ? form_for(verb, pattern, expected) : nullptr;
        if (form == nullptr) {
            return;
        }
        std::vector<Action> actions{{.verb = verb, .actor = actor}};
        const auto fill = [&](bool has_slot, const auto& values, auto Action::*slot) {
            for (const Action& action : has_slot ? std::exchange(actions, {}) : std::vector<Action>()) {
                for (const auto& value : values) {
                    actions.emplace_back(action).*slot = value;
                }
            }
        };
        Words topics = expected.topics;
        topics.emplace_back("something");
        fill(true, fillers(*form, Role::noun, pattern.noun), &Action::noun);
        fill(true, fillers(*form, Role::second, pattern.second), &Action::second);
        fill(has_role(*form, Role::direction),
             pattern.direction ? std::vector{*pattern.direction}
                               : std::vector(all_directions.begin(), all_directions.end()),
             &Action::direction);
        fill(has_role(*form, Role::number), pattern.number ? std::set{*pattern.number} : expected.numbers,
             &Action::number);
        fill(has_role(*form, Role::topic), pattern.topic.empty() ? topics : Words{join(pattern.topic, " ")},
             &Action::topic);
        std::ranges::for_each(actions, [this](const Action& action) { add(action); });
    }

    const Layout& layout_;
    const World& world_;
    const Relevance& relevance_;
    std::vector<Action> actions_;
    std::set<std::tuple<VerbId, ThingId, ThingId, std::optional<Direction>, std::optional<Value>, std::string,
                        ThingId>>
        known_;
};

} // namespace

std::vector<Action> ground_actions(const Layout& layout, const Relevance& relevance,
                                   bool with_sweeping_rules) {
    return ActionList(layout, relevance).build(with_sweeping_rules);
}

std::optional<Action> idle_action(const World& world, const Relevance& relevance) {
    const Operators& operators = relevance.operators;
    std::set<VerbId> busy;
    std::set<VerbId> answered;
    for (const RuleId id : world.rules.keys()) {
        const auto is_harmless = [&](const OperatorEffect& effect) {
            return effect.sort == EffectSort::attempt && !operators.has_effect(effect.verb) &&
                   !world.verbs[effect.verb].only_replies;
        };
        const bool acts =
            relevance.rules[id].acts && !std::ranges::all_of(operators.rules[id].effects, is_harmless);
        for (const Pattern& pattern : world.rules[id].patterns) {
            if (pattern.topic.empty() && !pattern.noun && (acts || !world.rules[id].condition)) {
                (acts ? busy : answered).insert(pattern.verb);
            }
        }
    }
    std::vector<VerbId> verbs = world.verbs.keys();
    std::erase_if(verbs, [&](VerbId id) {
        const Verb& verb = world.verbs[id];
        const auto is_bare = [&](std::size_t form) {
            return std::ranges::all_of(world.vocabulary.forms[form].parts,
                                       [](const FormPart& part) { return part.role == Role::word; });
        };
        return !can_be_typed(verb) || verb.free || busy.contains(id) ||
               std::ranges::none_of(verb.forms, is_bare) || (operators.has_effect(id) && !verb.only_replies);
    });
    // One that a rule answers reads better in a solution than one that is refused.
    const auto best = std::ranges::min_element(verbs, {}, [&](VerbId verb) {
        return std::pair(verb != operators.waiting, !answered.contains(verb));
    });
    return best == verbs.end() ? std::nullopt : std::optional(Action{*best});
}

} // namespace frupal::relaxed
