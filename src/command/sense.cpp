#include "command/sense.hpp"

#include "engine/state/twin_groups.hpp"

#include <algorithm>

namespace frupal {

bool makes_sense(View view, Sense sense, ThingId thing) {
    const Definition& definition = view.definition(thing);
    const Kind kind = definition.kind;
    const auto has = [&](PropertyId property) { return view.has(thing, property); };
    switch (sense) {
    case Sense::anything: return true;
    case Sense::takeable: return !view.carried(thing) && !has(property::fixed);
    case Sense::held: return view.carried(thing);
    case Sense::not_held: return !view.carried(thing);
    case Sense::closed: return definition.openable && !has(property::open);
    case Sense::open: return definition.openable && has(property::open);
    case Sense::locked: return has(property::locked);
    case Sense::unlocked: return definition.key && !has(property::locked);
    case Sense::key: return view.carried(thing);
    case Sense::wearable: return definition.wearable && !has(property::worn);
    case Sense::worn: return has(property::worn);
    case Sense::switched_off: return kind == Kind::device && !has(property::switched_on);
    case Sense::switched_on: return kind == Kind::device && has(property::switched_on);
    case Sense::readable: return definition.text || kind == Kind::clue;
    case Sense::edible: return kind == Kind::food;
    case Sense::for_sale: return view.for_sale(thing);
    case Sense::obstacle: return kind == Kind::obstacle;
    case Sense::tool: return kind == Kind::tool && view.carried(thing);
    case Sense::person: return kind == Kind::person;
    case Sense::holder: return kind == Kind::container || kind == Kind::supporter;
    case Sense::door: return kind == Kind::door;
    }
    return true;
}

Things distinct_things(View view, const Things& things, bool anywhere) {
    Things distinct;
    TwinGroups groups;
    for (const ThingId thing : things) {
        const auto twin = groups.find_or_start(view.definition_id(thing), [&](std::size_t group) {
            return view.identical(thing, distinct[group]) &&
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
