// Taking, dropping and putting.
#include "engine/mechanics/steps.hpp"
#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"

#include <algorithm>
#include <utility>

namespace frupal {
namespace {

bool has_room_for(View view, Location holder, std::optional<Value> capacity, ThingId thing) {
    const auto takes_room = [view](ThingId one) { return !view.definition(one).keep; };
    return !capacity || !takes_room(thing) || std::cmp_less(view.most_in(holder), *capacity) ||
           std::ranges::count_if(holder.thing() ? loose_contents(view, holder.thing())
                                                : view.contents(holder),
                                 takes_room) < *capacity;
}

/// Refuses unless the actor may let go of the noun, taking it off first if it is worn.
Outcome let_go(Turn& turn, const Action& action) {
    const View view = turn.view();
    const ThingId thing = action.noun;
    Things parting = view.all_contents(Location(thing));
    parting.insert(parting.begin(), thing);
    for (const ThingId part : parting) {
        if (view.definition(part).keep) {
            return turn.refuse({"must_keep"_msg, part});
        }
    }
    if (view.has(thing, property::worn)) {
        if (const Outcome outcome = perform_implied(turn, action, verb::named("remove"), thing);
            outcome != Outcome::done) {
            return outcome;
        }
        // A rule may have left it on, or taken it away.
        if (view.has(thing, property::worn) || !view.is_inside(thing, hands_of(action.actor))) {
            return Outcome::refused;
        }
    }
    turn.own(thing);
    return Outcome::done;
}

/// Refuses if the thing, or anything in it, has yet to be paid for.
Outcome check_paid(Turn& turn, ThingId thing) {
    if (check_bought(turn, thing) == Outcome::refused) {
        return Outcome::refused;
    }
    for (const ThingId inner : turn.view().contents(Location(thing))) {
        if (check_paid(turn, inner) == Outcome::refused) {
            return Outcome::refused;
        }
    }
    return Outcome::done;
}

Outcome take_thing(Turn& turn, const Action& action) {
    const View view = turn.view();
    const ThingId thing = action.noun;
    const ThingId holder = view.location(thing).thing();
    if (holder && view.position(thing) == Position::part) {
        return turn.refuse({"is_a_part"_msg, thing, holder});
    }
    if (view.holds_hero(thing)) {
        return turn.refuse({"holds_you"_msg, thing});
    }
    if (check_unowned(turn, action) == Outcome::refused) {
        return Outcome::refused;
    }
    if (view.has(thing, property::fixed)) {
        uncover(turn, action);
        return turn.refuse({view.is(thing, Kind::person) ? "cannot_take_person"_msg : "is_fixed"_msg, thing});
    }
    if (check_paid(turn, thing) == Outcome::refused) {
        return Outcome::refused;
    }
    if (view.is(thing, Kind::treasure) && !action.actor) {
        uncover(turn, action);
        return collect(turn, thing);
    }
    if (check_capacity(turn, thing, action.actor) == Outcome::refused) {
        return Outcome::refused;
    }
    uncover(turn, action);
    turn.set(thing, property::worn, false); // Whoever wore it, the actor does not yet.
    turn.move(thing, hands_of(action.actor));
    return turn.succeed({"taken"_msg, thing});
}

Outcome drop_thing(Turn& turn, const Action& action) {
    const View view = turn.view();
    const bool may_be_stuck = view.for_sale(action.noun) || view.has(action.noun, property::fixed);
    Outcome outcome = may_be_stuck ? take_first(turn, action, action.noun) : Outcome::done;
    if (outcome == Outcome::done) {
        outcome = let_go(turn, action);
    }
    if (outcome != Outcome::done) {
        return outcome;
    }
    const ThingId seat = action.actor ? ThingId() : view.hero_holder();
    const bool stays_aboard =
        view.is(seat, Kind::container) || (view.is(seat, Kind::supporter) && ride_of(view));
    turn.move(action.noun, stays_aboard ? Location(seat) : view.place_of(action.actor));
    return turn.succeed({"dropped"_msg, action.noun});
}

/// What putting a thing in a lock comes to; none if it is not that. Anything put in a door is being tried as
/// a key, but in a locked box only its own key is. On a map, a locked door is an obstacle and its key a tool.
VerbId verb_for_a_lock(View view, ThingId thing, ThingId holder) {
    if (view.is(holder, Kind::obstacle)) {
        return tool_fits(view, thing, holder) ? verb::named("clear") : VerbId();
    }
    const DefinitionId key = holder ? view.definition(holder).key : DefinitionId();
    const bool is_for_the_lock =
        key && (view.is(holder, Kind::door) || (view.has(holder, property::locked) &&
                                                !view.has(holder, property::open) && view.is_a(thing, key)));
    return is_for_the_lock ? verb::named("unlock") : VerbId();
}

std::optional<Outcome> put_in_a_lock(Turn& turn, const Action& action) {
    const VerbId meant = verb_for_a_lock(turn.view(), action.noun, action.second);
    if (!meant || turn.world().verbs[meant].removed) {
        return std::nullopt;
    }
    return perform_implied(turn, action, meant, action.second, action.noun);
}

bool can_hold(View view, ThingId /*thing*/, ThingId holder) {
    return view.is(holder, Kind::container) || view.is(holder, Kind::supporter);
}

Outcome put_thing(Turn& turn, const Action& action) {
    const View view = turn.view();
    const ThingId thing = action.noun;
    const ThingId holder = action.second;
    const bool on_top = view.is(holder, Kind::supporter);
    if (!can_hold(view, thing, holder)) {
        return turn.refuse({holder ? "not_a_holder"_msg : "nothing_happens"_msg, thing, holder});
    }
    if (thing == holder || view.is_inside(holder, Location(thing))) {
        return turn.refuse({"into_itself"_msg, thing, holder});
    }
    if (view.location(thing) == Location(holder)) {
        return turn.refuse({"already_there"_msg, thing, holder});
    }
    if (!on_top && !view.has(holder, property::open) && (action.actor || !view.holds_hero(holder))) {
        return turn.refuse({"is_closed"_msg, holder});
    }
    if (!has_room_for(view, Location(holder), view.definition(holder).capacity, thing)) {
        return turn.refuse({"no_room"_msg, thing, holder});
    }
    if (const Outcome outcome = hand_over(turn, action); outcome != Outcome::done) {
        return outcome;
    }
    turn.move(thing, Location(holder));
    if (view.unpaid_for(thing)) {
        turn.set(thing, property::owned, true); // It does not become part of the goods.
    }
    return turn.succeed({on_top ? "put_on"_msg : "put_in"_msg, thing, holder});
}

} // namespace

Outcome check_capacity(Turn& turn, ThingId thing, ThingId actor) {
    const std::optional<Value> capacity =
        actor ? turn.view().definition(actor).capacity : turn.world().hero.capacity;
    if (has_room_for(turn.view(), hands_of(actor), capacity, thing)) {
        return Outcome::done;
    }
    return turn.refuse({.message = "hands_full"_msg, .noun = thing, .number = capacity});
}

Outcome take_first(Turn& turn, const Action& outer, ThingId thing) {
    const auto is_held = [&] { return holds(turn.view(), {Trait::held}, thing, outer.actor); };
    const Outcome outcome =
        is_held() ? Outcome::done : perform_implied(turn, outer, verb::named("take"), thing);
    return outcome == Outcome::done && !is_held() ? Outcome::refused : outcome;
}

Outcome check_unowned(Turn& turn, const Action& action) {
    const View view = turn.view();
    for (ThingId owner = view.location(action.noun).thing(); owner && owner != action.actor;
         owner = view.location(owner).thing()) {
        if (view.definition(owner).has_hands) {
            return turn.refuse({"belongs_to"_msg, action.noun, owner});
        }
    }
    return Outcome::done;
}

Outcome hand_over(Turn& turn, const Action& action) {
    const Outcome outcome = take_first(turn, action, action.noun);
    return outcome == Outcome::done ? let_go(turn, action) : outcome;
}

Mechanic take_mechanic() {
    return {.fills_in_second = true,
            .is_for_anyone = true,
            .needs = {{{Trait::held, false}, "already_carried"_msg},
                      {{Trait::fixed, false}},
                      {{Trait::unpaid, false}}},
            .resources = {Resource::room_in_hands},
            .gives = {{Trait::held}},
            .reads = Reads::declared,
            .writes = {{writes::location_of(writes::noun), writes::collection_of(writes::noun)}},
            .implies = {verb::named("bring_to_light")},
            .is_likely =
                [](View view, ThingId thing) {
                    return !view.carried(thing) && !view.holds_hero(thing) && !is_distant(view, thing);
                },
            .menu_rank = 1,
            .prepare =
                [](Turn& turn, const Action& action) {
                    return with_second(action, turn.view().location(action.noun).thing());
                },
            .run = take_thing};
}

Mechanic drop_mechanic() {
    return {.is_for_anyone = true,
            .needs = {{{Trait::carried}, "not_carried"_msg}},
            .gives = {{Trait::carried, false}},
            .reads = Reads::declared,
            .writes = {{writes::location_of(writes::noun)}},
            .implies = {verb::named("take"), verb::named("remove")},
            .is_offered = nullptr,
            .run = drop_thing};
}

Mechanic put_mechanic() {
    return {
        .accepts = can_hold,
        .requires_second = true,
        .is_for_anyone = true,
        .needs = {{.atom = {Trait::held}, .by = verb::named("take")}},
        .resources = {Resource::room_in_second},
        .gives = {{Trait::held, false}},
        .reads = Reads::declared,
        .writes = {{writes::location_of(writes::noun)}},
        .implies = {verb::named("take"), verb::named("remove"), verb::named("unlock"), verb::named("clear")},
        .is_offered = nullptr,
        .use =
            [](View view, ThingId thing, ThingId target) {
                return action_if(can_hold(view, thing, target), verb::named("put"), thing, target);
            },
        .use_rank = 4,
        .redirect = put_in_a_lock,
        .run = put_thing};
}

} // namespace frupal
