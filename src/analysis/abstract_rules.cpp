// The part of AbstractTurn that runs a world's rules.
#include "analysis/abstract_turn.hpp"
#include "analysis/rule_traits.hpp"
#include "platform/overloaded.hpp"

#include <algorithm>

namespace frupal::abstract {
namespace {

std::vector<VerbId> implied_short_of_walking(const Operators& operators, const Operator& op) {
    // Its own implied actions are each played in full, and so see to theirs.
    if (op.form == OperatorForm::toggle) {
        return op.implies;
    }
    std::vector<VerbId> verbs = op.form == OperatorForm::synonym ? op.performs : std::vector{op.verb};
    for (std::size_t next = 0; next < verbs.size(); ++next) {
        const Operator& inner = operators.verbs[verbs[next]];
        for (const VerbId verb : inner.implies) {
            if (inner.verb != operators.walking && std::ranges::count(verbs, verb) == 0) {
                verbs.push_back(verb);
            }
        }
    }
    verbs.erase(verbs.begin());
    return verbs;
}

} // namespace

AbstractTurn::AbstractTurn(Facts& facts, const Relevance& relevance, Budget& budget, bool exact_drops)
    : facts_(facts), world_(facts.view().world()), operators_(relevance.operators), budget_(budget),
      exact_drops_(exact_drops), keeps_previous_(relevance.previous), keeps_visits_(relevance.visited) {
    for (const Operator& op : operators_.verbs) {
        verbs_.add({.implied = implied_short_of_walking(operators_, op),
                    .has_noun = mechanic_for(world_, op.verb) != nullptr && op.mechanic->takes_noun,
                    .has_second = op.mechanic->accepts != nullptr});
    }
    for (const Form& form : world_.vocabulary.forms) {
        for (const FormPart& part : form.parts) {
            verbs_[form.verb].has_noun |= part.role == FormPart::Role::noun;
            verbs_[form.verb].has_second |= part.role == FormPart::Role::second;
        }
    }
    for (const Operator& op : operators_.verbs) {
        for (const VerbId inner : op.performs) {
            VerbRole& role = verbs_[inner];
            role.could_be_free |= world_.verbs[op.verb].free;
            role.is_implied |= inner != op.verb;
            role.has_noun |= inner != op.verb && inner != operators_.walking;
            role.has_second |= inner != op.verb && mechanic_for(world_, inner) == nullptr;
        }
    }
    for (const RuleId id : world_.rules.keys()) {
        const Rule& rule = world_.rules[id];
        const auto names_second = [](const Pattern& pattern) { return static_cast<bool>(pattern.second); };
        // Which copy a name means depends on the second too.
        const auto has_several = [this](DefinitionId kind) { return facts_.view().copies(kind).size() > 1; };
        rules_.add({relevance.rules[id].acts, std::ranges::any_of(rule.exceptions, names_second) ||
                                                  mentions(world_, rule, {Op::second}) ||
                                                  std::ranges::any_of(picked_by(world_, rule), has_several)});
        const auto file = [id](std::vector<RuleId>& rules) {
            if (rules.empty() || rules.back() != id) {
                rules.push_back(id);
            }
        };
        for (const Pattern& pattern :
             relevance.rules[id].matters ? std::span(rule.patterns) : std::span<const Pattern>()) {
            if (pattern.trigger == Trigger::arrive || pattern.trigger == Trigger::each_turn) {
                file(pattern.trigger == Trigger::arrive ? on_arrival_ : each_turn_);
            } else if (pattern.trigger != Trigger::start) {
                for (const VerbId verb : pattern.verb ? std::vector{pattern.verb} : world_.verbs.keys()) {
                    file(verbs_[verb].rules);
                }
            }
        }
    }
}

void AbstractTurn::look_for_goal(const AbstractState& state) {
    could_win_ =
        could_win_ || (world_.solver_goal && view_of(state).holds(world_.solver_goal->condition).can_hold);
}

void AbstractTurn::merge(Flow& flow, const Flow& more) const {
    facts_.join(flow.done, more.done);
    facts_.join(flow.refused, more.refused);
}

Maybe AbstractTurn::matches(const Pattern& pattern, const AbstractAction& action) const {
    const View view = facts_.view();
    const bool fits = is_action_trigger(pattern.trigger) && (!pattern.verb || pattern.verb == action.verb) &&
                      (!pattern.noun || view.is_a(action.noun, pattern.noun)) &&
                      (!pattern.second || view.is_a(action.second, pattern.second)) &&
                      (!pattern.direction || !action.walks || pattern.direction == action.direction);
    return {fits, !fits || pattern.number || !pattern.topic.empty() || (pattern.direction && !action.walks)};
}

bool AbstractTurn::has_rule_for(VerbId verb, ThingId noun) const {
    return std::ranges::any_of(verbs_[verb].rules, [&](RuleId id) {
        return rules_[id].acts && std::ranges::any_of(world_.rules[id].patterns, [&](const Pattern& pattern) {
                   return (!pattern.verb || pattern.verb == verb) &&
                          (!pattern.noun || facts_.view().is_a(noun, pattern.noun));
               });
    });
}

bool AbstractTurn::has_rule_for(VerbId verb, ThingId noun, ThingId second) const {
    const Mechanic& mechanic = *operators_.verbs[verb].mechanic;
    const bool passes_it_on = mechanic.accepts != nullptr || mechanic.redirect != nullptr;
    return std::ranges::any_of(verbs_[verb].rules, [&](RuleId id) {
        return rules_[id].acts && std::ranges::any_of(world_.rules[id].patterns, [&](const Pattern& pattern) {
                   return (pattern.second || passes_it_on || rules_[id].reads_second) &&
                          matches(pattern, {verb, noun, second}).can_hold;
               });
    });
}

Maybe AbstractTurn::is_set_off(const Rule& rule, const Occasion& occasion, const AbstractView& view) const {
    const AbstractAction* action = occasion.context.action;
    Maybe result = surely(false);
    for (const Pattern& pattern : rule.patterns) {
        if (pattern.trigger != occasion.trigger) {
            continue;
        }
        const bool was_in_group = pattern.group && world_.regions[pattern.group].contains(occasion.from);
        const Maybe enters =
            pattern.region
                ? both(view.is_in(occasion.to, *pattern.region),
                       negated(either(surely(was_in_group), view.is_in(occasion.from, *pattern.region))))
                : surely(true);
        result = either(result, action != nullptr ? matches(pattern, *action) : enters);
    }
    for (const Pattern& pattern : rule.exceptions) {
        result = both(result, action != nullptr ? negated(matches(pattern, *action)) : Maybe());
    }
    return result;
}

bool AbstractTurn::could_stop_by_second(RuleId id, const Occasion& occasion) const {
    const AbstractAction& action = *occasion.context.action;
    return !rules_[id].acts && !action.second &&
           std::ranges::any_of(world_.rules[id].patterns, [&](const Pattern& pattern) {
               return pattern.trigger == occasion.trigger && (pattern.second || rules_[id].reads_second) &&
                      (!pattern.verb || pattern.verb == action.verb) &&
                      (!pattern.noun || facts_.view().is_a(action.noun, pattern.noun));
           });
}

Flow AbstractTurn::run_rules(Flow flow, const Occasion& occasion, Flow* replaced) {
    const AbstractContext& context = occasion.context;
    const std::vector<RuleId>& rules = context.action != nullptr ? verbs_[context.action->verb].rules
                                       : occasion.trigger == Trigger::arrive ? on_arrival_
                                                                             : each_turn_;
    for (const RuleId id : rules) {
        const Rule& rule = world_.rules[id];
        if (context.action != nullptr && could_stop_by_second(id, occasion)) {
            const States reached = flow.done;
            merge(replaced != nullptr ? *replaced : flow, {reached, reached});
            continue;
        }
        const Maybe set_off =
            flow.done.empty() ? surely(false) : is_set_off(rule, occasion, view_of(flow.done.front()));
        if (!set_off.can_hold) {
            continue;
        }
        go_on(flow, [&](AbstractState state) {
            const AbstractView view = view_of(state, context);
            Maybe runs = surely(rule.regions.empty());
            for (const Region& region : rule.regions) {
                runs = either(runs, view.is_in(state.here, region));
            }
            if (rule.once) {
                const Values fired = facts_.get(state, Fact::fired(id));
                runs = both(runs,
                            {std::ranges::count(fired.list, 0) != 0, std::ranges::count(fired.list, 1) != 0});
            }
            runs = both(both(runs, set_off),
                        runs.can_hold && rule.condition ? view.holds(*rule.condition) : surely(true));
            Flow result{runs.can_fail ? States{state} : States()};
            if (runs.can_hold) {
                if (rule.once) {
                    facts_.set(state, Fact::fired(id), Values(1));
                }
                merge(replaced != nullptr ? *replaced : result, run_effects(state, rule.effects, context));
            }
            return result;
        });
        if (occasion.trigger == Trigger::each_turn) {
            facts_.join(flow.done, std::exchange(flow.refused, {}));
        }
    }
    return flow;
}

Flow AbstractTurn::perform(const AbstractState& state, const AbstractAction& action) {
    Flow flow = perform_as_given(state, action);
    const Operator& op = operators_.verbs[action.verb];
    if (!action.noun || op.mechanic->prepare == nullptr) {
        return flow;
    }
    for (const ThingId second : seconds_to_fill_in(state, action)) {
        merge(flow, perform_as_given(state, {action.verb, action.noun, second}));
    }
    // Rules may see a step to the next cell in its place.
    if (state.here.is_cell() && op.applies_to(facts_.view().definition(action.noun)) &&
        std::ranges::count(op.implies, operators_.walking) != 0) {
        merge(flow, walk_any_way(state));
    }
    return flow;
}

Flow AbstractTurn::perform_as_given(const AbstractState& state, const AbstractAction& action) {
    could_win_ = could_win_ || depth_ == deepest_action || !budget_.tick();
    if (could_win_) {
        return {};
    }
    ++depth_;
    const AbstractContext context{.action = &action, .origin = state.here};
    Flow replaced;
    Flow flow =
        run_rules(run_rules({{state}}, {Trigger::before, context}), {Trigger::instead, context}, &replaced);
    go_on(flow, [&](const AbstractState& ready) { return behave(ready, action); });
    flow = run_rules(std::move(flow), {Trigger::after, context});
    merge(flow, replaced);
    --depth_;
    return flow;
}

Flow AbstractTurn::run_effects(const AbstractState& start, const Effects& effects,
                               const AbstractContext& context) {
    Flow flow{{start}};
    for (const Effect& effect : effects) {
        go_on(flow, [&](AbstractState state) {
            const AbstractView view = view_of(state, context);
            const auto subjects = [&](const Expression& what, const Values& avoid) {
                return what.op == Op::definition ? view.choices(what.id<DefinitionId>(), &avoid)
                                                 : view.values(what);
            };
            const Overloaded visitor{[&](const effect::Say&) { return Flow{{state}}; },
                                     [&](const effect::ChangeTerrain&) { return Flow{{state}}; },
                                     [&](const effect::Refuse&) {
                                         return Flow{{}, {state}};
                                     },

                                     [&](const effect::End& end) {
                                         could_win_ = could_win_ || end.status == Status::won;
                                         return Flow();
                                     },
                                     [&](const effect::Move& move) {
                                         const Values to = view.values(move.where);
                                         return relocate(state, subjects(move.what, to), to, context);
                                     },
                                     [&](const effect::Roam& roam) {
                                         Values movers = subjects(roam.what, Values::any());
                                         movers.add(Location::nowhere().pack());
                                         return relocate(state, movers, Values(somewhere), context);
                                     },
                                     [&](const effect::Create& made) {
                                         create(state, made.definition, view.values(made.where));
                                         return Flow{{state}};
                                     },
                                     [&](const auto& other) { return run(state, other, context); }};
            return std::visit(visitor, effect.does);
        });
    }
    return flow;
}

Flow AbstractTurn::run(const AbstractState& state, const effect::Set& set, const AbstractContext& context) {
    const AbstractView view = view_of(state, context);
    const Values given = view.values(set.value);
    Flow flow;
    for (const std::optional<Fact> fact : view.facts_named(set.target)) {
        AbstractState next = state;
        if (fact && set.operation == '=') {
            facts_.set(next, *fact, given);
        } else if (fact) {
            // A red counter would only gain one value after another.
            const Expression sum{.op = Op::arithmetic,
                                 .type = Type::number,
                                 .operands = {set.target, set.value},
                                 .operators = {set.operation}};
            facts_.set(next, *fact, facts_.is_black(*fact) ? view.values(sum) : Values::any());
        }
        facts_.join(flow.done, next);
    }
    return flow;
}

Flow AbstractTurn::run(const AbstractState& state, const effect::Try& attempt,
                       const AbstractContext& context) {
    const AbstractView view = view_of(state, context);
    Flow flow;
    std::vector<AbstractAction> actions{{.verb = attempt.verb, .walks = attempt.verb == operators_.walking}};
    for (const Expression& expression : attempt.things) {
        const std::vector<Location> named = view.spelled_out(view.values(expression));
        for (const AbstractAction& partial : std::exchange(actions, {})) {
            for (const Location one : named) {
                if (one.thing()) {
                    (partial.noun ? actions.emplace_back(partial).second
                                  : actions.emplace_back(partial).noun) = one.thing();
                } else {
                    facts_.join(flow.done, state);
                }
            }
        }
    }
    const Values ways = attempt.direction && attempt.verb == operators_.walking
                            ? view.values(*attempt.direction)
                            : Values(no_direction);
    const auto could_be = [&](Value way) { return ways.is_any || std::ranges::count(ways.list, way) != 0; };
    for (AbstractAction& action : actions) {
        if (could_be(no_direction)) {
            merge(flow, perform(state, action));
        }
        for (const Direction direction : all_directions) {
            if (could_be(static_cast<Value>(direction))) {
                action.direction = direction;
                merge(flow, perform(state, action));
            }
        }
    }
    return flow;
}

Flow AbstractTurn::run(const AbstractState& state, const effect::Call& call, const AbstractContext& context) {
    could_win_ = could_win_ || depth_ == deepest_action || !budget_.tick();
    if (could_win_) {
        return {};
    }
    const Procedure& procedure = world_.procedures[call.procedure];
    AbstractState inside = state;
    for (std::size_t index = 0; index < call.arguments.size(); ++index) {
        facts_.set(inside, Fact::variable(procedure.parameters[index].second),
                   view_of(state, context).values(call.arguments[index]));
    }
    ++depth_;
    Flow flow = run_effects(inside, procedure.effects, context);
    --depth_;
    for (const auto& [name, parameter] : procedure.parameters) {
        const Values outside = facts_.get(state, Fact::variable(parameter));
        for (States* states : {&flow.done, &flow.refused}) {
            for (AbstractState& one : *states) {
                facts_.set(one, Fact::variable(parameter), outside);
            }
        }
    }
    return flow;
}

Flow AbstractTurn::run(const AbstractState& state, const effect::Choose& choose,
                       const AbstractContext& context) {
    Flow flow;
    for (const effect::Branch& branch : choose.branches) {
        const Maybe taken =
            branch.condition ? view_of(state, context).holds(*branch.condition) : surely(true);
        if (taken.can_hold) {
            merge(flow, run_effects(state, branch.effects, context));
        }
        if (!taken.can_fail) {
            return flow;
        }
    }
    facts_.join(flow.done, state);
    return flow;
}

Flow AbstractTurn::run(const AbstractState& state, const effect::ForEach& loop,
                       const AbstractContext& context) {
    const AbstractView view = view_of(state, context);
    const auto body = [&](const AbstractState& before, ThingId thing) {
        return run_effects(before, loop.effects, {context.action, thing, context.origin});
    };
    Flow flow{{state}};
    // Those whose order or number is not known.
    Things unordered;
    if (loop.what.op != Op::definition) {
        std::ranges::transform(view.spelled_out(view.values(loop.what)), std::back_inserter(unordered),
                               &Location::thing);
    }
    for (const ThingId thing :
         loop.what.op == Op::definition ? view.copies(loop.what.id<DefinitionId>()) : Things()) {
        const Maybe is_there = view.is_within(Location(thing), loop.where);
        if (facts_.is_summary(thing)) {
            unordered.push_back(thing);
        } else if (is_there.can_hold) {
            const States passed_over = is_there.can_fail ? flow.done : States();
            go_on(flow, [&](const AbstractState& before) { return body(before, thing); });
            facts_.join(flow.done, passed_over);
        }
    }
    std::erase_if(unordered, [&](ThingId thing) {
        return !thing || !view.is_within(Location(thing), loop.where).can_hold;
    });
    repeat(flow, [&](const AbstractState& before) {
        Flow more;
        for (const ThingId thing : unordered) {
            merge(more, body(before, thing));
        }
        return more;
    });
    return flow;
}

Flow AbstractTurn::relocate(const AbstractState& state, const Values& subjects, const Values& to,
                            const AbstractContext& context) {
    const AbstractView view = view_of(state, context);
    Flow flow;
    for (const Location subject : view.spelled_out(subjects)) {
        if (subject != Location::hero()) {
            AbstractState next = state;
            if (subject.thing()) {
                move(next, subject.thing(), to);
            }
            facts_.join(flow.done, next);
            continue;
        }
        const bool is_to_a_thing = to.is_any || std::ranges::any_of(to.list, [](Value one) {
                                       return bool(Location::unpack(one).thing());
                                   });
        for (const Location place : view.spelled_out(is_to_a_thing ? Values(somewhere) : to)) {
            if (place == state.here || place == Location::hero()) {
                facts_.join(flow.done, state);
            }
            if (place.is_cell() || (place.is_room() && place != state.here)) {
                merge(flow, arrive(state, place));
            }
        }
    }
    return flow;
}

void AbstractTurn::create(AbstractState& state, DefinitionId definition, const Values& where) {
    const View view = facts_.view();
    const ThingId summary = *std::ranges::find_if(facts_.things(), [&](ThingId thing) {
        return facts_.is_summary(thing) && view.definition_id(thing) == definition;
    });
    move(state, summary, where);
    for (const DefinitionId inner : world_.definitions[definition].contents) {
        create(state, inner, Values(Location(summary)));
    }
}

void AbstractTurn::move(AbstractState& state, ThingId thing, const Values& to) {
    facts_.set(state, Fact::location(thing), to);
    const bool could_be_to_hero = to.is_any || std::ranges::count(to.list, Location::hero().pack()) != 0;
    if (!could_be_to_hero) {
        facts_.set(state, Fact::property(thing, property::worn), Values(Value{0}));
    } else if (to.is_any || to.list.size() > 1) {
        facts_.add(state, Fact::property(thing, property::worn), Values(Value{0}));
    }
}

} // namespace frupal::abstract
