#include "engine/mechanics/mechanics.hpp"
#include "engine/rules/rules.hpp"
#include "engine/state/ways.hpp"

#include <algorithm>

namespace frupal::mechanic {
namespace {

bool has_room_for(View view, Location holder, std::optional<Value> capacity, ThingId thing) {
    const auto takes_room = [view](ThingId one) { return !view.definition(one).keep; };
    return !capacity || !takes_room(thing) ||
           std::ranges::count_if(view.contents(holder), takes_room) < *capacity;
}

/// Refuses unless the hero may let go of a carried thing, taking it off first if it is worn.
Outcome let_go(Turn& turn, ThingId thing) {
    const View view = turn.view();
    Things parting = view.all_contents(Location(thing));
    parting.insert(parting.begin(), thing);
    for (const ThingId part : parting) {
        if (view.definition(part).keep) {
            return turn.refuse({"must_keep"_msg, part});
        }
    }
    if (view.has(thing, property::worn)) {
        if (const Outcome outcome = perform(turn, {.verb = verb::named("remove"), .noun = thing});
            outcome != Outcome::done) {
            return outcome;
        }
        // A rule may have left it on, or taken it away.
        if (view.has(thing, property::worn) || !view.carried(thing)) {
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

} // namespace

Outcome check_capacity(Turn& turn, ThingId thing) {
    const std::optional<Value> capacity = turn.world().hero.capacity;
    if (has_room_for(turn.view(), Location::hero(), capacity, thing)) {
        return Outcome::done;
    }
    return turn.refuse({.message = "hands_full"_msg, .noun = thing, .number = capacity});
}

Outcome take(Turn& turn, const Action& action) {
    const View view = turn.view();
    const ThingId thing = action.noun;
    if (view.held(thing)) {
        return turn.refuse({"already_carried"_msg, thing});
    }
    if (view.has(thing, property::fixed)) {
        return turn.refuse({view.is(thing, Kind::person) ? "cannot_take_person"_msg : "is_fixed"_msg, thing});
    }
    if (check_paid(turn, thing) == Outcome::refused) {
        return Outcome::refused;
    }
    if (view.is(thing, Kind::treasure)) {
        return collect(turn, thing);
    }
    if (check_capacity(turn, thing) == Outcome::refused) {
        return Outcome::refused;
    }
    turn.set(thing, property::worn, false); // Whoever wore it, the hero does not yet.
    turn.move(thing, Location::hero());
    return turn.succeed({"taken"_msg, thing});
}

Outcome take_first(Turn& turn, ThingId thing) {
    if (turn.view().held(thing)) {
        return Outcome::done;
    }
    const Outcome outcome = perform(turn, {.verb = verb::named("take"), .noun = thing});
    return outcome == Outcome::done && !turn.view().held(thing) ? Outcome::refused : outcome;
}

Outcome drop(Turn& turn, const Action& action) {
    if (!turn.view().carried(action.noun)) {
        return turn.refuse({"not_carried"_msg, action.noun});
    }
    if (turn.view().for_sale(action.noun) || turn.view().has(action.noun, property::fixed)) {
        if (const Outcome outcome = take_first(turn, action.noun); outcome != Outcome::done) {
            return outcome;
        }
    }
    if (const Outcome outcome = let_go(turn, action.noun); outcome != Outcome::done) {
        return outcome;
    }
    turn.move(action.noun, turn.view().here());
    return turn.succeed({"dropped"_msg, action.noun});
}

Outcome put(Turn& turn, const Action& action) {
    const View view = turn.view();
    const ThingId thing = action.noun;
    const ThingId holder = action.second;
    if (const VerbId meant = verb_for_a_lock(view, thing, holder);
        meant && !turn.world().verbs[meant].removed) {
        return perform(turn, {.verb = meant, .noun = holder, .second = thing, .tools = action.tools});
    }
    const bool on_top = view.is(holder, Kind::supporter);
    if (!on_top && !view.is(holder, Kind::container)) {
        return turn.refuse({holder ? "not_a_holder"_msg : "nothing_happens"_msg, thing, holder});
    }
    if (thing == holder || view.is_inside(holder, Location(thing))) {
        return turn.refuse({"into_itself"_msg, thing, holder});
    }
    if (view.location(thing) == Location(holder)) {
        return turn.refuse({"already_there"_msg, thing, holder});
    }
    if (!on_top && !view.has(holder, property::open)) {
        return turn.refuse({"is_closed"_msg, holder});
    }
    if (!has_room_for(view, Location(holder), view.definition(holder).capacity, thing)) {
        return turn.refuse({"no_room"_msg, thing, holder});
    }
    Outcome outcome = take_first(turn, thing);
    if (outcome == Outcome::done) {
        outcome = let_go(turn, thing);
    }
    if (outcome != Outcome::done) {
        return outcome;
    }
    turn.move(thing, Location(holder));
    if (view.unpaid_for(thing)) {
        turn.set(thing, property::owned, true); // It does not become part of the goods.
    }
    return turn.succeed({on_top ? "put_on"_msg : "put_in"_msg, thing, holder});
}

Outcome wear(Turn& turn, const Action& action) {
    if (!turn.view().definition(action.noun).wearable) {
        return turn.refuse(action);
    }
    if (turn.view().held(action.noun) && turn.view().has(action.noun, property::worn)) {
        return turn.refuse({"already_worn"_msg, action.noun});
    }
    if (const Outcome outcome = take_first(turn, action.noun); outcome != Outcome::done) {
        return outcome;
    }
    turn.set(action.noun, property::worn, true);
    return turn.succeed({"now_worn"_msg, action.noun});
}

Outcome remove(Turn& turn, const Action& action) {
    const View view = turn.view();
    if (view.held(action.noun) && view.has(action.noun, property::worn)) {
        turn.set(action.noun, property::worn, false);
        return turn.succeed({"taken_off"_msg, action.noun});
    }
    if (view.location(action.noun).thing() && !turn.world().verbs[verb::named("take")].removed) {
        return take_first(turn, action.noun);
    }
    return turn.refuse(action);
}

} // namespace frupal::mechanic
