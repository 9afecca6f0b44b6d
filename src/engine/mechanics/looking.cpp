// The actions that change nothing.
#include "engine/mechanics/steps.hpp"
#include "engine/state/perception.hpp"

namespace frupal {
namespace {

Outcome show(Turn& turn, const Event& event) {
    turn.tell(event);
    return Outcome::done;
}

Outcome search_thing(Turn& turn, const Action& action) {
    const View view = turn.view();
    const bool shows = shows_contents(view, action.noun) || view.holds_hero(action.noun);
    if (uncover(turn, action) && (!shows || loose_contents(view, action.noun).empty())) {
        return Outcome::done;
    }
    if (shows) {
        return show(turn, event::LookedInside{action.noun});
    }
    if (turn.view().is(action.noun, Kind::container)) {
        return turn.refuse({"is_closed"_msg, action.noun});
    }
    return turn.succeed({"found_nothing"_msg, action.noun});
}

bool is_readable(const Definition& thing) {
    return thing.text || thing.kind == Kind::clue;
}

Outcome read_thing(Turn& turn, const Action& action) {
    return check_bought(turn, action.noun) == Outcome::refused ? Outcome::refused
                                                               : show(turn, event::Read{action.noun});
}

} // namespace

Mechanic look_mechanic() {
    return {
        .takes_noun = false,
        .reads = Reads::declared,
        .writes = writes::nothing(),
        .use =
            [](View view, ThingId thing, ThingId target) {
                return action_if(!target && view.definition(thing).sight > 0 && view.carried(thing),
                                 verb::named("look"), thing);
            },
        .use_rank = 9,
        .run = [](Turn& turn, const Action& action) { return show(turn, event::Looked{action.direction}); }};
}

Mechanic examine_mechanic() {
    return {.range = Range::distance,
            .reads = Reads::declared,
            .writes = writes::nothing(),
            .is_offered = nullptr,
            .run = [](Turn& turn, const Action& action) { return show(turn, event::Examined{action.noun}); }};
}

Mechanic search_mechanic() {
    return {.reads = Reads::declared,
            .writes = writes::nothing(),
            .implies = {verb::named("bring_to_light")},
            .is_offered = nullptr,
            .use =
                [](View view, ThingId thing, ThingId target) {
                    return action_if(!target && suits(view, verb::named("close"), thing),
                                     verb::named("search"), thing);
                },
            .use_rank = 7,
            .redirect = [](Turn& turn,
                           const Action& action) { return std::optional(search_thing(turn, action)); }};
}

Mechanic read_mechanic() {
    return {.range = Range::sight,
            .applies = is_readable,
            .needs = {{{Trait::unpaid, false}}},
            .reads = Reads::declared,
            .writes = writes::nothing(),
            .is_offered = is_held_or_fixed,
            .menu_rank = 5,
            .use =
                [](View view, ThingId thing, ThingId target) {
                    return action_if(!target && is_readable(view.definition(thing)), verb::named("read"),
                                     thing);
                },
            .use_rank = 8,
            .run = read_thing};
}

Mechanic inventory_mechanic() {
    return {.takes_noun = false,
            .reads = Reads::declared,
            .writes = writes::nothing(),
            .run = [](Turn& turn, const Action&) { return show(turn, event::ListedInventory{}); }};
}

Mechanic wait_mechanic() {
    return {.takes_noun = false,
            .is_for_anyone = true,
            .reads = Reads::declared,
            .writes = writes::nothing(),
            .run = [](Turn& turn, const Action&) { return turn.succeed({"waited"_msg}); }};
}

} // namespace frupal
