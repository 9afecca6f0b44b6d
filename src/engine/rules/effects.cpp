#include "engine/mechanics/steps.hpp"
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
        turn_->say(say.text, context_);
        return Outcome::done;
    }

    Outcome operator()(const effect::Refuse& refuse) const { return turn_->refuse(refuse.text, context_); }

    Outcome operator()(const effect::End& end) const {
        return turn_->end_game(end.won ? Status::won : Status::lost, end.text, context_);
    }

    Outcome operator()(const effect::Set& set) const {
        const std::optional<Fact> fact = evaluator_.fact(set.target);
        const Value given = evaluator_.value(set.value);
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
        return relocate(evaluator_.subject(move.what, to), to);
    }

    Outcome operator()(const effect::Roam& roam) const {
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
        turn_->change_terrain(change);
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
        turn_->charge(action.topic.size());
        return perform(*turn_, action, true);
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
        Context inner = context_;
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

    Outcome relocate(Location what, Location to) const {
        if (what.thing()) {
            turn_->move(what.thing(), to);
        }
        if (what != Location::hero()) {
            return Outcome::done;
        }
        const Location place = view_.place_of(to);
        if (!place.is_place()) {
            throw Fault("fault_hero_nowhere"_msg);
        }
        if (place == view_.here()) {
            return Outcome::done;
        }
        const Turn::Nesting nesting(*turn_, true);
        return arrive(*turn_, place, context_.action, std::nullopt);
    }

    void make_copy(DefinitionId definition, Location where) const {
        if (view_.thing_count() >= limits::copies) {
            throw Fault("fault_too_many_copies"_msg);
        }
        const ThingId thing(view_.thing_count());
        turn_->set(Fact::Core::created, view_.state().core(Fact::Core::created) + 1);
        turn_->set(Fact::definition(thing), definition.index());
        turn_->move(thing, where);
        for (const DefinitionId inner : view_.world().definitions[definition].contents) {
            turn_->count_effect();
            make_copy(inner, Location(thing));
        }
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
