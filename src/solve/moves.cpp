// The part of MoveList that lists what the standard behaviours can do.
#include "solve/moves.hpp"

#include "engine/state/perception.hpp"
#include "engine/state/twin_groups.hpp"
#include "engine/state/ways.hpp"
#include "solve/replay.hpp"

#include <algorithm>

namespace frupal {
namespace {

bool are_twins(View view, ThingId one, ThingId other) {
    // Things that are spread, such as the doors of two exits, each have places of their own.
    return view.definition_id(one) == view.definition_id(other) &&
           view.location(one) == view.location(other) && view.location(one) != Location::spread() &&
           view.has(one, property::owned) == view.has(other, property::owned) && view.identical(one, other) &&
           !view.holds_hero(one) && !view.holds_hero(other);
}

/// Whether the noun meets the preconditions, apart from those that an implied action sees to.
bool is_ready(View view, const Operator& op, ThingId noun) {
    return op.applies_to(view.definition(noun)) &&
           std::ranges::all_of(op.mechanic->needs,
                               [&](const Need& need) { return need.by || holds(view, need.atom, noun); });
}

} // namespace

bool MoveList::stands_for(View view, ThingId older, ThingId thing) const {
    if (!are_twins(view, older, thing)) {
        return false;
    }
    if (!proves() || !relevance_.things[view.definition_id(thing)].watched) {
        return true;
    }
    // Once they have parted, a rule that picks the oldest copy tells them apart, and likewise what is in
    // them.
    Things parts = view.all_contents(Location(thing));
    parts.push_back(thing);
    const auto is_among_them = [&](DefinitionId kind) {
        return std::ranges::any_of(parts, [&](ThingId part) { return view.is_a(part, kind); });
    };
    return !relevance_.remembers_things && std::ranges::none_of(relevance_.picked, is_among_them);
}

Things MoveList::without_twins(View view, const Things& things) const {
    Things kept;
    kept.reserve(things.size());
    TwinGroups groups;
    for (const ThingId thing : things) {
        const auto belongs = [&](std::size_t older) { return stands_for(view, kept[older], thing); };
        if (!groups.find_or_start(view.definition_id(thing), belongs)) {
            kept.push_back(thing);
        }
    }
    return kept;
}

ThingId MoveList::twin_of(View view, ThingId thing) {
    for (const ThingId other : view.contents(view.location(thing))) {
        if (other != thing && are_twins(view, other, thing)) {
            return other;
        }
    }
    return {};
}

Relevance::ThingRole MoveList::role_of(View view, ThingId thing) const {
    Relevance::ThingRole role = relevance_.things[view.definition_id(thing)];
    if (!proves()) {
        return role;
    }
    const Definition& definition = view.definition(thing);
    const ThingId holder = view.location(thing).thing();
    // It fills the hands or a holder, or keeps a holder from being taken or dropped.
    const bool is_in_the_way =
        (world_.hero.capacity && view.carried(thing)) ||
        (holder && (view.definition(holder).capacity || view.for_sale(thing) || definition.keep));
    // A treasure that is carried has to be put down to be collected.
    const bool is_uncollected = view.is(thing, Kind::treasure) && view.carried(thing);
    // Whatever can help can also be lost; and anything can take up room or empty the purse.
    const bool can_harm = breadth_ == Breadth::all &&
                          (role.useful || room_is_limited_ || definition.properties.find(property::price));
    if (is_in_the_way || is_uncollected || can_harm || role.is_ballast || (role.useful && role.is_guarded)) {
        role.useful = role.watched = true;
    }
    return role;
}

void MoveList::add(Action action, std::vector<Action>& actions) const {
    const Verb& verb = world_.verbs[action.verb];
    // With keywords, what follows such a verb is a topic, and never a thing.
    const bool can_be_typed = !action.noun || !verb.only_replies || !world_.vocabulary.keywords;
    if (!verb.removed && can_be_typed) {
        actions.push_back(std::move(action));
    }
}

void MoveList::list(View view, bool steps, std::vector<Action>& actions) const {
    actions.clear();
    if (world_.features.questions) {
        list_answers(view, actions);
        if (must_answer(view)) {
            return;
        }
    }
    const Things at_hand = without_twins(view, things_at_hand(view));
    for (const ThingId thing : at_hand) {
        if (!barrier_around(view, thing)) {
            list_handling(view, thing, at_hand, actions);
        }
    }
    list_going(view, steps, actions);
    list_purposeful(view, at_hand, actions);
    const std::size_t standard = actions.size();
    for (const Shape& shape : shapes_) {
        if (shape.regions.empty() || std::ranges::any_of(shape.regions, [&](const Region& region) {
                return view.is_in(view.here(), region);
            })) {
            list_shape(view, shape, {}, at_hand, actions);
        }
    }
    // A rule often names what the standard behaviours do anyway.
    const auto repeats = std::remove_if(
        actions.begin() + static_cast<std::ptrdiff_t>(standard), actions.end(), [&](const Action& action) {
            return std::ranges::count(std::span(actions).first(standard), action) != 0;
        });
    actions.erase(repeats, actions.end());
    for (const ThingId person : operators_.has_other_actors ? people_to_order(view) : Things()) {
        list_orders(view, person, actions);
    }
    if (relevance_.time_matters) {
        add({operators_.waiting}, actions);
    }
}

void MoveList::list_going(View view, bool steps, std::vector<Action>& actions) const {
    const Location here = view.here();
    if (here.is_room()) {
        for (const auto& [direction, exit] : world_.rooms[here.room()].exits) {
            add(go_action(direction), actions);
        }
        return;
    }
    // Walking into a wall spends stamina, which matters only if less can be better, or harm is being looked
    // for.
    const bool bumps =
        breadth_ == Breadth::all || (proves() && world_.hero.stamina && !relevance_.stamina_is_monotone);
    for (const Direction direction : straight_directions) {
        const Location next = world_.neighbour(here, direction);
        if ((steps && (bumps || step_cost(view, next))) || solid_in(view, next)) {
            add(go_action(direction), actions);
        }
    }
    if (world_.exit_at(here) != nullptr) {
        add(go_action(Direction::in), actions);
    }
}

void MoveList::list_handling(View view, ThingId thing, const Things& at_hand,
                             std::vector<Action>& actions) const {
    const Relevance::ThingRole role = role_of(view, thing);
    const bool releases = is_worth_releasing(view, thing, role);
    if (!releases && !role.useful) {
        return;
    }
    for (const VerbId verb : operators_.handling) {
        const Operator& op = operators_.verbs[verb];
        if (!(op.form == OperatorForm::release ? releases : role.useful) || !is_ready(view, op, thing)) {
            continue;
        }
        if (op.form == OperatorForm::release) {
            list_releasing(view, op, thing, at_hand, actions);
        } else if (op.form == OperatorForm::clearing) {
            list_clearing(view, verb, thing, actions);
        } else if (op.form == OperatorForm::toggle) {
            if (is_worth_toggling(view, op, thing, role)) {
                list_toggling(view, op, thing, at_hand, actions);
            }
        } else if (op.form != OperatorForm::acquisition || !role.best_eaten || role.watched) {
            add({verb, thing}, actions);
        }
    }
}

void MoveList::list_clearing(View view, VerbId verb, ThingId obstacle, std::vector<Action>& actions) const {
    // One in the next cell is cleared by walking into it. That asks for a tool, and so does `clear` in a
    // room.
    const bool is_next_door = direction_to(view, obstacle).has_value();
    const bool asks = is_next_door || view.here().is_room();
    if (!is_next_door) {
        add({verb, obstacle}, actions);
    }
    // Naming a tool saves the turn of taking it, and can choose between identical ones.
    const bool names_others = proves() && (counts_turns() || !relevance_.plain_walking);
    if (asks && !names_others) {
        return;
    }
    // Naming how to clear one also puts it before the others in its cell.
    const bool is_behind_another =
        is_next_door && view.first_in(view.location(obstacle), Kind::obstacle) != obstacle;
    if (is_behind_another) {
        add({.verb = verb, .noun = obstacle, .tools = {{obstacle, ThingId()}}}, actions);
    }
    const Things offered = asks && !is_behind_another ? fitting_tools(view, obstacle) : Things();
    for (const ThingId tool : without_twins(view, things_at_hand(view))) {
        if (tool_fits(view, tool, obstacle) && !barrier_around(view, tool) &&
            std::ranges::count(offered, tool) == 0) {
            add({verb, obstacle, tool}, actions);
        }
    }
}

bool MoveList::is_worth_releasing(View view, ThingId thing, Relevance::ThingRole role) const {
    const std::optional<Value> capacity = world_.hero.capacity;
    const bool makes_room =
        capacity && (proves() ? view.carried(thing) || (role.useful && counts_turns())
                              : view.held(thing) && std::ssize(view.contents(Location::hero())) >= *capacity);
    return (makes_room || (role.watched && breadth_ != Breadth::likely)) &&
           (proves() || view.carried(thing)) && !view.definition(thing).keep &&
           (view.held(thing) || !view.has(thing, property::fixed));
}

void MoveList::list_releasing(View view, const Operator& op, ThingId thing, const Things& at_hand,
                              std::vector<Action>& actions) const {
    if (!op.mechanic->requires_second) {
        add({op.verb, thing}, actions);
    }
    for (const ThingId holder :
         op.mechanic->accepts != nullptr ? std::span(at_hand) : std::span<const ThingId>()) {
        if (op.mechanic->accepts(view, thing, holder) && !barrier_around(view, holder)) {
            if (const ThingId into = holder != thing ? holder : twin_of(view, thing)) {
                add({op.verb, thing, into}, actions);
            }
        }
    }
}

bool MoveList::is_worth_toggling(View view, const Operator& op, ThingId thing,
                                 Relevance::ThingRole role) const {
    if (op.result().trait == Trait::wearing) {
        // Only a rule can care what is worn.
        return role.watched && (proves() || (op.result().value && !view.has(thing, property::worn)));
    }
    if (role.watched && breadth_ != Breadth::likely) {
        return true;
    }
    if (op.mechanic->requires_second) {
        // A carried key is used without being named, which is enough for finding a win.
        return is_favourable(op.result()) && proves();
    }
    // Walking opens a door by itself.
    const bool is_done_by_walking =
        view.is(thing, Kind::door) && operators_.walking &&
        std::ranges::count(operators_.verbs[operators_.walking].performs, op.verb) != 0;
    return is_favourable(op.result()) && (role.watched || !is_done_by_walking);
}

void MoveList::list_toggling(View view, const Operator& op, ThingId thing, const Things& at_hand,
                             std::vector<Action>& actions) const {
    if (!op.mechanic->requires_second) {
        add({op.verb, thing}, actions);
        return;
    }
    for (const ThingId key : view.definition(thing).key ? std::span(at_hand) : std::span<const ThingId>()) {
        if (!op.mechanic->accepts(view, thing, key) || barrier_around(view, key)) {
            continue;
        }
        add({op.verb, thing, key}, actions);
        for (const VerbId outer : operators_.handling) {
            if (proves() && passes_second_to(operators_.verbs[outer], op) &&
                key != carried_key(view, thing)) {
                add({outer, thing, key}, actions);
            }
        }
    }
}

} // namespace frupal
