#include "game/travel/lookout.hpp"

#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"
#include "narrate/describe.hpp"

#include <algorithm>

namespace frupal::travel {
namespace {

Value starting_amount(View view, VariableId stat) {
    return stat ? view.world().variables[stat].start : 0;
}

Value money_of(View view) {
    return view.world().hero.money ? view.value(view.world().hero.money) : 0;
}

bool can_afford(View view, ThingId thing) {
    return !view.for_sale(thing) || view.get(thing, property::price) <= money_of(view);
}

/// Tools for the same job are of one sort.
std::pair<Kind, std::string_view> sort_of(View view, const Definition& definition) {
    return {definition.kind, definition.removes.empty()
                                 ? definition.id
                                 : view.world().definitions[definition.removes.front()].id};
}

} // namespace

bool is_hungry(View view) {
    const VariableId stamina = view.world().hero.stamina;
    return stamina && view.value(stamina) <= starting_amount(view, stamina) / 2;
}

Meal meal_of(View view, ThingId thing) {
    if (!view.is(thing, Kind::food) || view.definition(thing).restores <= 0 || !can_afford(view, thing)) {
        return Meal::none;
    }
    const Hero& hero = view.world().hero;
    const Value price = view.for_sale(thing) ? view.get(thing, property::price) : 0;
    const Value purse = std::max(money_of(view), starting_amount(view, hero.money));
    // At a fair price, the purse would pay for the starting stamina twice over.
    const Value helpings = (2 * (starting_amount(view, hero.stamina) / view.definition(thing).restores)) + 1;
    return price <= purse / std::max<Value>(helpings, 1) ? Meal::fair : Meal::dear;
}

bool is_prize(View view, const Knowledge& knowledge, ThingId thing) {
    return (view.is(thing, Kind::treasure) || (view.is(thing, Kind::clue) && !knowledge.has_read(thing))) &&
           view.location(thing).is_cell() && !view.for_sale(thing);
}

Things Lookout::see(const Things& news) {
    Things urgent;
    for (const ThingId thing : without_parts(view_, news)) {
        const Interest interest = interest_in(thing);
        if (interest == Interest::urgent) {
            urgent.push_back(thing);
        }
        if (interest != Interest::none) {
            passed_.push_back(thing);
        }
        if (interest == Interest::detour) {
            worth_a_detour_.push_back(thing);
        }
    }
    return urgent;
}

ThingId Lookout::about_to_leave(Location next, Location end) {
    constexpr int few_steps = 3;
    const Location here = view_.here();
    for (const ThingId thing : worth_a_detour_) {
        const Location place = view_.place_of(Location(thing));
        if (!place.is_cell() || place.map() != here.map() || knowledge_.has_read(thing)) {
            continue;
        }
        const auto distance = [&](Location from) {
            return from.map() == place.map() ? walking_distance(place.point() - from.point())
                                             : std::numeric_limits<int>::max();
        };
        // Food at the wayside is worth a thought once the hero has spent as much as it restores.
        const Value room = starting_amount(view_, view_.world().hero.stamina) - stamina_of(view_);
        const bool can_wait = view_.is(thing, Kind::food) && !is_hungry(view_) &&
                              (distance(here) > 1 || view_.definition(thing).restores > room);
        if (!can_wait && distance(next) > distance(here) &&
            distance(end) > std::max(distance(here) + few_steps, sight_range(view_))) {
            return thing;
        }
    }
    return {};
}

Things Lookout::passed() const {
    Things things = passed_;
    std::erase_if(things, [&](ThingId thing) {
        const Location place = view_.place_of(Location(thing));
        return !place.is_cell() || place == view_.here() || knowledge_.has_read(thing);
    });
    return things;
}

Lookout::Interest Lookout::interest_in(ThingId thing) {
    const Definition& definition = view_.definition(thing);
    const Location place = view_.place_of(Location(thing));
    if (view_.carried(thing) || !place.is_place()) {
        return Interest::none;
    }
    if (place.is_room()) {
        return definition.kind == Kind::scenery ? Interest::none : Interest::urgent;
    }
    recall();
    const bool is_first = sorts_.insert(sort_of(view_, definition)).second;
    const Interest matters = explores_ ? Interest::urgent : Interest::detour;
    if (definition.kind == Kind::person || definition.win ||
        std::ranges::any_of(sought_, [&](DefinitionId sort) { return view_.is_a(thing, sort); })) {
        return Interest::urgent;
    }
    if (is_prize(view_, knowledge_, thing)) {
        return explores_ ? Interest::mention : Interest::detour;
    }
    if (definition.kind == Kind::scenery) {
        return explores_ && view_.world().exit_at(place) != nullptr ? Interest::urgent : Interest::none;
    }
    if (definition.kind == Kind::obstacle || definition.solid) {
        return Interest::none;
    }
    if (!explores_ && meal_of(view_, thing) == Meal::fair) {
        return Interest::detour;
    }
    const bool is_commonplace =
        definition.kind == Kind::food || definition.kind == Kind::door || view_.for_sale(thing);
    return is_wanted(thing) || (is_first && (explores_ || !is_commonplace)) ? matters : Interest::mention;
}

bool Lookout::is_wanted(ThingId thing) const {
    const Definition& definition = view_.definition(thing);
    if (const Meal meal = meal_of(view_, thing); meal != Meal::none) {
        return meal == Meal::fair ? is_hungry(view_) : is_low(view_, stamina_of(view_));
    }
    const auto opens_a_way = [&](TerrainId terrain) {
        return std::ranges::none_of(view_.all_contents(Location::hero()), [&](ThingId owned) {
            return std::ranges::count(view_.definition(owned).crosses, terrain) != 0;
        });
    };
    return can_afford(view_, thing) &&
           (definition.sight > sight_range(view_) || std::ranges::any_of(definition.crosses, opens_a_way) ||
            std::ranges::any_of(barriers_,
                                [&](ThingId barrier) { return tool_fits(view_, thing, barrier); }));
}

void Lookout::recall() {
    if (std::exchange(has_recalled_, true)) {
        return;
    }
    for (const Discovery& note : std::span(knowledge_.notes()).first(old_notes_)) {
        const ThingId thing = note.subject.thing();
        if (note.sort == Discovery::Sort::thing) {
            const Definition& definition = view_.definition(thing);
            if (sorts_.insert(sort_of(view_, definition)).second && definition.kind == Kind::obstacle &&
                definition.effort > starting_amount(view_, view_.world().hero.stamina)) {
                barriers_.push_back(thing);
            }
        } else if (note.sort == Discovery::Sort::clue && view_.definition(thing).about &&
                   !view_.definition(thing).text) {
            sought_.insert(view_.definition(thing).about);
        }
    }
}

} // namespace frupal::travel
