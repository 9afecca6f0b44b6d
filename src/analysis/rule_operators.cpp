#include "analysis/rule_operators.hpp"

#include "platform/overloaded.hpp"

#include <algorithm>
#include <set>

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

class RuleLowering {
public:
    RuleLowering(const World& world, const Rule& rule) : world_(world), result_{.rule = &rule} {}

    Operator run() {
        lower(result_.rule->effects, {});
        while (!waiting_.empty()) {
            const ProcedureId next = waiting_.back();
            waiting_.pop_back();
            lower(world_.procedures[next].effects, {});
        }
        return std::move(result_);
    }

private:
    /// Past these, a procedure is lowered once, without the guards of its calls.
    static constexpr std::size_t deepest_guarded_call = 6;
    static constexpr std::size_t most_guarded_calls = 100;

    void lower(const Effects& effects, GuardId guard) {
        for (const Effect& effect : effects) {
            lower(effect, guard);
        }
    }

    void lower_branches(const effect::Choose& choose, GuardId guard) {
        for (const effect::Branch& branch : choose.branches) {
            const auto guard_if = [&](bool value) {
                return branch.condition ? result_.guards.add({&*branch.condition, value, guard}) : guard;
            };
            lower(branch.effects, guard_if(true));
            guard = &branch != &choose.branches.back() ? guard_if(false) : guard;
        }
    }

    void lower_body(ProcedureId procedure, GuardId guard) {
        // A recursive call can do nothing that the call around it could not.
        if (std::ranges::count(calls_, procedure) != 0 || unguarded_.contains(procedure)) {
            return;
        }
        if (calls_.size() == deepest_guarded_call || ++guarded_calls_ > most_guarded_calls) {
            unguarded_.insert(procedure);
            waiting_.push_back(procedure);
            return;
        }
        calls_.push_back(procedure);
        lower(world_.procedures[procedure].effects, guard);
        calls_.pop_back();
    }

    /// Whether the hero could be in it, or in something that it holds.
    bool may_seat_hero(const OperatorEffect& effect) const {
        if (!world_.features.seats || effect.target == EffectTarget::hero) {
            return false;
        }
        return !effect.definition || std::ranges::any_of(world_.definitions.keys(), [&](DefinitionId id) {
            const Definition& thing = world_.definitions[id];
            return (thing.enterable || thing.has_hands || !thing.contents.empty() ||
                    thing.kind == Kind::container || thing.kind == Kind::supporter) &&
                   world_.is_a(id, effect.definition);
        });
    }

    void add(OperatorEffect lowered, const Expression* what = nullptr) {
        if (what != nullptr) {
            lowered.target = target_named_by(*what);
            lowered.definition = what->op == Op::definition ? what->id<DefinitionId>() : DefinitionId();
        }
        result_.effects.push_back(lowered);
        const bool is_off_the_ground = lowered.value != nullptr && lowered.value->op == Op::constant &&
                                       !lowered.destination().is_place();
        if ((lowered.moves() || lowered.sort == EffectSort::create) && !is_off_the_ground &&
            may_seat_hero(lowered)) {
            // A seat takes its rider along, and a solid one can be entered from the next cell.
            result_.effects.push_back(
                {.sort = lowered.sort == EffectSort::step ? EffectSort::step : EffectSort::move,
                 .target = EffectTarget::hero,
                 .value = lowered.value});
        }
    }

    void lower_set(const effect::Set& set) {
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
    }

    void lower(const Effect& effect, GuardId guard) {
        const std::size_t first = result_.effects.size();
        const Overloaded visitor{
            [&](const effect::End& end) {
                add({end.status == Status::won ? EffectSort::win : EffectSort::lose});
            },
            [&](const effect::Set& set) { lower_set(set); },
            [&](const effect::Move& move) {
                add({.sort = EffectSort::move, .value = &move.where}, &move.what);
            },
            [&](const effect::Roam& roam) { add({EffectSort::step}, &roam.what); },
            [&](const effect::Create& create) {
                add({.sort = EffectSort::create, .definition = create.definition, .value = &create.where});
            },
            [&](const effect::ChangeTerrain&) { add({EffectSort::set_terrain}); },
            [&](const effect::Call& call) {
                for (std::size_t index = 0; index < call.arguments.size(); ++index) {
                    add({.sort = EffectSort::set_variable,
                         .variable = world_.procedures[call.procedure].parameters[index].second,
                         .value = &call.arguments[index]});
                }
                lower_body(call.procedure, guard);
            },
            [&](const effect::Try& attempt) {
                add({.sort = EffectSort::attempt, .verb = attempt.verb});
                for (const Expression& thing : attempt.things) {
                    add({.sort = EffectSort::attempt, .verb = attempt.verb}, &thing);
                }
                if (attempt.actor) {
                    add({EffectSort::step}, &*attempt.actor);
                }
            },
            [&](const effect::Choose& choose) { lower_branches(choose, guard); },
            [&](const effect::ForEach& loop) {
                add({EffectSort::select}, &loop.what);
                lower(loop.effects, guard);
            },
            [](const effect::Say&) {},
            [](const effect::Refuse&) {}};
        std::visit(visitor, effect.does);
        // Those of the effects inside this one have a source already.
        for (OperatorEffect& lowered : std::span(result_.effects).subspan(first)) {
            if (lowered.source == nullptr) {
                lowered.source = &effect;
                lowered.guard = guard;
            }
        }
    }

    const World& world_;
    Operator result_;
    /// The procedures that are being lowered, outermost first.
    std::vector<ProcedureId> calls_;
    std::size_t guarded_calls_ = 0;
    std::set<ProcedureId> unguarded_;
    std::vector<ProcedureId> waiting_;
};

} // namespace

Operator lower_rule(const World& world, const Rule& rule) {
    return RuleLowering(world, rule).run();
}

} // namespace frupal
