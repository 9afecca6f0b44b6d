#include "analysis/rule_operators.hpp"

#include "platform/overloaded.hpp"

namespace frupal {
namespace {

EffectTarget target_named_by(const Expression& what) {
    switch (what.op) {
    case Op::constant: return EffectTarget::hero;
    case Op::definition: return EffectTarget::copies;
    case Op::noun: return EffectTarget::noun;
    case Op::second: return EffectTarget::second;
    case Op::it: return EffectTarget::loop_item;
    default: return EffectTarget::anything;
    }
}

void lower_effects(const Effects& effects, GuardId guard, Operator& result);

void lower_branches(const effect::Choose& choose, GuardId guard, Operator& result) {
    for (const effect::Branch& branch : choose.branches) {
        const auto guard_if = [&](bool value) {
            return branch.condition ? result.guards.add({&*branch.condition, value, guard}) : guard;
        };
        lower_effects(branch.effects, guard_if(true), result);
        guard = &branch != &choose.branches.back() ? guard_if(false) : guard;
    }
}

void lower_effect(const Effect& effect, GuardId guard, Operator& result) {
    const auto add = [&](OperatorEffect lowered, const Expression* what = nullptr) {
        if (what != nullptr) {
            lowered.target = target_named_by(*what);
            lowered.definition = what->op == Op::definition ? what->id<DefinitionId>() : DefinitionId();
        }
        lowered.source = &effect;
        lowered.guard = guard;
        result.effects.push_back(lowered);
    };
    const Overloaded visitor{
        [&](const effect::End& end) {
            add({end.status == Status::won ? EffectSort::win : EffectSort::lose});
        },
        [&](const effect::Set& set) {
            if (set.target.op == Op::variable) {
                add({.sort = EffectSort::set_variable,
                     .variable = set.target.id<VariableId>(),
                     .value = &set.value});
            } else {
                add({.sort = EffectSort::set_property,
                     .property = set.target.id<PropertyId>(),
                     .value = &set.value},
                    &set.target.operands.front());
            }
        },
        [&](const effect::Move& move) { add({.sort = EffectSort::move, .value = &move.where}, &move.what); },
        [&](const effect::Roam& roam) { add({EffectSort::step}, &roam.what); },
        [&](const effect::Create& create) {
            add({.sort = EffectSort::create, .definition = create.definition, .value = &create.where});
        },
        [&](const effect::ChangeTerrain&) { add({EffectSort::set_terrain}); },
        [&](const effect::Call&) {
            add({EffectSort::unknown, EffectTarget::anything});
        },
        [&](const effect::Try& attempt) {
            add({.sort = EffectSort::attempt, .verb = attempt.verb});
            for (const Expression& thing : attempt.things) {
                add({.sort = EffectSort::attempt, .verb = attempt.verb}, &thing);
            }
        },
        [&](const effect::Choose& choose) { lower_branches(choose, guard, result); },
        [&](const effect::ForEach& loop) {
            add({EffectSort::select}, &loop.what);
            lower_effects(loop.effects, guard, result);
        },
        [](const effect::Say&) {},
        [](const effect::Refuse&) {}};
    std::visit(visitor, effect.does);
}

void lower_effects(const Effects& effects, GuardId guard, Operator& result) {
    for (const Effect& effect : effects) {
        lower_effect(effect, guard, result);
    }
}

} // namespace

Operator lower_rule(const Rule& rule) {
    Operator result{.rule = &rule};
    lower_effects(rule.effects, {}, result);
    return result;
}

} // namespace frupal
