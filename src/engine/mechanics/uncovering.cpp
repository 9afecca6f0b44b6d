// Finding what is under or behind a thing.
#include "engine/mechanics/steps.hpp"

namespace frupal {
namespace {

bool bring_out(Turn& turn, ThingId cover, Position position) {
    const View view = turn.view();
    // What a solid thing hid would be out of reach in its cell.
    const Location place = view.place_of(view.definition(cover).solid ? turn.acting().actor : cover);
    bool found = false;
    for (const ThingId thing : view.contents(Location(cover))) {
        if (view.position(thing) == position) {
            turn.move(thing, place);
            turn.succeed({.message = position == Position::under ? "found_under"_msg : "found_behind"_msg,
                          .noun = thing,
                          .second = cover,
                          .mood = Mood::gain});
            found = true;
        }
    }
    return found;
}

template <Position position>
Outcome look_there(Turn& turn, const Action& action) {
    if (!turn.view().definition(action.noun).has(position)) {
        return perform_implied(turn, action, verb::named("search"), action.noun);
    }
    return bring_out(turn, action.noun, position) ? Outcome::done
                                                  : turn.succeed({"found_nothing"_msg, action.noun});
}

template <Position position>
Mechanic looking_there() {
    return {.feature = &Features::hiding,
            .is_for_anyone = true,
            .implies = {verb::named("search")},
            .is_offered = nullptr,
            .run = look_there<position>};
}

} // namespace

bool uncover(Turn& turn, const Action& outer) {
    return turn.view().definition(outer.noun).hides_things() &&
           standard_behaviour(
               turn, {.verb = verb::named("bring_to_light"), .noun = outer.noun, .actor = outer.actor}) ==
               Outcome::done;
}

Mechanic look_under_mechanic() {
    return looking_there<Position::under>();
}

Mechanic look_behind_mechanic() {
    return looking_there<Position::behind>();
}

Mechanic bring_to_light_mechanic() {
    return {.feature = &Features::hiding,
            .is_internal = true,
            .applies = [](const Definition& thing) { return thing.hides_things(); },
            .is_for_anyone = true,
            .is_offered = nullptr,
            .run =
                [](Turn& turn, const Action& action) {
                    const bool found_under = bring_out(turn, action.noun, Position::under);
                    return bring_out(turn, action.noun, Position::behind) || found_under ? Outcome::done
                                                                                         : Outcome::refused;
                }};
}

} // namespace frupal
