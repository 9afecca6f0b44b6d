#include "engine/state/view.hpp"

#include "engine/state/fault.hpp"
#include "platform/overloaded.hpp"

#include <algorithm>

namespace frupal {
namespace {

bool is_spread_over(const World& world, ThingId thing, Location place) {
    return std::ranges::binary_search(world.placements, Placement{place, thing}) ||
           (place.is_cell() && is_spread_over(world, thing, Location(place.map())));
}

/// On the hero's map, the nearest of a spread thing's cells; otherwise the first of its places.
Location nearest_place(const Copy& copy, Location here) {
    return std::ranges::min(copy.places, {}, [here](Location place) {
        return place.is_cell() && place.map() == here.map() ? walking_distance(place.point() - here.point())
                                                            : std::numeric_limits<int>::max();
    });
}

void add_contents(View view, Location holder, Things& things) {
    view.each_in(holder, [&things](ThingId thing) { append(things, thing); });
}

/// The placements whose holder is a thing.
std::span<const Placement> inside_things(std::span<const Placement> sorted) {
    return sorted.subspan(position_of(sorted, Location(ThingId(0))));
}

bool may_hold(std::span<const Placement> sorted, Location holder) {
    return !sorted.empty() && sorted.front().first <= holder && holder <= sorted.back().first;
}

} // namespace

void WorkCounter::overrun() const {
    if (past_limit_ == PastLimit::throws_a_fault) {
        throw Fault("fault_too_much_work"_msg);
    }
}

std::string_view View::ending() const {
    const auto number = static_cast<std::size_t>(world_->ending ? value(world_->ending) : 0);
    return number - 1 < world_->endings.size() ? world_->endings[number - 1] : std::string_view();
}

std::string View::string(Value number) const {
    const auto index = static_cast<std::size_t>(number);
    if (index < world_->strings.size()) {
        return world_->strings[index];
    }
    std::string text;
    const std::size_t typed = index - world_->strings.size();
    for (const auto& [fact, chunk] : state_->facts_from(Fact::string(typed, 0))) {
        if (fact.subject() != typed) {
            break;
        }
        for (auto bytes = static_cast<std::uint64_t>(chunk); bytes != 0; bytes >>= 8U) {
            text += static_cast<char>(bytes & 0xFFU);
        }
    }
    charge(text.size());
    return text;
}

TerrainId View::terrain_id(Location cell) const {
    const std::size_t index = world_->maps[cell.map()].index_of(cell.point());
    return TerrainId(static_cast<std::size_t>(get(Fact::terrain(cell.map(), index))));
}

bool View::is_in(Location place, const Region& region) const {
    return std::visit(
        Overloaded{[&](Location other) { return place == other; },
                   [&](MapId map) { return place.map() == map; },
                   [&](TerrainId ground) { return place.is_cell() && terrain_id(place) == ground; }},
        region);
}

DefinitionId View::created_as(ThingId thing) const {
    return DefinitionId(static_cast<std::size_t>(get(Fact::definition(thing))));
}

Location View::place_of(Location location) const {
    while (const ThingId thing = location.thing()) {
        location = this->location(thing);
        if (location == Location::spread()) {
            return is_spread_over(*world_, thing, here()) ? here()
                                                          : nearest_place(world_->copies[thing], here());
        }
    }
    return location == Location::hero() ? here() : location;
}

bool View::is_inside(ThingId thing, Location holder) const {
    while (thing) {
        const Location around = location(thing);
        if (around == Location::spread()) {
            return is_spread_over(*world_, thing, holder);
        }
        if (around == holder) {
            return true;
        }
        thing = around.thing();
        charge(1);
    }
    return false;
}

Things View::contents(Location holder) const {
    Things things;
    add_contents(*this, holder, things);
    return things;
}

Things View::all_contents(Location holder) const {
    Things things = contents(holder);
    if (things.empty()) {
        return things;
    }
    const std::span<const Placement> starting = inside_things(world_->placements);
    const std::span<const Placement> arrivals = inside_things(state_->arrivals());
    for (std::size_t index = 0; index < things.size(); ++index) {
        const Location inner(things[index]);
        if (may_hold(starting, inner) || may_hold(arrivals, inner)) {
            add_contents(*this, inner, things);
        }
    }
    if (!std::ranges::is_sorted(things)) {
        std::ranges::stable_sort(things); // It is made of sorted runs, which a merge sort is quick at.
    }
    return things;
}

Things View::copies(DefinitionId definition) const {
    return copies(definition, [](ThingId /*thing*/) { return true; });
}

ThingId View::first_in(Location holder, Kind kind) const {
    ThingId oldest;
    for (const auto& [where, thing] : world_->starting_contents(holder)) {
        charge(1);
        if (is(thing, kind) && !state_->find(Fact::location(thing))) {
            oldest = thing;
            break;
        }
    }
    for (const auto& [where, thing] : state_->arrivals(holder)) {
        charge(1);
        if (is(thing, kind)) {
            return std::min(oldest, thing);
        }
    }
    return oldest;
}

bool View::for_sale(ThingId thing) const {
    const bool priced = definition(thing).properties.find(property::price) || has(thing, property::price);
    return priced && !has(thing, property::owned) && !held(thing);
}

ThingId View::unpaid_for(ThingId thing) const {
    for (; thing && !for_sale(thing); thing = location(thing).thing()) {
        if (has(thing, property::owned)) {
            return {};
        }
    }
    return thing;
}

bool View::identical(ThingId left, ThingId right) const {
    if (left == right) {
        return true;
    }
    if (definition_id(left) != definition_id(right) || for_sale(left) != for_sale(right)) {
        return false;
    }
    charge(world_->property_ids.size());
    for (std::size_t index = 0; index < world_->property_ids.size(); ++index) {
        const PropertyId which(index);
        if (which != property::owned && which != property::moved && get(left, which) != get(right, which)) {
            return false;
        }
    }
    return std::ranges::equal(contents(Location(left)), contents(Location(right)),
                              [this](ThingId one, ThingId other) { return identical(one, other); });
}

} // namespace frupal
