// The part of Relaxation that finds which rules could run, and what they could bring about.
#include "analysis/relaxation.hpp"
#include "analysis/rule_parts.hpp"
#include "analysis/rule_traits.hpp"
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
                                            ask({Need::Sort::new_ground}, !repaints_.empty());
                                 }},
                      region);
}

bool Relaxation::could_match(const Pattern& pattern) {
    // Looking reaches further than hands do.
    const bool from_afar =
        world_.maps.size() > 0 && (!pattern.verb || pattern.verb == verb::named("examine"));
    const auto could_name = [&](DefinitionId kind) {
        return !kind || is_raised(met_, kind.index()) || from_afar;
    };
    return (pattern.trigger != Trigger::start || view_.turn() == 0) && could_name(pattern.noun) &&
           could_name(pattern.second) && (!pattern.region || could_be_in(*pattern.region));
}

bool Relaxation::could_run(RuleId id) {
    const Rule& rule = world_.rules[id];
    return (!rule.once || view_.get(Fact::fired(id)) == 0) &&
           std::ranges::any_of(rule.patterns, [this](const Pattern& one) { return could_match(one); }) &&
           (rule.regions.empty() ||
            std::ranges::any_of(rule.regions, [this](const Region& one) { return could_be_in(one); })) &&
           (!rule.condition || judge(*rule.condition).can_hold);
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

Maybe Relaxation::judge(const Expression& condition) {
    ++effort_;
    if (condition.op == Op::invert) {
        const Maybe inner = judge(condition.operands.front());
        return {inner.can_fail, inner.can_hold};
    }
    if (condition.op == Op::all_of || condition.op == Op::any_of) {
        const bool all = condition.op == Op::all_of;
        Maybe result{all, !all};
        for (const Expression& operand : condition.operands) {
            const Maybe part = judge(operand);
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

void Relaxation::loosen(const Expression& what) {
    if (what.op != Op::definition) {
        return; // `noun` has been met, and `it` is dealt with by its loop.
    }
    if (loosened_.insert(what.id<DefinitionId>()).second) {
        raise(moved_, what.id<DefinitionId>().index());
        for (const ThingId thing : view_.copies(what.id<DefinitionId>())) {
            meet(thing);
        }
    }
}

void Relaxation::move(const Expression& what, const Expression* where) {
    loosen(what);
    if (what.op != Op::definition) {
        // It could be any thing that has been met, or one that a var or `location` names.
        const bool named = (what.op == Op::noun && !noun_may_be_distant_) || what.op == Op::second ||
                           what.op == Op::it || what.op == Op::constant;
        loosen_all(what.op != Op::constant, !named);
    }
    if (!could_be_hero(what) || (where != nullptr && where->op == Op::here)) {
        return;
    }
    if (where != nullptr && where->op == Op::constant) {
        arrive(Location::unpack(where->value));
    } else if (where != nullptr && where->op == Op::previous) {
        arrive(view_.previous());
    } else if (where != nullptr && !std::exchange(anywhere_, true)) {
        arrive_everywhere();
    }
}

void Relaxation::loosen_all(bool moved, bool met) {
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

void Relaxation::apply(const Rule& rule) {
    const auto sees_any_look = [](const Pattern& one) {
        return one.trigger != Trigger::start && (!one.verb || one.verb == verb::named("examine"));
    };
    noun_may_be_distant_ = world_.maps.size() > 0 && std::ranges::any_of(rule.patterns, sees_any_look);
    apply(rule.effects);
}

void Relaxation::apply(const effect::Choose& choose) {
    for (const effect::Branch& branch : choose.branches) {
        const Maybe maybe = branch.condition ? judge(*branch.condition) : Maybe{true, false};
        if (maybe.can_hold) {
            apply(branch.effects);
        }
        if (!maybe.can_fail) {
            return;
        }
    }
}

void Relaxation::apply(const Effects& effects) {
    const Overloaded visitor{[this](const effect::End& end) { result_.can_win = result_.can_win || end.won; },
                             [this](const effect::Set& set) {
                                 raise(set.target.op == Op::variable ? variables_set_ : properties_set_,
                                       static_cast<std::size_t>(set.target.value));
                             },
                             [this](const effect::Move& one) { move(one.what, &one.where); },
                             [this](const effect::Roam& roam) { move(roam.what, nullptr); },
                             [this](const effect::Create& one) { create(one.definition); },
                             [this](const effect::ChangeTerrain& change) {
                                 if (repaints_.insert(&change).second) {
                                     agenda_.fulfil({Need::Sort::new_ground});
                                 }
                             },
                             [this](const effect::Try& attempt) {
                                 std::ranges::for_each(
                                     attempt.things, [this](const Expression& what) { move(what, nullptr); });
                             },
                             [this](const effect::Choose& choose) { apply(choose); },
                             [this](const effect::ForEach& loop) {
                                 move(loop.what, nullptr);
                                 apply(loop.effects);
                             },
                             [](const auto&) {}};
    effort_ += effects.size();
    for (const Effect& effect : effects) {
        std::visit(visitor, effect.does);
    }
}

} // namespace frupal
