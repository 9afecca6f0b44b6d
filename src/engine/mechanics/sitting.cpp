// Getting in or on a thing, and off it again.
#include "engine/mechanics/steps.hpp"
#include "engine/state/ways.hpp"

namespace frupal {
namespace {

bool is_shut_box(View view, ThingId thing) {
    return view.is(thing, Kind::container) && !view.has(thing, property::open);
}

Outcome open_lid(Turn& turn, const Action& outer, ThingId seat) {
    const Outcome outcome = is_shut_box(turn.view(), seat) ? open_first(turn, outer, seat) : Outcome::done;
    return outcome == Outcome::done && is_shut_box(turn.view(), seat) ? Outcome::refused : outcome;
}

/// One seat at a time, each with its own rules. It refuses if a rule leaves the hero sitting.
template <class Test>
Outcome get_off_until(Turn& turn, const Action& outer, Test may_stay) {
    const View view = turn.view();
    while (const ThingId seat = may_stay() ? ThingId() : view.hero_holder()) {
        turn.count_effect();
        const Outcome outcome = perform_implied(turn, outer, verb::named("get_off"), seat);
        if (outcome != Outcome::done || view.holds_hero(seat)) {
            return outcome == Outcome::done ? Outcome::refused : outcome;
        }
    }
    return Outcome::done;
}

Outcome get_aboard(Turn& turn, const Action& action) {
    const View view = turn.view();
    const ThingId seat = action.noun;
    if (view.hero_holder() == seat) {
        return turn.refuse({"already_inside"_msg, seat});
    }
    const auto holds_the_seat = [&] {
        return view.hero_holder() == seat || view.is_inside(seat, Location(view.hero_holder()));
    };
    Outcome outcome = check_bought(turn, seat);
    if (outcome == Outcome::done && view.carried(seat)) {
        outcome = perform_implied(turn, action, verb::named("drop"), seat);
    }
    outcome = outcome == Outcome::done ? get_off_until(turn, action, holds_the_seat) : outcome;
    outcome = outcome == Outcome::done ? open_lid(turn, action, seat) : outcome;
    if (outcome != Outcome::done) {
        return outcome;
    }
    const Location place = view.place_of(seat);
    if (view.carried(seat) || !place.is_place()) {
        return Outcome::refused; // A rule has stepped in, and said why.
    }
    // A solid seat is in the next cell, and that step is paid for like any other.
    if (place != view.here() && place.is_cell() && !view.terrain(place).blocks &&
        turn.pay(view.terrain(place).cost) == Outcome::halted) {
        return Outcome::halted;
    }
    turn.succeed({view.is(seat, Kind::container) ? "got_in"_msg : "got_on"_msg, seat});
    if (place != view.here()) {
        return arrive(turn, place, &action, direction_to(view, seat), seat);
    }
    turn.hold_hero_in(seat);
    return Outcome::done;
}

Outcome get_off(Turn& turn, const Action& action) {
    const View view = turn.view();
    const ThingId seat = action.noun;
    if (!seat || !view.holds_hero(seat)) {
        return turn.refuse({seat ? "not_on_that"_msg : "not_on_anything"_msg, seat});
    }
    ThingId outer = view.location(seat).thing();
    while (outer && !view.definition(outer).enterable) {
        outer = view.location(outer).thing();
    }
    if (!outer && view.here().is_cell() && view.terrain(view.here()).blocks) {
        return turn.refuse({"nowhere_to_stand"_msg, seat});
    }
    Outcome outcome = get_off_until(turn, action, [&] { return view.hero_holder() == seat; });
    outcome = outcome == Outcome::done ? open_lid(turn, action, seat) : outcome;
    if (outcome != Outcome::done || view.hero_holder() != seat) {
        return outcome;
    }
    turn.hold_hero_in(outer);
    return turn.succeed({view.is(seat, Kind::container) ? "got_out"_msg : "got_off"_msg, seat});
}

} // namespace

Outcome get_ready_to_walk(Turn& turn, const Action& outer) {
    return get_off_until(turn, outer, [&] { return outer.actor || ride_of(turn.view()); });
}

Mechanic get_aboard_mechanic() {
    return {
        .feature = &Features::seats,
        .is_internal = true,
        .applies = [](const Definition& thing) { return thing.enterable; },
        .implies = {verb::named("drop"), verb::named("get_off"), verb::named("unlock"), verb::named("open")},
        .is_offered = nullptr,
        .run = get_aboard};
}

Mechanic get_off_mechanic() {
    return {.feature = &Features::seats,
            .takes_noun = false,
            .implies = {verb::named("unlock"), verb::named("open")},
            .is_likely = [](View view, ThingId thing) { return view.holds_hero(thing); },
            .is_offered = nullptr,
            .prepare =
                [](Turn& turn, const Action& action) {
                    const ThingId seat = action.noun || action.actor ? ThingId() : turn.view().hero_holder();
                    return action_if(static_cast<bool>(seat), action.verb, seat);
                },
            .run = get_off};
}

} // namespace frupal
