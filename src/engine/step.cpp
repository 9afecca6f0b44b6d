#include "engine/step.hpp"

#include "engine/intervene.hpp"
#include "engine/mechanics/mechanic.hpp"
#include "engine/rules/rules.hpp"
#include "engine/state/conversation.hpp"
#include "engine/state/fault.hpp"
#include "engine/state/perception.hpp"

namespace frupal {
namespace {

void drop_question(Turn& turn) {
    const Asking& asking = turn.world().asking;
    for (const VariableId variable : {asking.prompt, asking.noun, asking.second}) {
        if (turn.view().value(variable) != 0) {
            turn.set(Fact::variable(variable), 0);
        }
    }
}

/// The thing that an action would have to touch, and cannot; or none.
ThingId out_of_reach(View view, const Action& action) {
    if (!view.world().features.distance || !touches(view.world(), action.verb)) {
        return {};
    }
    return is_distant(view, action.noun, action.actor)     ? action.noun
           : is_distant(view, action.second, action.actor) ? action.second
                                                           : ThingId();
}

template <class Body>
StepResult transact(const World& world, State& state, Journal& journal, Listener* listener,
                    DrawOracle* oracle, Body body) {
    const std::size_t mark = journal.size();
    Turn turn(world, state, journal, listener, oracle);
    StepResult result;
    try {
        const Outcome outcome = body(turn);
        turn.charge(0); // A condition that is tested quietly may have swallowed the fault.
        if (world.features.questions &&
            (turn.view().status() != Status::playing || open_choices(turn.view()).empty())) {
            drop_question(turn);
        }
        turn.store_random_state();
        turn.settle_goal();
        result.obstacle = turn.undecided_obstacle();
        if (!result.obstacle) {
            result.type = outcome == Outcome::refused ? StepResult::Type::refused : StepResult::Type::done;
            result.exhausted = turn.exhausted();
            result.unhandled = turn.unhandled();
            result.work = turn.work_done();
            return result;
        }
        result.type = StepResult::Type::needs_tool;
    } catch (const Fault& fault) {
        result.type = StepResult::Type::faulted;
        result.fault = fault;
    }
    result.work = turn.work_done();
    state.undo(std::span(journal).subspan(mark));
    journal.erase(journal.begin() + static_cast<std::ptrdiff_t>(mark), journal.end());
    return result;
}

} // namespace

State initial_state(const World& world, std::uint64_t seed) {
    State state;
    Journal unused;
    Turn turn(world, state, unused, nullptr);
    turn.set(Fact::Core::luck, RandomGenerator::seeded(seed).state());
    turn.set(Fact::Core::here, world.hero.start.pack());
    if (const RoomId room = world.hero.start.room()) {
        turn.set(Fact::visited(room), 1);
    }
    for (const ThingId thing : turn.view().all_contents(Location::hero())) {
        turn.own(thing);
    }
    return state;
}

StepResult begin(const World& world, State& state, Journal& journal, Listener* listener) {
    return transact(world, state, journal, listener, nullptr, [](Turn& turn) {
        return run_rules(turn, {.trigger = Trigger::start, .origin = turn.view().here()});
    });
}

StepResult intervene(const World& world, State& state, const Effects& effects, Journal& journal,
                     Listener* listener) {
    return transact(world, state, journal, listener, nullptr, [&](Turn& turn) {
        return run_effects(turn, effects, {.origin = turn.view().here(), .random = &turn.random()});
    });
}

StepResult run_before_rules(const World& world, State& state, const Action& action, Journal& journal,
                            Listener* listener) {
    return transact(world, state, journal, listener, nullptr, [&](Turn& turn) {
        return run_rules(turn, {.trigger = Trigger::before, .action = &action, .origin = turn.view().here()});
    });
}

StepResult step(const World& world, State& state, const Action& action, Journal& journal, Listener* listener,
                DrawOracle* oracle, std::vector<bool>* rules_run) {
    if (View(world, state).status() != Status::playing) {
        return {.type = StepResult::Type::refused};
    }
    return transact(world, state, journal, listener, oracle, [&](Turn& turn) {
        turn.mark_rules_in(rules_run);
        if (const Prompt* prompt = open_prompt(turn.view());
            prompt != nullptr && action.verb != verb::named("take_answer")) {
            if (prompt->insists) {
                return turn.refuse({"answer_first"_msg});
            }
            drop_question(turn);
        }
        const bool takes_time = !world.verbs[action.verb].free;
        const Location origin = turn.view().here();
        if (takes_time) {
            turn.set(Fact::Core::turn, calculate(turn.view().turn(), '+', 1));
        }
        const ThingId afar = out_of_reach(turn.view(), action);
        const Outcome outcome = afar ? turn.refuse({"is_distant"_msg, afar}) : perform(turn, action);
        if (takes_time && outcome != Outcome::halted) {
            run_rules(turn, {.trigger = Trigger::each_turn, .action = &action, .origin = origin});
        }
        return outcome;
    });
}

} // namespace frupal
