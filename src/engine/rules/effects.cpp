#include "engine/mechanics/steps.hpp"
#include "engine/rules/lineup.hpp"
#include "engine/rules/roaming.hpp"
#include "engine/rules/rules.hpp"
#include "engine/state/fault.hpp"
#include "world/limits.hpp"

#include <algorithm>

namespace frupal {
namespace {

/// Carries out one effect.
class Executor {
public:
    Executor(Turn& turn, const Context& context)
        : turn_(&turn), view_(turn.view()), context_(context), evaluator_(view_, context) {}

    Outcome operator()(const effect::Say& say) const {
        turn_->say(say.text, context_, say.is_aside ? Mood::aside : Mood::plain);
        return Outcome::done;
    }

    Outcome operator()(const effect::Refuse& refuse) const { return turn_->refuse(refuse.text, context_); }

    Outcome operator()(const effect::End& end) const {
        return turn_->end_game(end.status, end.text, context_);
    }

    Outcome operator()(const effect::Set& set) const {
        const std::optional<Fact> fact = evaluator_.fact(set.target);
        const Value given = value_to_keep(set.value);
        if (!fact) {
            return Outcome::done;
        }
        const Value value = set.operation == '=' ? given : calculate(view_.get(*fact), set.operation, given);
        if (fact->sort() == Fact::Sort::variable) {
            return turn_->assign(VariableId(fact->subject()), value);
        }
        turn_->set(*fact, value);
        if (fact->sort() == Fact::Sort::thing_property && PropertyId(fact->detail()) == property::price) {
            // A new price puts it up for sale again.
            turn_->set(ThingId(fact->subject()), property::owned, false);
        }
        return Outcome::done;
    }

    Outcome operator()(const effect::Move& move) const {
        const Location to = location(move.where);
        const bool is_one_of_many = context_.lineups != nullptr && move.what.op == Op::definition &&
                                    !evaluator_.only_copy(move.what.id<DefinitionId>());
        return relocate(is_one_of_many ? Location(next_to_move(move.what.id<DefinitionId>(), to))
                                       : evaluator_.subject(move.what, to),
                        to);
    }

    Outcome operator()(const effect::Roam& roam) const {
        if (roam.direction) {
            const Location mover = location(roam.what);
            const Value way = evaluator_.value(*roam.direction);
            const Location to =
                way == no_direction ? Location() : step_in(*turn_, mover, static_cast<Direction>(way));
            return to.is_place() ? relocate(mover, to) : Outcome::done;
        }
        const Location goal = roam.goal ? view_.place_of(location(*roam.goal)) : Location::nowhere();
        const Location mover = roam.goal ? evaluator_.subject(roam.what, goal) : location(roam.what);
        const Location to = roam.goal ? step_toward(*turn_, mover, goal) : random_step(*turn_, mover);
        return to.is_place() ? relocate(mover, to) : Outcome::done;
    }

    Outcome operator()(const effect::Create& create) const {
        make_copy(create.definition, location(create.where));
        return Outcome::done;
    }

    Outcome operator()(const effect::ChangeTerrain& change) const {
        if (!change.cell) {
            turn_->change_terrain(change);
        } else if (const Location cell = view_.place_of(location(*change.cell)); cell.is_cell()) {
            turn_->change_terrain({cell.map(), cell.point(), cell.point(), change.terrain});
        }
        return Outcome::done;
    }

    Outcome operator()(const effect::Try& attempt) const {
        Action action{.verb = attempt.verb, .topic = join(attempt.topic, " ")};
        for (const Expression& expression : attempt.things) {
            const ThingId thing = location(expression).thing();
            if (!thing) {
                return Outcome::done;
            }
            (action.noun ? action.second : action.noun) = thing;
        }
        if (const Value way = attempt.direction ? evaluator_.value(*attempt.direction) : no_direction;
            way != no_direction) {
            action.direction = static_cast<Direction>(way);
        }
        if (attempt.number) {
            action.number = evaluator_.value(*attempt.number);
        }
        const Location actor = attempt.actor ? location(*attempt.actor) : Location::hero();
        action.actor = actor.thing();
        if (actor != Location::hero() && (!action.actor || !view_.place_of(actor).is_place())) {
            return Outcome::done;
        }
        turn_->charge(action.topic.size());
        return perform(*turn_, action, true);
    }

    Outcome operator()(const effect::Call& call) const {
        const Procedure& procedure = view_.world().procedures[call.procedure];
        const Turn::Nesting nesting(*turn_, true);
        std::vector<Value> values;
        std::ranges::transform(call.arguments, std::back_inserter(values),
                               [this](const Expression& argument) { return value_to_keep(argument); });
        const auto exchange_parameters = [&] {
            for (std::size_t index = 0; index < values.size(); ++index) {
                const Fact fact = Fact::variable(procedure.parameters[index].second);
                turn_->set(fact, std::exchange(values[index], view_.get(fact)));
            }
        };
        exchange_parameters();
        const Outcome outcome = run_effects(*turn_, procedure.effects, context_);
        exchange_parameters();
        return outcome;
    }

    Outcome operator()(const effect::Choose& choose) const {
        for (const effect::Branch& branch : choose.branches) {
            if (!branch.condition || evaluator_.holds(*branch.condition)) {
                return run_effects(*turn_, branch.effects, context_);
            }
        }
        return Outcome::done;
    }

    Outcome operator()(const effect::ForEach& loop) const {
        std::vector<Lineup> lineups;
        Context inner = context_;
        inner.lineups = &lineups;
        for (const ThingId thing : evaluator_.things_within(loop.what, loop.where)) {
            inner.it = thing;
            if (const Outcome outcome = run_effects(*turn_, loop.effects, inner); outcome != Outcome::done) {
                return outcome;
            }
        }
        return Outcome::done;
    }

private:
    Location location(const Expression& expression) const { return evaluator_.location(expression); }

    ThingId next_to_move(DefinitionId definition, Location to) const {
        constexpr std::size_t most_kept = 8;
        std::vector<Lineup>& lineups = *context_.lineups;
        auto lineup =
            std::ranges::find_if(lineups, [&](const Lineup& one) { return one.is_of(definition, to); });
        if (lineup == lineups.end()) {
            if (lineups.size() == most_kept) {
                lineups.pop_back();
            }
            lineup = lineups.emplace(lineups.end(), definition, to, context_.action);
        }
        lineup->catch_up(view_, turn_->journal());
        return lineup->first(view_);
    }

    Value value_to_keep(const Expression& expression) const {
        return expression.type == Type::words ? turn_->keep_string(evaluator_.words(expression))
                                              : evaluator_.value(expression);
    }

    Outcome relocate(Location what, Location to) const {
        if (to.is_map()) {
            throw Fault("fault_into_a_map"_msg);
        }
        if (what == Location::hero()) {
            const ThingId seat = to.thing();
            const bool seats = seat && view_.definition(seat).enterable && !view_.carried(seat);
            return relocate_hero(view_.place_of(to), seats ? seat : ThingId());
        }
        const ThingId thing = what.thing();
        if (!thing) {
            return Outcome::done;
        }
        const ThingId seat = view_.holds_hero(thing) ? view_.hero_holder() : ThingId();
        const bool is_watched = view_.world().features.rules_for_others && view_.is(thing, Kind::person);
        const Location from = is_watched ? view_.place_of(what) : Location();
        turn_->move(thing, to);
        if (seat && view_.place_of(what).is_place() && !view_.carried(thing)) {
            return relocate_hero(view_.place_of(what), seat);
        }
        if (!is_watched || !to.is_place() || to == from) {
            return Outcome::done;
        }
        const Turn::Nesting nesting(*turn_, true);
        return run_rules(*turn_, {Trigger::arrive, context_.action, from, from, to, thing});
    }

    Outcome relocate_hero(Location place, ThingId seat) const {
        if (!place.is_place()) {
            throw Fault("fault_hero_nowhere"_msg);
        }
        if (place == view_.here()) {
            turn_->hold_hero_in(seat);
            return Outcome::done;
        }
        const Turn::Nesting nesting(*turn_, true);
        return arrive(*turn_, place, context_.action, std::nullopt, seat);
    }

    ThingId make_copy(DefinitionId definition, Location where) const {
        if (where.is_map()) {
            throw Fault("fault_into_a_map"_msg);
        }
        if (view_.thing_count() >= limits::copies) {
            throw Fault("fault_too_many_copies"_msg);
        }
        const ThingId thing(view_.thing_count());
        turn_->set(Fact::Core::created, view_.state().core(Fact::Core::created) + 1);
        turn_->set(Fact::definition(thing), definition.index());
        turn_->move(thing, where);
        const Definition& holder = view_.world().definitions[definition];
        for (std::size_t index = 0; index < holder.contents.size(); ++index) {
            turn_->count_effect();
            const ThingId inner = make_copy(holder.contents[index], Location(thing));
            for (const auto& [state, value] : states_for(holder.position_of(index))) {
                turn_->set(Fact::property(inner, state), value);
            }
        }
        return thing;
    }

    Turn* turn_;
    View view_;
    Context context_;
    Evaluator evaluator_;
};

} // namespace

Outcome run_effects(Turn& turn, const Effects& effects, const Context& context) {
    const Executor executor(turn, context);
    for (const Effect& effect : effects) {
        try {
            turn.count_effect();
            if (const Outcome outcome = std::visit(executor, effect.does); outcome != Outcome::done) {
                return outcome;
            }
        } catch (Fault& fault) {
            fault.source = fault.source.line != 0 ? fault.source : effect.source;
            throw;
        }
    }
    return Outcome::done;
}

} // namespace frupal
