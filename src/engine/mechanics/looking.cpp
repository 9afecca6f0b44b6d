// The actions that change nothing.
#include "engine/mechanics/mechanics.hpp"
#include "engine/state/perception.hpp"

namespace frupal::mechanic {

Outcome look(Turn& turn, const Action& action) {
    turn.tell(event::Looked{action.direction});
    return Outcome::done;
}

Outcome examine(Turn& turn, const Action& action) {
    turn.tell(event::Examined{action.noun});
    return Outcome::done;
}

Outcome search(Turn& turn, const Action& action) {
    if (shows_contents(turn.view(), action.noun)) {
        turn.tell(event::LookedInside{action.noun});
        return Outcome::done;
    }
    if (turn.view().is(action.noun, Kind::container)) {
        return turn.refuse({"is_closed"_msg, action.noun});
    }
    return turn.succeed({"found_nothing"_msg, action.noun});
}

Outcome read(Turn& turn, const Action& action) {
    const View view = turn.view();
    const ThingId thing = action.noun;
    if (!view.definition(thing).text && !view.is(thing, Kind::clue)) {
        return turn.refuse(action);
    }
    if (check_bought(turn, thing) == Outcome::refused) {
        return Outcome::refused;
    }
    turn.tell(event::Read{thing});
    return Outcome::done;
}

Outcome inventory(Turn& turn, const Action& /*action*/) {
    turn.tell(event::ListedInventory{});
    return Outcome::done;
}

Outcome wait(Turn& turn, const Action& /*action*/) {
    return turn.succeed({"waited"_msg});
}

} // namespace frupal::mechanic
