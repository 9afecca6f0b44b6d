#include "analysis/relaxed/ground_actions.hpp"

#include "analysis/rule_parts.hpp"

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

    Expectations(const World& world, const Rule& rule) {
        bool reads_number = false;
        const auto look_at = [&](const Expression& expression) {
            each_part(expression, [&](const Expression& part) {
                direction = direction || part.op == Op::direction;
                second = second || part.op == Op::second;
                reads_number = reads_number || part.op == Op::number;
                if (part.op == Op::constant && part.type == Type::number && numbers.size() < most_fillers) {
                    numbers.insert(part.value);
                } else if (part.op == Op::topic_has && topics.size() < most_fillers) {
                    topics.push_back(join(part.words, " "));
                }
            });
        };
        look_at(rule.condition.value_or(Expression()));
        each_effect(rule.effects, [&](const Effect& effect) { each_expression(world, effect, look_at); });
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
        for (const RuleId id : world_.rules.keys()) {
            const auto loops = std::ranges::count(relevance_.operators.rules[id].effects, EffectSort::select,
                                                  &OperatorEffect::sort);
            if (relevance_.rules[id].acts && (with_sweeping_rules || loops <= most_loops)) {
                const Expectations expected(world_, world_.rules[id]);
                for (const Pattern& pattern : world_.rules[id].patterns) {
                    add_pattern(pattern, expected);
                }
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
                         action.topic)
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

    void add_pattern(const Pattern& pattern, const Expectations& expected) {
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
        std::vector<Action> actions{{verb}};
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
    std::set<
        std::tuple<VerbId, ThingId, ThingId, std::optional<Direction>, std::optional<Value>, std::string>>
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
