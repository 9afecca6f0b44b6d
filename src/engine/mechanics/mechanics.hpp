#pragma once

#include "engine/state/turn.hpp"

namespace frupal {

/// What a verb does when no `instead` rule takes its place.
Outcome standard_behaviour(Turn& turn, const Action& action);

namespace mechanic {

// movement.cpp
Outcome go(Turn& turn, const Action& action);
Outcome enter(Turn& turn, const Action& action);
/// Moves the hero at no cost, collects and reads, and runs the `arrive` rules. `action` may be null.
Outcome arrive(Turn& turn, Location place, const Action* action, std::optional<Direction> direction);

// obstacles.cpp
Outcome clear(Turn& turn, const Action& action);
Outcome attack(Turn& turn, const Action& action);
Outcome clear_on_the_way(Turn& turn, const Action& action, Value& step_cost);
/// Clears each obstacle in the cell that `going` enters.
Outcome clear_cell(Turn& turn, const Action& going, Location cell, Value& step_cost);

// trade.cpp
Outcome buy(Turn& turn, const Action& action);
Outcome eat(Turn& turn, const Action& action);
Outcome drink(Turn& turn, const Action& action);
Outcome collect(Turn& turn, ThingId treasure);
/// Refuses if the thing has yet to be paid for.
Outcome check_bought(Turn& turn, ThingId thing);

// carrying.cpp
Outcome take(Turn& turn, const Action& action);
Outcome drop(Turn& turn, const Action& action);
Outcome put(Turn& turn, const Action& action);
Outcome wear(Turn& turn, const Action& action);
Outcome remove(Turn& turn, const Action& action);
/// Takes the thing as a nested action, unless the hero holds it already.
Outcome take_first(Turn& turn, ThingId thing);
/// Refuses if the hero cannot hold one more such thing.
Outcome check_capacity(Turn& turn, ThingId thing);

// fittings.cpp
Outcome open(Turn& turn, const Action& action);
Outcome close(Turn& turn, const Action& action);
Outcome lock(Turn& turn, const Action& action);
Outcome unlock(Turn& turn, const Action& action);
Outcome switch_on(Turn& turn, const Action& action);
Outcome switch_off(Turn& turn, const Action& action);
/// Unlocks it if the hero has the key, and opens it, as nested actions.
Outcome open_first(Turn& turn, ThingId door);

// looking.cpp
Outcome look(Turn& turn, const Action& action);
Outcome examine(Turn& turn, const Action& action);
Outcome search(Turn& turn, const Action& action);
Outcome read(Turn& turn, const Action& action);
Outcome inventory(Turn& turn, const Action& action);
Outcome wait(Turn& turn, const Action& action);

// talking.cpp
Outcome ask(Turn& turn, const Action& action);
Outcome talk(Turn& turn, const Action& action);
Outcome say(Turn& turn, const Action& action);

// using.cpp
Outcome use(Turn& turn, const Action& action);

} // namespace mechanic
} // namespace frupal
