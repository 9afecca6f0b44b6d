#include "solve/successors.hpp"

#include "engine/state/ways.hpp"
#include "solve/every_draw.hpp"

namespace frupal {

Expander::Expander(const Problem& problem, Options options)
    : problem_(problem), options_(std::move(options)),
      codec_(problem.world, problem.relevance, options_.codec),
      moves_(problem.world, problem.relevance, options_.breadth) {
    const auto [key, purse] = codec_.encode(problem.start);
    tree_.add(key, purse, {}, 0);
}

State Expander::state_of(NodeId node) const {
    State state;
    codec_.decode({tree_[node].key(), tree_[node].purse}, state);
    return state;
}

bool Expander::expand(NodeId node, const Visitor& visit) {
    codec_.decode({tree_[node].key(), tree_[node].purse}, state_);
    successors_ = 0;
    const bool whole = try_moves(visit);
    tree_.catch_up();
    return whole;
}

bool Expander::try_moves(const Visitor& visit) {
    const View view(problem_.world, state_);
    const bool by_walks = options_.walks && view.here().is_cell();
    moves_.list(view, !by_walks, actions_);
    for (Action& action : actions_) {
        if ((!options_.allows || options_.allows(view, action)) && !try_action(action, nullptr, visit)) {
            return false;
        }
    }
    for (const Walk& walk : by_walks ? options_.walks->from(view) : std::span<const Walk>()) {
        if (!try_walk(walk, visit)) {
            return false;
        }
    }
    return retracing_ || problem_.budget.stopped() == Obstruction::none;
}

bool Expander::try_walk(const Walk& walk, const Visitor& visit) {
    const VariableId stamina = problem_.world.hero.stamina;
    std::array changes{Change{Fact::core(Fact::Core::here), walk.approach.pack()},
                       Change{Fact::variable(stamina), 0}};
    const std::span<Change> made = std::span(changes).first(stamina ? 2 : 1);
    if (stamina) {
        changes[1].value = View(problem_.world, state_).value(stamina) - walk.cost;
    }
    state_.redo(made);
    Action last = go_action(walk.last_step);
    const bool go_on = try_action(last, &walk, visit);
    state_.undo(made);
    return go_on;
}

bool Expander::try_action(Action& action, const Walk* walk, const Visitor& visit) {
    const View view(problem_.world, state_);
    EveryDraw draws;
    int outcomes = 0;
    ThingId obstacle;
    do {
        if (!retracing_ && !problem_.budget.tick()) {
            return false;
        }
        journal_.clear();
        const StepResult result =
            step(problem_.world, state_, action, journal_, nullptr, options_.any_luck ? &draws : nullptr,
                 problem_.achieved != nullptr ? &problem_.achieved->rules : nullptr);
        if (problem_.achieved != nullptr) {
            problem_.achieved->note(view);
        }
        obstacle = result.obstacle ? result.obstacle : obstacle;
        overflowed_ = overflowed_ || (result.fault && result.fault->cause == "fault_overflow"_msg);
        const bool counts = !result.obstacle && !result.fault && !view.has_failed();
        const bool go_on = !counts || visit({view, successors_++, action, walk});
        state_.undo(journal_);
        if (!go_on) {
            return false;
        }
    } while (draws.advance() && ++outcomes < most_outcomes);
    too_many_outcomes_ = too_many_outcomes_ || outcomes == most_outcomes;
    if (!obstacle) {
        return true;
    }
    Things tools = fitting_tools(view, obstacle);
    tools.emplace_back();
    for (const ThingId tool : tools) {
        action.tools.push_back({obstacle, tool});
        const bool go_on = try_action(action, walk, visit);
        action.tools.pop_back();
        if (!go_on) {
            return false;
        }
    }
    return true;
}

SearchTree::Added Expander::add(const Successor& successor, NodeId parent) {
    const auto [key, purse] = codec_.encode(successor.view.state());
    return tree_.add(key, purse, parent, successor.number);
}

void Expander::add_later(const Successor& successor, NodeId parent) {
    const auto [key, purse] = codec_.encode(successor.view.state());
    tree_.add_later(key, purse, parent, successor.number);
}

Plan Expander::plan_to(NodeId node, std::optional<std::uint32_t> last_move) {
    const std::vector<NodeId> line = tree_.nodes_to(node);
    Plan plan;
    retracing_ = true;
    for (std::size_t index = 0; index + (last_move ? 0 : 1) < line.size(); ++index) {
        const std::uint32_t wanted =
            index + 1 < line.size() ? tree_[line[index + 1]].move : last_move.value_or(0);
        Action taken;
        std::optional<Walk> walked;
        expand(line[index], [&](const Successor& successor) {
            taken = successor.action;
            walked = successor.walk != nullptr ? std::optional(*successor.walk) : std::nullopt;
            return successor.number != wanted;
        });
        if (walked) {
            const std::vector<Action> steps = options_.walks->steps_of(View(problem_.world, state_), *walked);
            plan.insert(plan.end(), steps.begin(), steps.end());
        }
        plan.push_back(std::move(taken));
    }
    retracing_ = false;
    return plan;
}

Obstruction Expander::gap() const {
    if (too_many_outcomes_) {
        return Obstruction::luck;
    }
    return moves_.is_complete() ? Obstruction::none : Obstruction::open_input;
}

} // namespace frupal
