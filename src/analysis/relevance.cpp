#include "analysis/relevance.hpp"

#include "analysis/rule_parts.hpp"
#include "analysis/rule_reader.hpp"
#include "analysis/rule_traits.hpp"
#include "analysis/thing_roles.hpp"

#include <algorithm>

namespace frupal {
namespace {

bool verb_takes(const World& world, VerbId verb, FormPart::Role role) {
    return std::ranges::any_of(world.verbs[verb].forms, [&](std::size_t form) {
        return std::ranges::count(world.vocabulary.forms[form].parts, role, &FormPart::role) != 0;
    });
}

bool verb_needs_no_noun(const World& world, VerbId verb) {
    return std::ranges::any_of(world.verbs[verb].forms, [&](std::size_t form) {
        return std::ranges::none_of(world.vocabulary.forms[form].parts, &FormPart::is_thing);
    });
}

/// A walk stops only on the cells of things, and never comes back to where it began. That will not do for an
/// obstacle that can be dealt with from beside it, nor for a treasure that has to be stepped off
/// and on to.
bool needs_single_steps(const World& world) {
    return std::ranges::any_of(world.copies, [&](const Copy& copy) {
        const Definition& definition = world.definitions[copy.definition];
        const bool fixed = definition.properties.get(property::fixed) != 0;
        if (definition.kind == Kind::obstacle) {
            return !fixed || !copy.location.is_place();
        }
        const bool starts_with_hero = copy.location == world.hero.start ||
                                      copy.location == Location::hero() ||
                                      std::ranges::count(copy.places, world.hero.start) != 0;
        return definition.kind == Kind::treasure && starts_with_hero &&
               (fixed || !definition.contents.empty());
    });
}

class RelevanceFinder {
public:
    enum class Scope : std::uint8_t { least, enough_for_proofs, all };

    RelevanceFinder(const World& world, Scope scope) : world_(world), result_{Operators(world)} {
        all_ = scope == Scope::all || (scope == Scope::enough_for_proofs && !operators_.general.empty());
        result_.every_action = scope != Scope::least && !operators_.is_plain;
    }

    Relevance run() {
        start();
        trace_rules(world_, all_, result_);
        for (const RuleId id : world_.rules.keys()) {
            if (result_.rules[id].matters) {
                read_rule(operators_.rules[id], result_.rules[id]);
            }
        }
        each_standing_condition(world_, [this](const Expression& condition) {
            rules_.has_conditions |= condition.op != Op::constant;
            // A condition may pick a copy too.
            result_.picked.merge(picked_by(world_, {.condition = condition}));
        });
        each_topic_condition(world_, [this](const Expression& condition) {
            result_.picked.merge(picked_by(world_, {.condition = condition}));
        });
        classify_actions();
        classify_resources();
        result_.things = find_thing_roles(world_, rules_, result_);
        return std::move(result_);
    }

private:
    void start() {
        result_.is_exact = all_;
        const Usage blank{.relevant = all_, .read = all_, .exact = all_};
        for (const VariableId id : world_.variables.keys()) {
            result_.variables.add(blank);
            if (id == world_.hero.stamina || id == world_.hero.money) {
                result_.variables[id].relevant = result_.variables[id].exact = true;
            }
        }
        for (const PropertyId id : world_.property_ids.keys()) {
            result_.properties.add(id.index() < property::ids.size() ? Usage{.relevant = true, .exact = true}
                                                                     : blank);
        }
        result_.properties[property::moved] = {};
        for (const VariableId id : {world_.asking.prompt, world_.asking.noun, world_.asking.second}) {
            if (id) {
                result_.variables[id] = {.relevant = true, .exact = true};
            }
        }
        for (const Procedure& procedure : world_.procedures) {
            if (procedure.timer) {
                result_.variables[procedure.timer] = {.ticks = true, .is_timer = true};
            }
        }
        for (const VerbId verb : operators_.general) {
            const Operator& op = operators_.verbs[verb];
            result_.luck |= op.has(EffectSort::unknown);
            result_.previous = result_.visited = all_;
            if (op.mechanic->reads == Reads::any_fact_and_turn) {
                result_.turn = blank;
            }
        }
        result_.turn.grows = result_.turn.ticks = true;
        std::ranges::for_each(world_.rules, [this](const Rule&) { result_.rules.add({}); });
        std::ranges::for_each(world_.definitions, [this](const Definition&) { result_.things.add({}); });
    }

    void read_rule(const Operator& op, Relevance::RuleRole& role) {
        const Rule& rule = *op.rule;
        rules_.any_rule = true;
        result_.picked.merge(picked_by(world_, rule));
        const bool reads_action = !rule.exceptions.empty() || reads_the_action(world_, rule);
        for (const Pattern& pattern : rule.patterns) {
            read_pattern(pattern, role.acts, reads_action);
        }
        role.reads_extras = mentions(world_, rule, {Op::second, Op::number, Op::topic, Op::topic_has});
        for (const Pattern& pattern : rule.exceptions) {
            note_slots(pattern, true);
            role.reads_extras |= pattern.second || pattern.number || !pattern.topic.empty();
        }
        const auto has_trigger = [&](Trigger trigger) {
            return std::ranges::count(rule.patterns, trigger, &Pattern::trigger) != 0;
        };
        if (has_trigger(Trigger::arrive)) {
            const bool reads_things =
                !rule.exceptions.empty() || mentions(world_, rule, {Op::noun, Op::second});
            arrival_reads_things_ |= reads_things;
            arrival_reads_action_ |= reads_action;
        }
        for (const OperatorEffect& effect : op.effects) {
            read_effect(effect, has_trigger(Trigger::each_turn));
        }
    }

    void read_effect(const OperatorEffect& effect, bool each_turn) {
        moves_hero_ |= effect.may_move_hero();
        moves_hero_each_turn_ |= effect.may_move_hero() && each_turn;
        rules_.roams |= effect.sort == EffectSort::step;
        if (effect.sort == EffectSort::attempt) {
            rules_.live_verbs.insert(effect.verb);
            rules_.fallible_verbs.insert(effect.verb);
            tries_ = true;
        } else if (effect.sort == EffectSort::create) {
            // Which of several copies a name means can then depend on the action.
            creates_watched_ |= is_watched(effect.definition);
        } else if (effect.variable || effect.property) {
            const Op op = effect.value->op;
            const bool is_place =
                op == Op::constant || op == Op::here || op == Op::previous || op == Op::destination;
            result_.remembers_things |= effect.value->type == Type::location && !is_place;
        }
    }

    /// A world's own form may ask for a certain thing, which then has to be brought.
    void watch_slots_of(VerbId verb) {
        for (const std::size_t index : world_.verbs[verb].forms) {
            const Form& form = world_.vocabulary.forms[index];
            for (const FormPart& part : form.parts) {
                if (form.rank > 0 && part.definition) {
                    result_.things[part.definition].watched = true;
                }
            }
        }
    }

    void note_slots(const Pattern& pattern, bool watch) {
        for (const DefinitionId kind : {pattern.noun, pattern.second}) {
            if (kind && watch) {
                result_.things[kind].watched = true;
            }
        }
        if (pattern.number && std::abs(*pattern.number) < std::numeric_limits<Value>::max() &&
            !operators_.is(pattern.verb, VerbPurpose::answering)) {
            result_.numbers.insert({*pattern.number, *pattern.number + 1});
        }
        if (!pattern.topic.empty()) {
            result_.topics.insert(pattern.topic);
        }
    }

    void note_guard(const Pattern& pattern) {
        if (!operators_.has_effect(pattern.verb) || operators_.is(pattern.verb, OperatorForm::walking)) {
            return;
        }
        rules_.guard_all |= !pattern.noun;
        for (const DefinitionId kind : {pattern.noun, pattern.second}) {
            if (kind) {
                result_.things[kind].is_guarded = true;
            }
        }
    }

    void read_pattern(const Pattern& pattern, bool acts, bool reads_action) {
        note_slots(pattern, acts);
        if (pattern.trigger == Trigger::each_turn) {
            result_.time_matters |= acts;
            result_.every_action |= (acts && reads_action);
        }
        if (!is_action_trigger(pattern.trigger)) {
            return;
        }
        rules_.named_verbs.insert(pattern.verb);
        note_guard(pattern);
        if (pattern.second) {
            verbs_with_named_second_.insert(pattern.verb);
        }
        if (!acts) {
            // Another second could get round it: "put gem in box" is refused, but any other holder will do.
            rules_.watch_all |= (pattern.second && !pattern.noun) || reads_action;
            return;
        }
        rules_.live_verbs.insert(pattern.verb);
        if (pattern.trigger == Trigger::before) {
            rules_.fallible_verbs.insert(pattern.verb);
        }
        if (!pattern.verb) {
            result_.every_action = true;
            return;
        }
        watch_slots_of(pattern.verb);
        if (!pattern.noun && verb_takes(world_, pattern.verb, FormPart::Role::noun)) {
            rules_.watch_all |= reads_action || operators_.has_effect(pattern.verb) ||
                                !verb_needs_no_noun(world_, pattern.verb);
        } else if (!pattern.second && verb_takes(world_, pattern.verb, FormPart::Role::second)) {
            verbs_with_open_second_.insert(pattern.verb);
            // Keys and tools are useful in any case. Any other second that a verb is choosy about may not be.
            const Operator& op = operators_.verbs[pattern.verb];
            const bool is_choosy = op.mechanic->accepts != nullptr && op.form != OperatorForm::toggle &&
                                   op.form != OperatorForm::clearing;
            rules_.watch_all |=
                reads_action || is_choosy || (!pattern.noun && !verb_needs_no_noun(world_, pattern.verb));
        }
    }

    bool is_watched(DefinitionId id) const {
        for (; id; id = world_.definitions[id].parent) {
            if (result_.things[id].watched) {
                return true;
            }
        }
        return false;
    }

    /// The usual moves rely on typing an implied action by itself, and on each taking a turn.
    bool has_altered_verbs() const {
        return std::ranges::any_of(operators_.verbs, [this](const Operator& op) {
            if (const Mechanic* own = mechanic_for(op.verb); own != nullptr && own->is_internal) {
                return false;
            }
            const auto implies_it = [&](const Operator& one) {
                return std::ranges::count(one.implies, op.verb) != 0;
            };
            const Verb& verb = world_.verbs[op.verb];
            return (verb.removed && (op.is_applicable || rules_.live_verbs.contains(op.verb)) &&
                    std::ranges::any_of(operators_.verbs, implies_it)) ||
                   (verb.free && result_.time_matters && operators_.has_effect(op.verb));
        });
    }

    void classify_actions() {
        result_.time_matters |= result_.turn.relevant || result_.luck;
        rules_.watch_all |= (moves_hero_ && arrival_reads_things_);
        // Where one rule takes any second and another stops some, any thing may have to be brought.
        rules_.watch_all |= std::ranges::any_of(verbs_with_open_second_, [this](VerbId id) {
            return verbs_with_named_second_.contains(id) || verbs_with_named_second_.contains(VerbId());
        });
        const Verb& wait = world_.verbs[operators_.waiting];
        const bool can_idle = !wait.removed && !wait.free && !rules_.live_verbs.contains(operators_.waiting);
        result_.every_action |= all_ || has_altered_verbs() ||
                                (moves_hero_each_turn_ && arrival_reads_action_) ||
                                (result_.time_matters && (!can_idle || creates_watched_));
    }

    void classify_resources() {
        const Hero& hero = world_.hero;
        const bool purchases_matter =
            tries_ || std::ranges::any_of(rules_.live_verbs, [this](VerbId id) {
                return id && operators_.verbs[id].resources.contains(Resource::money);
            });
        const bool replaces_basics = std::ranges::any_of(operators_.verbs, [this](const Operator& op) {
            return (op.form == OperatorForm::walking || op.form == OperatorForm::acquisition) &&
                   world_.verbs[op.verb].only_replies;
        });
        result_.stamina_is_monotone =
            hero.stamina && hero.stamina != hero.money && !result_.variables[hero.stamina].read;
        result_.money_is_monotone = hero.money && hero.stamina != hero.money &&
                                    !result_.variables[hero.money].read && !result_.every_action &&
                                    !purchases_matter;
        result_.plain_walking = operators_.is_plain && !rules_.any_rule && !rules_.has_conditions &&
                                !result_.every_action && !hero.capacity && !replaces_basics &&
                                !needs_single_steps(world_) && (!hero.stamina || result_.stamina_is_monotone);
    }

    const World& world_;
    bool all_ = false;
    Relevance result_;
    const Operators& operators_ = result_.operators;
    RuleSummary rules_;
    std::set<VerbId> verbs_with_open_second_;
    std::set<VerbId> verbs_with_named_second_;
    bool tries_ = false;
    /// An arrival's rules see the action of the rule that moved the hero.
    bool moves_hero_ = false;
    bool moves_hero_each_turn_ = false;
    bool arrival_reads_action_ = false;
    bool arrival_reads_things_ = false;
    bool creates_watched_ = false;
};

} // namespace

Value Usage::canonical(Value value) const {
    if (exact || (grows && shrinks)) {
        return value;
    }
    if (grows && value > greatest) {
        return greatest + 1 + (value - greatest - 1) % period;
    }
    return shrinks && value < least ? least - 1 + (value - least + 1) % period : value;
}

Value Relevance::canonical_stamp(Value stamp, Value now) const {
    if (now <= turn.greatest || stamp <= greatest_stamp_constant) {
        return stamp;
    }
    return stamp < now - stamp_lifetime ? greatest_stamp_constant + 1 : stamp - now + turn.canonical(now);
}

Relevance find_relevance(const World& world) {
    return RelevanceFinder(world, RelevanceFinder::Scope::least).run();
}

Relevance relevance_for_proofs(const World& world) {
    return RelevanceFinder(world, RelevanceFinder::Scope::enough_for_proofs).run();
}

Relevance without_reductions(const World& world) {
    return RelevanceFinder(world, RelevanceFinder::Scope::all).run();
}

} // namespace frupal
