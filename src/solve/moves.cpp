// The part of MoveList that lists what the standard behaviours can do.
#include "solve/moves.hpp"

#include "engine/state/perception.hpp"
#include "engine/state/twin_groups.hpp"
#include "engine/state/ways.hpp"

#include <algorithm>

namespace frupal {
namespace {

bool are_twins(View view, ThingId one, ThingId other) {
    // Things that are spread, such as the doors of two exits, each have places of their own.
    return view.definition_id(one) == view.definition_id(other) &&
           view.location(one) == view.location(other) && view.location(one) != Location::spread() &&
           view.has(one, property::owned) == view.has(other, property::owned) && view.identical(one, other);
}

bool is_holder(View view, ThingId thing) {
    return view.is(thing, Kind::container) || view.is(thing, Kind::supporter);
}

} // namespace

bool MoveList::stands_for(View view, ThingId older, ThingId thing) const {
    if (!are_twins(view, older, thing)) {
        return false;
    }
    if (!proves() || !relevance_.things[view.definition_id(thing)].watched) {
        return true;
    }
    // A rule that picks the oldest copy tells them apart if another comes between them in age.
    const auto has_one_between = [&](DefinitionId kind) {
        return view.is_a(thing, kind) && std::ranges::any_of(view.copies(kind), [&](ThingId other) {
                   return older < other && other < thing && !are_twins(view, other, thing);
               });
    };
    return !relevance_.remembers_things && std::ranges::none_of(relevance_.picked, has_one_between);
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
    if (!held && is_free && (role.watched || !role.best_eaten) && !view.has(thing, property::fixed)) {
        add({verb::named("take"), thing}, actions);
    }
    if (definition.wearable && role.watched && (proves() || !view.has(thing, property::worn))) {
        add({held && view.has(thing, property::worn) ? verb::named("remove") : verb::named("wear"), thing},
            actions);
    }
    if (definition.kind == Kind::obstacle) {
        list_clearing(view, thing, actions);
    }
    list_fitting(view, thing, at_hand, actions);
}

void MoveList::list_clearing(View view, ThingId obstacle, std::vector<Action>& actions) const {
    // One in the next cell is cleared by walking into it. That asks for a tool, and so does `clear` in a
    // room.
    const bool is_next_door = direction_to(view, obstacle).has_value();
    const bool asks = is_next_door || view.here().is_room();
    if (!is_next_door) {
        add({verb::named("clear"), obstacle}, actions);
    }
    // Naming a tool saves the turn of taking it, and can choose between identical ones.
    const bool names_others = proves() && (counts_turns() || !relevance_.plain_walking);
    if (asks && !names_others) {
        return;
    }
    // Naming how to clear one also puts it before the others in its cell.
    const bool jumps_the_queue =
        is_next_door && view.first_in(view.location(obstacle), Kind::obstacle) != obstacle;
    if (jumps_the_queue) {
        add({.verb = verb::named("clear"), .noun = obstacle, .tools = {{obstacle, ThingId()}}}, actions);
    }
    const Things offered = asks && !jumps_the_queue ? fitting_tools(view, obstacle) : Things();
    for (const ThingId tool : without_twins(view, things_at_hand(view))) {
        if (tool_fits(view, tool, obstacle) && !barrier_around(view, tool) &&
            std::ranges::count(offered, tool) == 0) {
            add({verb::named("clear"), obstacle, tool}, actions);
        }
    }
}

void MoveList::list_parting(View view, ThingId thing, const Things& at_hand,
                            std::vector<Action>& actions) const {
    const Relevance::ThingRole role = role_of(view, thing);
    const std::optional<Value> capacity = world_.hero.capacity;
    const bool held = view.held(thing);
    const bool makes_room =
        capacity && (proves() ? view.carried(thing) || (role.useful && counts_turns())
                              : held && std::ssize(view.contents(Location::hero())) >= *capacity);
    if ((!makes_room && (!role.watched || breadth_ == Breadth::likely)) || view.definition(thing).keep ||
        (!held && view.has(thing, property::fixed))) {
        return;
    }
    if (view.carried(thing)) {
        add({verb::named("drop"), thing}, actions);
    }
    for (const ThingId holder : at_hand) {
        if (is_holder(view, holder) && !barrier_around(view, holder)) {
            if (const ThingId into = holder != thing ? holder : twin_of(view, thing)) {
                add({verb::named("put"), thing, into}, actions);
            }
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
            if (locked && proves() && key != carried_key(view, thing)) {
                add({verb::named("open"), thing, key}, actions);
            }
        }
    }
}

} // namespace frupal
