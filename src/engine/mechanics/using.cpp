// Finds what "use X" and "use X on Y" mean.
#include "engine/mechanics/mechanics.hpp"
#include "engine/rules/rules.hpp"
#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"

namespace frupal {
namespace {

bool unlocks(View view, ThingId key, ThingId lock) {
    return view.is_a(key, view.definition(lock).key);
}

std::optional<Action> meaning_of_pair(View view, ThingId thing, ThingId target) {
    if (view.is(thing, Kind::obstacle) || unlocks(view, target, thing)) {
        std::swap(thing, target);
    }
    if (view.is(target, Kind::obstacle)) {
        return Action{verb::named("clear"), target, thing};
    }
    if (view.has(target, property::locked)) {
        return Action{verb::named("unlock"), target, thing};
    }
    if (unlocks(view, thing, target)) {
        return Action{verb::named("lock"), target, thing};
    }
    if (view.is(target, Kind::container) || view.is(target, Kind::supporter)) {
        return Action{verb::named("put"), thing, target};
    }
    if (view.is(target, Kind::person)) {
        return Action{view.world().find_verb("give"), thing, target};
    }
    return std::nullopt;
}

/// The one thing at hand that a tool or a key is for.
ThingId only_target(View view, ThingId thing) {
    Things targets = things_at_hand(view);
    std::erase_if(targets, [&](ThingId other) {
        return !tool_fits(view, thing, other) && !unlocks(view, thing, other);
    });
    return targets.size() == 1 ? targets.front() : ThingId();
}

VerbId purpose_of(View view, ThingId thing) {
    const Definition& definition = view.definition(thing);
    switch (definition.kind) {
    case Kind::food: return verb::named("eat");
    case Kind::person: return verb::named("talk");
    case Kind::door: return verb::named("enter");
    case Kind::device:
        return view.has(thing, property::switched_on) ? verb::named("switch_off") : verb::named("switch_on");
    default: break;
    }
    if (definition.wearable) {
        return verb::named("wear");
    }
    if (definition.openable) {
        return view.has(thing, property::open) ? verb::named("search") : verb::named("open");
    }
    if (definition.text || definition.kind == Kind::clue) {
        return verb::named("read");
    }
    return definition.sight > 0 && view.carried(thing) ? verb::named("look") : VerbId();
}

/// The action that `use` comes to when the world has no rule for it; none if there is no obvious one.
std::optional<Action> meaning_of_use(View view, const Action& action) {
    const ThingId target = action.second ? action.second : only_target(view, action.noun);
    if (target) {
        return meaning_of_pair(view, action.noun, target);
    }
    const VerbId purpose = purpose_of(view, action.noun);
    return purpose ? std::optional(Action{purpose, action.noun}) : std::nullopt;
}

} // namespace

Outcome mechanic::use(Turn& turn, const Action& action) {
    std::optional<Action> meant = meaning_of_use(turn.view(), action);
    if (!meant || turn.world().verbs[meant->verb].removed) {
        const bool needs_target = !action.second && turn.view().is(action.noun, Kind::tool);
        return needs_target ? turn.refuse({"use_on_what"_msg, action.noun}) : turn.refuse(action);
    }
    meant->tools = action.tools;
    return perform(turn, *meant);
}

} // namespace frupal
