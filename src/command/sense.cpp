#include "command/sense.hpp"

#include "engine/mechanics/mechanic.hpp"
#include "engine/state/twin_groups.hpp"
#include "engine/step.hpp"

namespace frupal {

bool makes_sense(View view, Sense sense, ThingId thing, VerbId verb, ThingId actor) {
    switch (sense) {
    case Sense::anything: return true;
    case Sense::suitable: return suits(view, verb, thing);
    case Sense::takeable:
        return actor ? !view.has(thing, property::fixed) && !view.is_inside(thing, Location(actor))
                     : suits(view, verb::named("take"), thing);
    case Sense::closed: return suits(view, verb::named("open"), thing);
    case Sense::open: return suits(view, verb::named("close"), thing);
    case Sense::locked: return suits(view, verb::named("unlock"), thing);
    case Sense::unlocked: return suits(view, verb::named("lock"), thing);
    case Sense::wearable: return suits(view, verb::named("wear"), thing);
    case Sense::switched_off: return suits(view, verb::named("switch_on"), thing);
    case Sense::switched_on: return suits(view, verb::named("switch_off"), thing);
    case Sense::readable: return suits(view, verb::named("read"), thing);
    case Sense::edible: return suits(view, verb::named("eat"), thing);
    case Sense::for_sale: return suits(view, verb::named("buy"), thing);
    case Sense::obstacle: return suits(view, verb::named("clear"), thing);
    case Sense::person: return suits(view, verb::named("talk"), thing);
    case Sense::held:
    case Sense::key: return view.is_inside(thing, hands_of(actor));
    case Sense::not_held: return !view.is_inside(thing, hands_of(actor));
    case Sense::worn:
        return view.has(thing, property::worn) &&
               (!view.location(thing).thing() || view.location(thing).thing() == actor ||
                !view.definition(view.location(thing).thing()).has_hands);
    case Sense::tool: return view.is(thing, Kind::tool) && view.carried(thing);
    case Sense::holder: return view.is(thing, Kind::container) || view.is(thing, Kind::supporter);
    case Sense::door: return view.is(thing, Kind::door) || view.definition(thing).enterable;
    }
    return true;
}

bool meets_a_rule(View view, const Action& action) {
    const World& world = view.world();
    const auto is_for_it = [&](const Rule& rule) {
        return std::ranges::any_of(rule.patterns,
                                   [&](const Pattern& pattern) { return pattern.verb == action.verb; });
    };
    if (world.verbs[action.verb].only_replies || std::ranges::none_of(world.rules, is_for_it)) {
        return world.verbs[action.verb].only_replies;
    }
    State state = view.state();
    Journal journal;
    std::vector<bool> rules_run(world.rules.size());
    step(world, state, action, journal, nullptr, nullptr, &rules_run);
    return std::ranges::any_of(
        world.rules.keys(), [&](RuleId id) { return rules_run[id.index()] && is_for_it(world.rules[id]); });
}

Things distinct_things(View view, const Things& things, bool anywhere) {
    Things distinct;
    TwinGroups groups;
    for (const ThingId thing : things) {
        const auto twin = groups.find_or_start(view.definition_id(thing), [&](std::size_t group) {
            // Each whole has its own button.
            const bool is_anothers_part = view.location(thing) != view.location(distinct[group]) &&
                                          view.position(thing) == Position::part;
            return !is_anothers_part && view.identical(thing, distinct[group]) &&
                   (anywhere || view.place_of(Location(thing)) == view.place_of(Location(distinct[group])));
        });
        if (!twin) {
            distinct.push_back(thing);
        } else if (view.held(thing) && !view.held(distinct[*twin])) {
            distinct[*twin] = thing;
        }
    }
    return distinct;
}

} // namespace frupal
