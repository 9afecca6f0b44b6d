// Finds what "use X" and "use X on Y" mean, by asking each mechanic in turn.
#include "engine/mechanics/steps.hpp"
#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"

namespace frupal {
namespace {

/// The one thing at hand that a tool or a key is for.
ThingId only_target(View view, ThingId thing, ThingId actor) {
    Things targets = things_at_hand(view, actor);
    std::erase_if(targets, [&](ThingId other) {
        return (!tool_fits(view, thing, other) && !is_key_to(view, other, thing)) ||
               barrier_around(view, other, actor) || is_distant(view, other, actor);
    });
    return targets.size() == 1 ? targets.front() : ThingId();
}

/// None if there is no obvious one.
std::optional<Action> meaning_of_use(View view, const Action& action) {
    static const std::vector<VerbId> verbs = verbs_by(&Mechanic::use_rank);
    ThingId thing = action.noun;
    ThingId target = action.second ? action.second : only_target(view, thing, action.actor);
    if (target && (view.is(thing, Kind::obstacle) || is_key_to(view, thing, target))) {
        std::swap(thing, target);
    }
    for (const VerbId verb : verbs) {
        const Mechanic& mechanic = *mechanic_for(verb);
        if (std::optional<Action> meant =
                mechanic.use != nullptr ? mechanic.use(view, thing, target) : std::nullopt) {
            return meant;
        }
    }
    return view.is(target, Kind::person)
               ? std::optional(Action{view.world().find_verb("give"), thing, target})
               : std::nullopt;
}

std::optional<Outcome> use_thing(Turn& turn, const Action& action) {
    const std::optional<Action> meant = meaning_of_use(turn.view(), action);
    if (meant && !turn.world().verbs[meant->verb].removed) {
        return perform_implied(turn, action, meant->verb, meant->noun, meant->second);
    }
    const bool needs_target = !action.second && turn.view().is(action.noun, Kind::tool);
    return needs_target ? std::optional(turn.refuse({"use_on_what"_msg, action.noun})) : std::nullopt;
}

} // namespace

std::vector<VerbId> purposes_of_use(const World& world) {
    std::vector<VerbId> verbs = verbs_by(&Mechanic::use_rank);
    std::erase_if(verbs, [](VerbId verb) { return mechanic_for(verb)->use == nullptr; });
    verbs.push_back(world.find_verb("give"));
    return verbs;
}

Mechanic use_mechanic() {
    // What it implies is not known until every mechanic is, so implied_verbs() asks purposes_of_use().
    return {.is_for_anyone = true,
            .reads = Reads::declared,
            .writes = writes::nothing(),
            .is_offered = nullptr,
            .redirect = use_thing};
}

} // namespace frupal
