// Lowers the mechanics, and tells from each declaration which form its operator has.
#include "analysis/operator.hpp"

#include "analysis/rule_operators.hpp"
#include "analysis/world_traits.hpp"

#include <algorithm>

namespace frupal {
namespace {

const Mechanic& declaration_of(const Mechanic* mechanic) {
    static const Mechanic only_replies{.reads = Reads::declared, .writes = writes::nothing()};
    return mechanic != nullptr ? *mechanic : only_replies;
}

EffectTarget target_of(Write::Subject subject) {
    switch (subject) {
    case Write::Subject::noun: return EffectTarget::noun;
    case Write::Subject::second: return EffectTarget::second;
    case Write::Subject::contents_of_noun: return EffectTarget::contents_of_noun;
    case Write::Subject::actor: return EffectTarget::hero;
    case Write::Subject::any_thing: break;
    }
    return EffectTarget::any_thing;
}

OperatorEffect lower_write(const Hero& hero, const Write& write) {
    const EffectTarget target = target_of(write.subject);
    switch (write.aspect) {
    case Write::Aspect::location: return {EffectSort::move, target};
    case Write::Aspect::property:
        return {.sort = EffectSort::set_property, .target = target, .property = write.property};
    case Write::Aspect::stamina: return {.sort = EffectSort::set_variable, .variable = hero.stamina};
    case Write::Aspect::money: return {.sort = EffectSort::set_variable, .variable = hero.money};
    case Write::Aspect::ending: return {EffectSort::win};
    case Write::Aspect::step: return {EffectSort::step, target};
    case Write::Aspect::removal: return {EffectSort::remove, target};
    case Write::Aspect::collection: return {EffectSort::collect, target};
    case Write::Aspect::meal: return {EffectSort::eat, target};
    case Write::Aspect::effort: return {EffectSort::spend_stamina};
    case Write::Aspect::payment: return {EffectSort::spend_money};
    }
    return {};
}

VerbPurpose purpose_of(const Mechanic& mechanic) {
    const std::array<std::pair<bool Features::*, VerbPurpose>, 6> purposes{
        {{&Features::seats, mechanic.takes_noun ? VerbPurpose::boarding : VerbPurpose::alighting},
         {&Features::shifting, VerbPurpose::pushing},
         {&Features::hiding, VerbPurpose::uncovering},
         {&Features::solids, VerbPurpose::bumping},
         {&Features::buyers, VerbPurpose::selling},
         {&Features::questions, VerbPurpose::answering}}};
    const auto found = std::ranges::find(purposes, mechanic.feature, &decltype(purposes)::value_type::first);
    return found != purposes.end() ? found->second : VerbPurpose::none;
}

/// Its own, or for a synonym, that of an internal mechanic which it hands over to.
VerbPurpose purpose_served_by(const Operator& op, const Table<VerbId, Operator>& verbs) {
    if (op.purpose != VerbPurpose::none || op.form != OperatorForm::synonym) {
        return op.mechanic->is_internal && op.purpose != VerbPurpose::answering ? VerbPurpose::none
                                                                                : op.purpose;
    }
    const auto inner =
        std::ranges::find_if(op.implies, [&](VerbId verb) { return verbs[verb].mechanic->is_internal; });
    return inner != op.implies.end() ? verbs[*inner].purpose : VerbPurpose::none;
}

Operator lower_verb(const World& world, VerbId verb) {
    Operator result{.verb = verb,
                    .mechanic = &declaration_of(mechanic_for(world, verb)),
                    .performs = implied_verbs(world, verb)};
    result.purpose = purpose_of(*result.mechanic);
    std::ranges::copy_if(result.mechanic->implies, std::back_inserter(result.implies),
                         [&](VerbId implied) { return std::ranges::count(result.performs, implied) != 0; });
    for (const VerbId performed : result.performs) {
        const Mechanic& mechanic = declaration_of(mechanic_for(world, performed));
        result.resources.insert(mechanic.resources.begin(), mechanic.resources.end());
        std::vector<OperatorEffect>& effects = performed == verb ? result.effects : result.implied_effects;
        if (!mechanic.writes) {
            effects.push_back({EffectSort::unknown, EffectTarget::anything});
        }
        for (const Write& write : mechanic.writes.value_or(writes::nothing())) {
            effects.push_back(lower_write(world.hero, write));
        }
    }
    return result;
}

bool requires_that(const Mechanic& mechanic, Atom atom) {
    return std::ranges::count(mechanic.needs, atom, &Need::atom) != 0;
}

/// The form that an operator's own effects suggest.
OperatorForm form_by_effects(const Operator& op) {
    using enum OperatorForm;
    const Mechanic& mechanic = *op.mechanic;
    const auto only = [&](std::initializer_list<std::pair<EffectSort, EffectTarget>> allowed) {
        return std::ranges::all_of(op.effects, [&](const OperatorEffect& effect) {
            return std::ranges::count(allowed, std::pair(effect.sort, effect.target)) != 0;
        });
    };
    // The solver has to know what to bring as a second.
    const auto second_is = [&](Resource resource) {
        return mechanic.accepts == nullptr || std::ranges::count(mechanic.resources, resource) != 0;
    };
    constexpr std::pair moves_noun(EffectSort::move, EffectTarget::noun);
    constexpr std::pair moves_contents(EffectSort::move, EffectTarget::contents_of_noun);
    constexpr std::pair collects_noun(EffectSort::collect, EffectTarget::noun);
    constexpr std::pair eats_noun(EffectSort::eat, EffectTarget::noun);
    constexpr std::pair tires(EffectSort::spend_stamina, EffectTarget::none);
    if (op.effects.empty()) {
        return op.implied_effects.empty() ? idle : mechanic.run == nullptr ? synonym : general;
    }
    if (!mechanic.takes_noun) {
        const bool walks = op.has(EffectSort::step) && only({{EffectSort::step, EffectTarget::hero},
                                                             {EffectSort::collect, EffectTarget::any_thing},
                                                             tires});
        return walks ? walking : general;
    }
    if (only({{EffectSort::set_property, EffectTarget::noun}})) {
        const bool is_plain = mechanic.gives.size() == 1 && op.effects.size() == 1 &&
                              op.effects.front().property == property_of(op.result().trait) &&
                              op.result().trait != Trait::fixed;
        const bool uses_key = second_is(Resource::key) &&
                              (mechanic.requires_second || requires_that(mechanic, {Trait::locked, false}));
        return is_plain && (mechanic.accepts == nullptr || uses_key) ? toggle : general;
    }
    if (only({moves_noun}) &&
        (requires_that(mechanic, {Trait::carried}) || requires_that(mechanic, {Trait::held})) &&
        (op.gives({Trait::carried, false}) || op.gives({Trait::held, false}))) {
        return second_is(Resource::room_in_second) ? release : general;
    }
    if (mechanic.accepts != nullptr) {
        return mechanic.fills_in_second && only({{EffectSort::remove, EffectTarget::noun},
                                                 {EffectSort::remove, EffectTarget::second},
                                                 moves_contents,
                                                 tires})
                   ? clearing
                   : general;
    }
    if (op.gives({Trait::held}) && requires_that(mechanic, {Trait::fixed, false})) {
        return only({moves_noun, collects_noun}) ? acquisition : general;
    }
    if (op.gives({Trait::for_sale, false}) && op.has(EffectSort::spend_money)) {
        return only({moves_noun,
                     moves_contents,
                     collects_noun,
                     eats_noun,
                     {EffectSort::spend_money, EffectTarget::none}})
                   ? purchase
                   : general;
    }
    return only({eats_noun}) ? meal : general;
}

/// The proofs for the forms assume that an operator acts at arm's length, and that it is never better for a
/// thing to be dropped, shut or switched off. Undoing just that state is no exception.
bool is_monotone(const Operator& op) {
    const auto is_harmless = [&](const Need& need) {
        return need.by || is_favourable(need.atom) || op.gives({need.atom.trait, !need.atom.value});
    };
    return op.mechanic->range == Range::touch && std::ranges::all_of(op.mechanic->needs, is_harmless);
}

/// What a world's things and rules make it possible to apply a verb to.
class Nouns {
public:
    Nouns(const World& world, const Table<RuleId, Operator>& rules) : world_(world) {
        for (const Copy& copy : world.copies) {
            add(copy.definition);
        }
        for (const Operator& rule : rules) {
            for (const OperatorEffect& effect : rule.effects) {
                add(effect.sort == EffectSort::create ? effect.definition : DefinitionId());
                sets_prices_ |= effect.property == property::price;
            }
        }
    }

    bool has_one_for(const Operator& op) const {
        const bool needs_price = !sets_prices_ && requires_that(*op.mechanic, {Trait::for_sale});
        return !op.mechanic->takes_noun || std::ranges::any_of(in_play_, [&](DefinitionId id) {
            const Definition& noun = world_.definitions[id];
            return op.applies_to(noun) && (!needs_price || noun.properties.find(property::price));
        });
    }

private:
    void add(DefinitionId id) {
        if (id && in_play_.insert(id).second) {
            std::ranges::for_each(world_.definitions[id].contents,
                                  [this](DefinitionId inner) { add(inner); });
        }
    }

    const World& world_;
    std::set<DefinitionId> in_play_;
    bool sets_prices_ = false;
};

/// The verbs whose success a rule can depend on, with none for `any`.
std::set<VerbId> verbs_observed_by(const Table<RuleId, Operator>& rules) {
    std::set<VerbId> verbs;
    for (const Operator& op : rules) {
        for (const Pattern& pattern : op.rule->patterns) {
            if (pattern.trigger == Trigger::after) {
                verbs.insert(pattern.verb);
            }
        }
        for (const OperatorEffect& effect : op.effects) {
            if (effect.sort == EffectSort::attempt) {
                verbs.insert(effect.verb);
            }
        }
    }
    return verbs;
}

} // namespace

bool Operator::has(EffectSort sort) const {
    return std::ranges::count(effects, sort, &OperatorEffect::sort) != 0;
}

bool Operator::gives(Atom atom) const {
    return std::ranges::count(mechanic->gives, atom) != 0;
}

bool is_favourable(Atom atom) {
    const bool is_wanted = atom.trait == Trait::held || atom.trait == Trait::carried ||
                           atom.trait == Trait::open || atom.trait == Trait::switched_on;
    return atom.trait != Trait::wearing && atom.value == is_wanted;
}

PropertyId property_of(Trait trait) {
    switch (trait) {
    case Trait::wearing: return property::worn;
    case Trait::open: return property::open;
    case Trait::locked: return property::locked;
    case Trait::switched_on: return property::switched_on;
    case Trait::fixed: return property::fixed;
    default: return {};
    }
}

Operators::Operators(const World& world) {
    for (const Rule& rule : world.rules) {
        rules[rules.add(lower_rule(world, rule))].mechanic = &declaration_of(nullptr);
    }
    const Nouns nouns(world, rules);
    const std::set<VerbId> observed = verbs_observed_by(rules);
    std::set<OperatorForm> forms;
    for (const VerbId verb : world.verbs.keys()) {
        Operator& op = verbs[verbs.add(lower_verb(world, verb))];
        const Mechanic& mechanic = *op.mechanic;
        op.is_applicable = nouns.has_one_for(op);
        op.form = form_by_effects(op);
        const bool is_known = mechanic.reads == Reads::declared;
        const bool is_safe = op.form == OperatorForm::idle
                                 ? is_known || (!observed.contains(verb) && !observed.contains({}))
                                 : is_known && is_monotone(op);
        // The solver's walks, and the engine's questions about tools, each go with one verb.
        const bool is_rival = (op.form == OperatorForm::walking || op.form == OperatorForm::clearing) &&
                              !forms.insert(op.form).second;
        op.form = is_safe && !is_rival ? op.form : OperatorForm::general;
        if (op.form <= OperatorForm::toggle) {
            handling.push_back(verb);
        } else if (op.form == OperatorForm::walking) {
            walking = verb;
        } else if (op.form == OperatorForm::general && op.is_applicable) {
            if (op.purpose == VerbPurpose::none) {
                general.push_back(verb);
            }
        } else if (op.form == OperatorForm::idle && is_known) {
            waiting = !waiting && !mechanic.takes_noun && mechanic.is_for_anyone ? verb : waiting;
            looking = !looking && mechanic.range == Range::distance ? verb : looking;
        }
    }
    for (const Operator& op : verbs) {
        if (const VerbPurpose purpose = purpose_served_by(op, verbs); purpose != VerbPurpose::none) {
            purposeful.emplace_back(op.verb, purpose);
        }
    }
    has_other_actors = lets_others_act(world);
    is_plain = general.empty() && purposeful.empty() && !has_other_actors && !alters_reach_or_sight(world);
    std::ranges::stable_sort(handling, {}, [this](VerbId verb) {
        constexpr std::array traits{Trait::wearing, Trait::switched_on, Trait::open, Trait::locked};
        const Operator& op = verbs[verb];
        return std::pair(op.form, op.form == OperatorForm::toggle
                                      ? std::ranges::find(traits, op.result().trait) - traits.begin()
                                      : 0);
    });
}

bool Operators::applies(OperatorForm form, const Definition& noun) const {
    return std::ranges::any_of(handling,
                               [&](VerbId verb) { return is(verb, form) && verbs[verb].applies_to(noun); });
}

bool passes_second_to(const Operator& outer, const Operator& inner) {
    return inner.mechanic->accepts != nullptr && outer.mechanic->accepts == inner.mechanic->accepts &&
           std::ranges::count(outer.mechanic->needs, inner.verb, &Need::by) != 0;
}

Range noun_range(VerbId verb) {
    return declaration_of(mechanic_for(verb)).range;
}

bool matches_from_afar(const World& world, const Pattern& pattern) {
    return world.maps.size() > 0 && (!pattern.verb || noun_range(pattern.verb) == Range::distance);
}

} // namespace frupal
