// The part of Relaxation that finds which rules and general verbs could run, and what they could bring about.
#include "analysis/relaxation.hpp"
#include "analysis/rule_parts.hpp"
#include "engine/rules/evaluate.hpp"
#include "platform/overloaded.hpp"

#include <algorithm>
#include <utility>

namespace frupal {

bool Relaxation::could_be_in(const Region& region) {
    return std::visit(Overloaded{[this](Location place) { return is_reached(place); },
                                 [this](MapId map) { return is_raised(maps_reached_, map.index()); },
                                 [this](TerrainId terrain) {
                                     return is_raised(terrains_reached_, terrain.index()) ||
                                            ask({Dependency::Sort::new_ground}, !terrain_changes_.empty());
                                 }},
                      region);
}

bool Relaxation::could_match(const Pattern& pattern) {
    const auto could_name = [&](DefinitionId kind) {
        return !kind || is_raised(met_, kind.index()) || matches_from_afar(world_, pattern);
    };
    return (pattern.trigger != Trigger::start || view_.turn() == 0) && could_name(pattern.noun) &&
           could_name(pattern.second) && (!pattern.region || could_be_in(*pattern.region));
}

bool Relaxation::could_run(RuleId id) {
    const Rule& rule = world_.rules[id];
    return (!rule.once || view_.get(Fact::fired(id)) == 0) &&
           // Another may act where the hero never comes.
           (rule.by ||
            std::ranges::any_of(rule.patterns, [this](const Pattern& one) { return could_match(one); })) &&
           (rule.by || rule.regions.empty() ||
            std::ranges::any_of(rule.regions, [this](const Region& one) { return could_be_in(one); })) &&
           (!rule.condition || evaluate(*rule.condition).can_hold);
}

bool Relaxation::could_run(const Operator& verb) {
    return !verb.mechanic->takes_noun || verb.mechanic->range != Range::touch ||
           std::ranges::any_of(world_.definitions.keys(), [&](DefinitionId id) {
               return verb.applies_to(world_.definitions[id]) && is_raised(met_, id.index());
           });
}

bool Relaxation::is_fixed(const Expression& expression) {
    return !has_part(expression, [this](const Expression& part) {
        switch (part.op) {
        case Op::constant:
        case Op::negate:
        case Op::arithmetic: return false;
        case Op::variable: {
            const auto id = part.id<VariableId>();
            return is_raised(variables_set_, id.index()) || id == world_.hero.stamina ||
                   id == world_.hero.money;
        }
        default: return part.op < Op::equal || part.op > Op::at_least;
        }
    });
}

Maybe Relaxation::evaluate(const Expression& condition) {
    ++work_;
    if (condition.op == Op::invert) {
        const Maybe inner = evaluate(condition.operands.front());
        return {inner.can_fail, inner.can_hold};
    }
    if (condition.op == Op::all_of || condition.op == Op::any_of) {
        const bool all = condition.op == Op::all_of;
        Maybe result{all, !all};
        for (const Expression& operand : condition.operands) {
            const Maybe part = evaluate(operand);
            result = all ? Maybe{result.can_hold && part.can_hold, result.can_fail || part.can_fail}
                         : Maybe{result.can_hold || part.can_hold, result.can_fail && part.can_fail};
        }
        return result;
    }
    if (is_fixed(condition)) {
        const bool holds = holds_quietly(view_, condition);
        return {holds, !holds};
    }
    return {could_hold(condition)};
}

bool Relaxation::could_hold(const Expression& condition) {
    const Expression& first = condition.operands.empty() ? condition : condition.operands.front();
    if (condition.op == Op::visited && first.op == Op::constant) {
        return is_reached(Location::unpack(first.value)) || holds_quietly(view_, condition);
    }
    const bool asks_if_carried = condition.op == Op::within && condition.operands.back().op == Op::constant &&
                                 condition.operands.back().value == Location::hero().pack();
    if (!asks_if_carried || first.op != Op::definition || is_raised(met_, first.id<DefinitionId>().index())) {
        return true;
    }
    // It can still be carried unseen, inside something that is met.
    return std::ranges::any_of(view_.copies(first.id<DefinitionId>()), [this](ThingId thing) {
        ThingId holder = view_.location(thing).thing();
        while (holder && !is_reached(holder)) {
            holder = view_.location(holder).thing();
        }
        return static_cast<bool>(holder);
    });
}

void Relaxation::free_target(const OperatorEffect& effect, bool noun_may_be_distant) {
    switch (effect.target) {
    case EffectTarget::none:
    case EffectTarget::hero: break;
    case EffectTarget::copies:
        if (freed_.insert(effect.definition).second) {
            raise(moved_, effect.definition.index());
            std::ranges::for_each(view_.copies(effect.definition), [this](ThingId thing) { meet(thing); });
        }
        break;
    case EffectTarget::noun: free_all(true, noun_may_be_distant); break;
    // These have been met already.
    case EffectTarget::second:
    case EffectTarget::loop_item: free_all(true, false); break;
    default: free_all(true, true);
    }
}

void Relaxation::teleport(const OperatorEffect& effect) {
    if (effect.value != nullptr && effect.value->op == Op::constant) {
        arrive(effect.destination());
    } else if (effect.value != nullptr && effect.value->op == Op::previous) {
        arrive(view_.previous());
    } else if (!std::exchange(anywhere_, true)) {
        arrive_everywhere();
        // It may be into a seat, wherever that is shut away.
        free_all(false, world_.features.seats);
    }
}

void Relaxation::free_all(bool moved, bool met) {
    if (moved) {
        raise(moved_, 0);
    }
    if (met && !std::exchange(all_met_, true)) {
        for (std::size_t index = 0; index < view_.thing_count(); ++index) {
            meet(ThingId(index));
        }
    }
}

void Relaxation::arrive_everywhere() {
    for (const RoomId room : world_.rooms.keys()) {
        arrive(Location(room));
    }
    for (const MapId map : world_.maps.keys()) {
        for (int y = 0; y < world_.maps[map].height; ++y) {
            for (int x = 0; x < world_.maps[map].width; ++x) {
                arrive(Location(map, {x, y}));
            }
        }
    }
}

void Relaxation::create(DefinitionId id) {
    if (created_.insert(id).second) {
        meet_kind(id);
        std::ranges::for_each(world_.definitions[id].contents, [this](DefinitionId inner) { create(inner); });
    }
}

void Relaxation::apply(const Operator& op) {
    const bool from_afar =
        op.rule != nullptr && std::ranges::any_of(op.rule->patterns, [&](const Pattern& one) {
            // An answer has the noun of whatever action asked.
            const bool could_be_any =
                op.rule->by || (operators_.is(one.verb, VerbPurpose::answering) && world_.maps.size() > 0);
            return could_be_any || (one.trigger != Trigger::start && matches_from_afar(world_, one));
        });
    // The actions that a verb implies are operators themselves, but only for the things that have been met.
    if (op.mechanic->range != Range::touch ||
        (op.mechanic->reads != Reads::declared && op.performs.size() > 1)) {
        free_all(false, true);
    }
    Table<GuardId, char> could_be_met;
    const auto passes = [&](GuardId id) { return !id || could_be_met[id] != 0; };
    for (const Guard& guard : op.guards) {
        const Maybe maybe = passes(guard.parent) ? evaluate(*guard.test) : Maybe{false, false};
        could_be_met.add((guard.value ? maybe.can_hold : maybe.can_fail) ? 1 : 0);
    }
    work_ += op.guards.size() + op.effects.size();
    for (const OperatorEffect& effect : op.effects) {
        if (passes(effect.guard)) {
            apply(effect, from_afar);
        }
    }
}

void Relaxation::apply(const OperatorEffect& effect, bool noun_may_be_distant) {
    switch (effect.sort) {
    case EffectSort::unknown: knows_nothing_ = result_.can_win = true; break;
    case EffectSort::win: result_.can_win = true; break;
    case EffectSort::create: create(effect.definition); break;
    case EffectSort::set_variable:
        // A verb sets only stamina and money, which are never taken to be constant.
        if (effect.source != nullptr) {
            raise(variables_set_, effect.variable.index());
        }
        break;
    case EffectSort::set_property:
        // could_make() tells which nouns a verb sets it for.
        if (effect.source != nullptr || effect.target != EffectTarget::noun) {
            raise(properties_set_, effect.property.index());
        }
        break;
    case EffectSort::set_terrain:
        if (terrain_changes_.insert(&std::get<effect::ChangeTerrain>(effect.source->does)).second) {
            worklist_.fulfil({Dependency::Sort::new_ground});
        }
        break;
    default: free_target(effect, noun_may_be_distant);
    }
    if (effect.teleports()) {
        teleport(effect);
    }
}

} // namespace frupal
