// The part of MoveList that lists what the standard behaviours can do.
#include "solve/moves.hpp"

#include "engine/perception.hpp"
#include "engine/ways.hpp"

#include <algorithm>

namespace frupal {
namespace {

/// Of identical things in one place, the oldest stands for all.
Things without_twins(View view, const Things& things) {
    Things kept;
    kept.reserve(things.size());
    for (const ThingId thing : things) {
        const auto is_twin = [&](ThingId other) {
            return view.definition_id(other) == view.definition_id(thing) &&
                   view.location(other) == view.location(thing) && view.identical(thing, other);
        };
        if (std::ranges::none_of(kept, is_twin)) {
            kept.push_back(thing);
        }
    }
    return kept;
}

bool is_holder(View view, ThingId thing) {
    return view.is(thing, Kind::container) || view.is(thing, Kind::supporter);
}

} // namespace

Relevance::ThingRole MoveList::role_of(View view, ThingId thing) const {
    Relevance::ThingRole role = relevance_.things[view.definition_id(thing)];
    if (breadth_ == Breadth::all) {
        // Whatever can help can also be lost; and anything can fill the hands or empty the purse.
        role.useful =
            role.useful || world_.hero.capacity || view.definition(thing).properties.find(property::price);
        role.watched = role.useful;
    }
    return role;
}

void MoveList::add(Action action, std::vector<Action>& actions) const {
    if (!world_.verbs[action.verb].removed) {
        actions.push_back(std::move(action));
    }
}

void MoveList::list(View view, bool steps, std::vector<Action>& actions) const {
    actions.clear();
    const Things at_hand = without_twins(view, things_at_hand(view));
    for (const ThingId thing : at_hand) {
        if (!barrier_around(view, thing)) {
            list_handling(view, thing, at_hand, actions);
        }
    }
    list_going(view, steps, actions);
    const std::size_t standard = actions.size();
    for (const Shape& shape : shapes_) {
        if (shape.regions.empty() || std::ranges::any_of(shape.regions, [&](const Region& region) {
                return view.is_in(view.here(), region);
            })) {
            list_shape(view, shape, at_hand, actions);
        }
    }
    // A rule often names what the standard behaviours do anyway.
    const auto repeats = std::remove_if(
        actions.begin() + static_cast<std::ptrdiff_t>(standard), actions.end(), [&](const Action& action) {
            return std::ranges::count(std::span(actions).first(standard), action) != 0;
        });
    actions.erase(repeats, actions.end());
    if (relevance_.time_matters) {
        add({verb::named("wait")}, actions);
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
        if (steps && (bumps || step_cost(view, world_.neighbour(here, direction)))) {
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
    const Definition& definition = view.definition(thing);
    const bool held = view.held(thing);
    if (view.carried(thing) || proves()) {
        list_parting(view, thing, at_hand, actions);
    }
    if (!role.useful) {
        return;
    }
    if (view.for_sale(thing)) {
        add({verb::named("buy"), thing}, actions);
    } else if (definition.kind == Kind::food) {
        add({verb::named("eat"), thing}, actions);
    }
    const bool is_free = !view.for_sale(thing) || view.get(thing, property::price) <= 0;
    // With no limit on stamina, food is never better carried than eaten.
    const bool worth_carrying =
        definition.kind != Kind::food || role.watched || !relevance_.stamina_is_monotone;
    if (!held && is_free && worth_carrying && !view.has(thing, property::fixed)) {
        add({verb::named("take"), thing}, actions);
    }
    if (definition.wearable && role.watched && (proves() || !view.has(thing, property::worn))) {
        add({held && view.has(thing, property::worn) ? verb::named("remove") : verb::named("wear"), thing},
            actions);
    }
    if (definition.kind == Kind::obstacle) {
        if (view.here().is_room()) {
            add({verb::named("clear"), thing}, actions);
        }
        for (const ThingId tool : proves() && relevance_.time_matters ? at_hand : Things()) {
            if (!view.carried(tool) && tool_fits(view, tool, thing) && !barrier_around(view, tool)) {
                add({verb::named("clear"), thing, tool}, actions);
            }
        }
    }
    list_fitting(view, thing, at_hand, actions);
}

void MoveList::list_parting(View view, ThingId thing, const Things& at_hand,
                            std::vector<Action>& actions) const {
    const bool watched = role_of(view, thing).watched;
    const std::optional<Value> capacity = world_.hero.capacity;
    const bool hands_full = capacity && std::ssize(view.contents(Location::hero())) >= *capacity;
    const bool makes_room = capacity && view.held(thing) && (proves() || hands_full);
    if ((!makes_room && (!watched || breadth_ == Breadth::likely)) || view.definition(thing).keep ||
        view.has(thing, property::fixed)) {
        return;
    }
    if (view.carried(thing)) {
        add({verb::named("drop"), thing}, actions);
    }
    for (const ThingId holder : at_hand) {
        if (holder != thing && is_holder(view, holder) && !barrier_around(view, holder)) {
            add({verb::named("put"), thing, holder}, actions);
        }
    }
}

void MoveList::list_fitting(View view, ThingId thing, const Things& at_hand,
                            std::vector<Action>& actions) const {
    const Definition& definition = view.definition(thing);
    const bool both_ways = role_of(view, thing).watched && breadth_ != Breadth::likely;
    if (definition.kind == Kind::device && (both_ways || !view.has(thing, property::switched_on))) {
        add({view.has(thing, property::switched_on) ? verb::named("switch_off") : verb::named("switch_on"),
             thing},
            actions);
    }
    const bool open = view.has(thing, property::open);
    // Walking opens a door by itself.
    if (definition.openable &&
        (both_ways || (!open && (definition.kind != Kind::door || role_of(view, thing).watched)))) {
        add({open ? verb::named("close") : verb::named("open"), thing}, actions);
    }
    const bool locked = view.has(thing, property::locked);
    for (const ThingId key : definition.key && (both_ways || (proves() && locked)) ? at_hand : Things()) {
        if (view.is_a(key, definition.key) && !barrier_around(view, key)) {
            add({locked ? verb::named("unlock") : verb::named("lock"), thing, key}, actions);
            if (locked && proves() && !view.carried(key)) {
                add({verb::named("open"), thing, key}, actions);
            }
        }
    }
}

} // namespace frupal
