#include "engine/turn.hpp"

#include "engine/fault.hpp"
#include "world/limits.hpp"

#include <algorithm>

namespace frupal {
namespace {

bool is_constant(const Text& text) {
    return std::ranges::all_of(text, [](const Segment& part) { return part.role == Segment::Role::literal; });
}

} // namespace

Turn::Turn(const World& world, State& state, Journal& journal, Listener* listener)
    : world_(&world), state_(&state), journal_(&journal), listener_(listener),
      luck_(state.core(Fact::Core::luck)) {}

void Turn::store_luck() {
    set(Fact::core(Fact::Core::luck), luck_.state());
}

void Turn::set(Fact fact, Value value) {
    Change change{fact, value};
    if (fact.sort() != Fact::Sort::core && value == view().starting_value(fact)) {
        change.value.reset();
    }
    const std::optional<Value> stored = change.value;
    state_->exchange(change);
    if (change.value != stored) {
        journal_->push_back(change);
    }
}

void Turn::add(Fact fact, Value amount) {
    set(fact, calculate(view().get(fact), '+', amount));
}

void Turn::move(ThingId thing, Location to) {
    std::size_t depth = 0;
    for (ThingId holder = to.thing(); holder; holder = view().location(holder).thing()) {
        if (holder == thing) {
            throw Fault("fault_into_itself"_msg);
        }
        if (++depth > limits::chain) {
            throw Fault("fault_too_deep"_msg);
        }
    }
    set(Fact::location(thing), to.pack());
    if (to == Location::hero()) {
        own(thing);
    } else {
        set(thing, property::worn, false);
    }
}

void Turn::own(ThingId thing) {
    if (view().definition(thing).properties.find(property::price) || view().has(thing, property::price)) {
        set(thing, property::owned, true);
    }
}

Outcome Turn::pay(Value cost, ThingId obstacle) {
    if (!world_->hero.stamina || cost == 0) {
        return Outcome::done;
    }
    add(Fact::variable(world_->hero.stamina), -cost);
    const Outcome outcome = check_stamina(obstacle);
    exhausted_ = outcome == Outcome::halted;
    return outcome;
}

Outcome Turn::check_stamina() {
    return check_stamina({});
}

Outcome Turn::check_stamina(ThingId obstacle) {
    if (!world_->hero.stamina || view().value(world_->hero.stamina) > 0) {
        return Outcome::done;
    }
    set(Fact::core(Fact::Core::status), static_cast<Value>(Status::lost));
    tell(event::Exhausted{obstacle});
    return Outcome::halted;
}

Outcome Turn::end_game(Status status, TextId text, const Context& context) {
    Phrase phrase = Evaluator(view(), context).expand(world_->texts[text]);
    set(Fact::core(Fact::Core::status), static_cast<Value>(status));
    tell(event::Ended{std::move(phrase)});
    return Outcome::halted;
}

void Turn::tell(const Event& event) {
    if (listener_ != nullptr) {
        listener_->hear(event);
    }
}

void Turn::say(TextId text, const Context& context, Mood mood) {
    // Even unheard, a text with expressions is worked out: it may draw on luck or go wrong.
    if (listener_ != nullptr || !is_constant(world_->texts[text])) {
        tell(event::Said{Evaluator(view(), context).expand(world_->texts[text]), mood});
    }
}

Outcome Turn::succeed(const event::Reported& report) {
    tell(report);
    return Outcome::done;
}

Outcome Turn::refuse(event::Reported report) {
    report.mood = Mood::refusal;
    tell(report);
    return Outcome::refused;
}

Outcome Turn::refuse(TextId text, const Context& context) {
    say(text, context, Mood::refusal);
    return Outcome::refused;
}

Outcome Turn::refuse(const Action& action) {
    if (const TextId reply = world_->verbs[action.verb].reply) {
        return refuse(reply, {.action = &action, .origin = view().here()});
    }
    return refuse({"nothing_happens"_msg, action.noun, action.second});
}

bool Turn::ask_for_tool(ThingId obstacle) {
    if (!by_rule_) {
        undecided_obstacle_ = obstacle;
    }
    return !by_rule_;
}

void Turn::count_effect() {
    if (++effects_ > limits::effects_in_a_turn) {
        throw Fault("fault_too_many_effects"_msg);
    }
}

Turn::Nesting::Nesting(Turn& turn, bool by_rule) : turn_(&turn), was_by_rule_(turn.by_rule_) {
    if (turn.depth_ > limits::nested_actions) {
        throw Fault("fault_nested_actions"_msg);
    }
    ++turn.depth_;
    turn.by_rule_ = was_by_rule_ || by_rule;
}

Turn::Nesting::~Nesting() {
    --turn_->depth_;
    turn_->by_rule_ = was_by_rule_;
}

} // namespace frupal
