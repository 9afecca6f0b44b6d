// The part of AbstractTurn that lists a turn's actions, and plays the verbs' operators by their forms.
#include "analysis/abstract_turn.hpp"

#include <algorithm>

namespace frupal::abstract {

States AbstractTurn::successors(const AbstractState& state, std::vector<bool>& at_hand) {
    const AbstractView view = view_of(state);
    look_for_goal(state);
    const bool could_be_lit = view.is_lit().can_hold;
    Things seen;
    Things touched;
    for (const ThingId thing : facts_.things()) {
        if (view.could_be_at_hand(thing, false, could_be_lit)) {
            seen.push_back(thing);
            if (view.could_be_at_hand(thing, true, could_be_lit)) {
                touched.push_back(thing);
            }
            if (thing.index() < at_hand.size()) {
                at_hand[thing.index()] = true;
            }
        }
    }
    // An action that does nothing still lets a turn pass.
    Flow timed{{state}};
    States untimed;
    std::vector<AbstractAction> actions;
    for (const Operator& op : operators_.verbs) {
        actions.clear();
        list_actions(state, op.verb, op.mechanic->range == Range::touch ? touched : seen, actions);
        for (const AbstractAction& action : actions) {
            Flow flow = perform(state, action);
            facts_.join(flow.done, flow.refused);
            facts_.join(timed.done, flow.done);
            if (verbs_[op.verb].could_be_free) {
                facts_.join(untimed, flow.done);
            }
        }
    }
    facts_.join(untimed, run_rules(std::move(timed), {Trigger::each_turn}).done);
    return untimed;
}

void AbstractTurn::list_actions(const AbstractState& state, VerbId verb, const Things& at_hand,
                                std::vector<AbstractAction>& actions) const {
    const Operator& op = operators_.verbs[verb];
    const VerbRole& role = verbs_[verb];
    if ((op.effects.empty() && role.rules.empty()) || (world_.verbs[verb].removed && !role.is_implied)) {
        return;
    }
    const auto add = [&](ThingId noun, ThingId second) {
        const bool walks = verb == operators_.walking;
        actions.push_back({verb, noun, second, std::nullopt, walks});
        for (const Direction direction :
             walks ? std::span<const Direction>(all_directions) : std::span<const Direction>()) {
            actions.push_back({verb, noun, second, direction, walks});
        }
    };
    const auto add_with_seconds = [&](ThingId noun) {
        if (!could_count(state, verb, noun)) {
            return;
        }
        add(noun, {});
        for (const ThingId second : role.has_second ? std::span(at_hand) : std::span<const ThingId>()) {
            const auto has_rule = [&](VerbId inner) {
                return passes_second_to(op, operators_.verbs[inner]) && has_rule_for(inner, noun, second);
            };
            if (has_rule_for(verb, noun, second) || std::ranges::any_of(op.implies, has_rule) ||
                (noun && op.mechanic->accepts != nullptr &&
                 op.mechanic->accepts(facts_.view(), noun, second))) {
                add(noun, second);
            }
        }
    };
    add_with_seconds({});
    std::ranges::for_each(role.has_noun ? std::span(at_hand) : std::span<const ThingId>(), add_with_seconds);
}

bool AbstractTurn::is_ready(const AbstractState& state, const Operator& op, ThingId noun) const {
    if (!noun) {
        return !op.mechanic->takes_noun;
    }
    return op.applies_to(facts_.view().definition(noun)) &&
           std::ranges::all_of(op.mechanic->needs, [&](const Need& need) {
               return need.by || view_of(state).holds(need.atom, noun).can_hold;
           });
}

bool AbstractTurn::could_count(const AbstractState& state, VerbId verb, ThingId noun) const {
    const Operator& op = operators_.verbs[verb];
    return has_rule_for(verb, noun) || (!op.effects.empty() && is_ready(state, op, noun));
}

Things AbstractTurn::seconds_to_fill_in(const AbstractState& state, const AbstractAction& action) const {
    const Mechanic& mechanic = *operators_.verbs[action.verb].mechanic;
    Things seconds;
    if (!mechanic.fills_in_second || action.second) {
        return seconds;
    }
    const AbstractView view = view_of(state);
    if (mechanic.accepts == nullptr) {
        for (const Location holder : view.spelled_out(facts_.get(state, Fact::location(action.noun)))) {
            if (holder.thing() && has_rule_for(action.verb, action.noun, holder.thing())) {
                seconds.push_back(holder.thing());
            }
        }
        return seconds;
    }
    // A tool may have been chosen earlier in the turn, and have gone since.
    const bool was_chosen = operators_.is(action.verb, OperatorForm::clearing);
    std::ranges::copy_if(facts_.things(), std::back_inserter(seconds), [&](ThingId thing) {
        return was_chosen ? has_rule_for(action.verb, action.noun, thing) ||
                                mechanic.accepts(facts_.view(), action.noun, thing)
                          : mechanic.accepts(facts_.view(), action.noun, thing) &&
                                view.holds({Trait::carried}, thing).can_hold;
    });
    return seconds;
}

Flow AbstractTurn::behave(const AbstractState& state, const AbstractAction& action) {
    const Operator& op = operators_.verbs[action.verb];
    const Mechanic& mechanic = *op.mechanic;
    Flow flow{{}, {state}};
    if (mechanic_for(world_, action.verb) == nullptr || world_.verbs[action.verb].only_replies ||
        (mechanic.takes_noun && !action.noun) ||
        (action.noun && !op.applies_to(facts_.view().definition(action.noun)))) {
        return flow;
    }
    if (action.walks) {
        merge(flow, action.direction ? walk(state, *action.direction) : Flow());
        return flow;
    }
    if (op.form == OperatorForm::idle) {
        return {{state}, {state}};
    }
    const auto imply = [&](const AbstractState& before) { return imply_one(before, action); };
    if (mechanic.redirect != nullptr) {
        merge(flow, imply(state));
        facts_.join(flow.refused, flow.done);
        // The action that it comes to may be one that changes nothing.
        facts_.join(flow.done, state);
    }
    if (mechanic.run != nullptr && is_ready(state, op, action.noun)) {
        Flow ready{{state}};
        repeat(ready, imply);
        facts_.join(ready.refused, ready.done);
        go_on(ready, [&](const AbstractState& before) { return take_effect(before, action); });
        merge(flow, ready);
    }
    return flow;
}

Flow AbstractTurn::imply_one(const AbstractState& state, const AbstractAction& outer) {
    const Operator& op = operators_.verbs[outer.verb];
    Things named{ThingId(), outer.noun, outer.second};
    // A synonym may find the thing that its noun is a key or a tool for.
    for (const ThingId thing :
         op.form == OperatorForm::synonym && outer.noun && !outer.second ? facts_.things() : Things()) {
        const auto fits = [&](VerbId verb) {
            const Operator& inner = operators_.verbs[verb];
            return inner.form != OperatorForm::release && inner.mechanic->accepts != nullptr &&
                   inner.mechanic->accepts(facts_.view(), thing, outer.noun);
        };
        if (std::ranges::any_of(op.performs, fits) && view_of(state).could_be_at_hand(thing, false, true)) {
            named.push_back(thing);
        }
    }
    std::ranges::sort(named);
    named.erase(std::unique(named.begin(), named.end()), named.end());
    Flow flow;
    for (const VerbId verb : verbs_[outer.verb].implied) {
        if (verb == operators_.walking) {
            merge(flow, op.form == OperatorForm::synonym ? walk_any_way(state) : Flow());
            continue;
        }
        for (const ThingId noun : named) {
            const bool could_redirect =
                op.form == OperatorForm::toggle && operators_.verbs[verb].mechanic->redirect != nullptr;
            if (!noun || !(could_redirect || could_count(state, verb, noun))) {
                continue;
            }
            const auto is_needless = [&](const Need& need) {
                return need.by == verb && noun == outer.noun &&
                       !view_of(state).holds(need.atom, noun).can_fail;
            };
            if (op.form == OperatorForm::toggle && std::ranges::any_of(op.mechanic->needs, is_needless)) {
                continue;
            }
            // A toggle needs only toggles on its own noun, and its second in hand.
            if (op.form == OperatorForm::toggle && noun != outer.noun &&
                !operators_.is(verb, OperatorForm::acquisition)) {
                continue;
            }
            for (const ThingId second : named) {
                const auto accepts = operators_.verbs[verb].mechanic->accepts;
                if (!second || has_rule_for(verb, noun, second) ||
                    (accepts != nullptr && accepts(facts_.view(), noun, second))) {
                    merge(flow, perform(state, {verb, noun, second}));
                }
            }
        }
    }
    return flow;
}

bool AbstractTurn::has_room(const AbstractState& state, ThingId thing) const {
    const View view = facts_.view();
    const auto takes_room = [&](ThingId other) {
        return !view.definition(other).keep && !view_of(state).holds({Trait::held}, other).can_fail;
    };
    return !world_.hero.capacity || view.definition(thing).keep ||
           std::ranges::count_if(facts_.things(), takes_room) < *world_.hero.capacity;
}

Flow AbstractTurn::take_effect(AbstractState state, const AbstractAction& action) {
    const Operator& op = operators_.verbs[action.verb];
    const Mechanic& mechanic = *op.mechanic;
    const Definition& noun = facts_.view().definition(action.noun);
    const auto is_met = [&](const Need& need) {
        // An implied action's rules may move a held thing on, into something that is carried.
        const Atom atom = need.atom == Atom{Trait::held} ? Atom{Trait::carried} : need.atom;
        return !need.by || view_of(state).holds(atom, action.noun).can_hold;
    };
    if (!std::ranges::all_of(mechanic.needs, is_met) ||
        (mechanic.requires_second &&
         (!action.second || !mechanic.accepts(facts_.view(), action.noun, action.second)))) {
        return {};
    }
    if (op.form == OperatorForm::toggle) {
        facts_.set(state, Fact::property(action.noun, op.effects.front().property),
                   Values(Value{op.result().value ? 1 : 0}));
    } else if (op.form == OperatorForm::release) {
        if (noun.keep) {
            return {};
        }
        const bool is_exact = exact_drops_ && facts_.is_black(Fact::location(action.noun));
        move(state, action.noun,
             Values(mechanic.requires_second ? Location(action.second)
                    : is_exact               ? state.here
                                             : somewhere));
    } else if (op.form == OperatorForm::meal ||
               (op.form == OperatorForm::acquisition && noun.kind == Kind::treasure)) {
        could_win_ = could_win_ || (noun.win && op.has(EffectSort::collect));
        move(state, action.noun, Values(Location::nowhere()));
    } else if (op.form == OperatorForm::acquisition) {
        if (!has_room(state, action.noun)) {
            return {};
        }
        facts_.set(state, Fact::property(action.noun, property::worn), Values(Value{0}));
        move(state, action.noun, Values(Location::hero()));
    } else {
        allow_effects(state, action);
    }
    return {{state}};
}

void AbstractTurn::allow_effects(AbstractState& state, const AbstractAction& action) {
    const AbstractState before = state;
    const auto allow_move = [&](ThingId thing, const Values& to) {
        facts_.add(state, Fact::location(thing), to);
        facts_.add(state, Fact::property(thing, property::worn), Values(Value{0}));
    };
    for (const OperatorEffect& effect : operators_.verbs[action.verb].effects) {
        const ThingId target = effect.target == EffectTarget::second ? action.second : action.noun;
        if (effect.target == EffectTarget::contents_of_noun) {
            // They are left where the noun was.
            Values to = facts_.get(before, Fact::location(action.noun));
            std::ranges::replace(to.list, Location::spread().pack(), somewhere.pack());
            to.add(somewhere.pack());
            to.add(Location::nowhere().pack());
            for (const ThingId thing : facts_.things()) {
                if (view_of(before).is_inside(thing, Location(action.noun)).can_hold) {
                    allow_move(thing, to);
                }
            }
        } else if (effect.moves() && target) {
            allow_move(target,
                       Values(effect.sort == EffectSort::move ? Location::hero() : Location::nowhere()));
            could_win_ =
                could_win_ || (effect.sort == EffectSort::collect && facts_.view().definition(target).win);
        }
    }
}

Flow AbstractTurn::walk_any_way(const AbstractState& state) {
    Flow flow;
    for (const Direction direction : all_directions) {
        merge(flow, perform(state, {.verb = operators_.walking, .direction = direction, .walks = true}));
    }
    return flow;
}

Flow AbstractTurn::make_way(const AbstractState& state, ThingId door, Location map) {
    const View view = facts_.view();
    const auto deal_with_one = [&](const AbstractState& before) {
        Flow flow;
        for (const ThingId thing : map.is_cell() ? facts_.things() : Things{door}) {
            const bool is_door = view.is(thing, Kind::door);
            if (thing != door && (!(is_door || view.is(thing, Kind::obstacle)) ||
                                  !view_of(before).is_at(thing, Values(map)).can_hold)) {
                continue;
            }
            for (const VerbId verb : operators_.verbs[operators_.walking].implies) {
                if (operators_.is(verb, OperatorForm::clearing) != is_door) {
                    const AbstractAction action{verb, thing};
                    merge(flow, perform_as_given(before, action));
                    for (const ThingId second : seconds_to_fill_in(before, action)) {
                        merge(flow, perform_as_given(before, {verb, thing, second}));
                    }
                }
            }
        }
        return flow;
    };
    Flow flow{{state}};
    if (door || map.is_cell()) {
        repeat(flow, deal_with_one);
        facts_.join(flow.refused, flow.done);
    }
    return flow;
}

Flow AbstractTurn::take_exit(const AbstractState& state, const Exit& exit) {
    if (!exit.to.is_place() || (exit.condition && !view_of(state).holds(*exit.condition).can_hold)) {
        return {};
    }
    const auto is_passable = [&](const AbstractState& now) {
        const AbstractView view = view_of(now);
        return exit.door ? either(view.has(exit.door, property::open),
                                  view.is_at(exit.door, Values(Location::nowhere())))
                         : surely(true);
    };
    Flow flow = is_passable(state).can_fail ? make_way(state, exit.door, {}) : Flow{{state}};
    go_on(flow, [&](const AbstractState& now) {
        return is_passable(now).can_hold ? make_way(now, {}, merged(exit.to)) : Flow();
    });
    go_on(flow, [&](const AbstractState& now) {
        // A rule on a door may have sent the hero elsewhere.
        Flow result = now.here == state.here ? arrive(now, merged(exit.to)) : Flow();
        if (now.here != state.here || now.here.is_cell()) {
            facts_.join(result.done, now);
        }
        return result;
    });
    return flow;
}

Flow AbstractTurn::walk(const AbstractState& state, Direction direction) {
    if (state.here.is_room()) {
        const Exit* exit = world_.rooms[state.here.room()].exit(direction);
        return exit != nullptr ? take_exit(state, *exit) : Flow();
    }
    const auto or_not = [&](Flow& flow, const auto& step) {
        Flow more{flow.done};
        go_on(more, [&](const AbstractState& now) { return now.here == state.here ? step(now) : Flow(); });
        merge(flow, more);
    };
    Flow flow = make_way(state, {}, state.here);
    or_not(flow, [&](const AbstractState& now) { return arrive(now, now.here); });
    or_not(flow, [&](const AbstractState& now) {
        Flow through;
        for (const auto& [cell, exit] : world_.maps[now.here.map()].exits) {
            merge(through, take_exit(now, exit));
        }
        // The step has succeeded even if its exit is shut.
        facts_.join(through.done, through.refused);
        return through;
    });
    return flow;
}

Flow AbstractTurn::arrive(AbstractState state, Location place) {
    could_win_ = could_win_ || depth_ == deepest_action || !budget_.tick();
    if (could_win_) {
        return {};
    }
    const Location from = std::exchange(state.here, place);
    if (keeps_previous_) {
        facts_.set(state, Fact::core(Fact::Core::previous), Values(from));
    }
    if (keeps_visits_ && place.is_room()) {
        facts_.set(state, Fact::visited(place.room()), Values(1));
    }
    for (const ThingId thing : facts_.things()) {
        const Definition& definition = facts_.view().definition(thing);
        if (definition.kind == Kind::treasure && view_of(state).is_at(thing, Values(place)).can_hold &&
            view_of(state).is_lit().can_hold) {
            could_win_ = could_win_ || definition.win;
            facts_.add(state, Fact::location(thing), Values(Location::nowhere()));
            facts_.add(state, Fact::property(thing, property::worn), Values(Value{0}));
        }
    }
    ++depth_;
    Flow flow = run_rules({{state}}, {.trigger = Trigger::arrive, .from = from, .to = place});
    --depth_;
    return flow;
}

} // namespace frupal::abstract
