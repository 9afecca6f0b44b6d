#include "engine/state/perception.hpp"

#include "engine/rules/evaluate.hpp"
#include "engine/state/sight.hpp"

#include <algorithm>

namespace frupal {
namespace {

bool may_show_anything(View view, ThingId holder) {
    return shows_contents(view, holder) || !view.definition(holder).positions.empty();
}

/// For a thing in a holder that may show anything.
bool is_on_show(View view, ThingId thing, Location holder) {
    if (!holder.thing() || view.definition(holder.thing()).positions.empty()) {
        return true;
    }
    const Position position = view.position(thing);
    return position == Position::part ||
           (position == Position::inside &&
            (shows_contents(view, holder.thing()) || view.holds_hero(holder.thing())));
}

void add_visible(View view, Location holder, Things& things) {
    view.each_in(holder, [&](ThingId thing) {
        if (is_on_show(view, thing, holder)) {
            append(things, thing);
            if (may_show_anything(view, thing)) {
                add_visible(view, Location(thing), things);
            }
        }
    });
}

/// With what is found all over the map.
void add_visible_at(View view, Location place, Things& things) {
    add_visible(view, place, things);
    if (place.is_cell() && view.world().regions.size() != 0) {
        add_visible(view, Location(place.map()), things);
    }
}

bool is_shut(View view, ThingId thing) {
    return view.is(thing, Kind::container) && !view.has(thing, property::open);
}

bool has_light(View view, Location holder) {
    return view.any_in(holder, [view, holder](ThingId thing) {
        return ((view.has(thing, property::light) &&
                 (!view.is(thing, Kind::device) || view.has(thing, property::switched_on))) ||
                (may_show_anything(view, thing) && has_light(view, Location(thing)))) &&
               is_on_show(view, thing, holder);
    });
}

int best_sight_in(View view, Location holder, int range) {
    view.each_in(holder, [&](ThingId thing) {
        range = best_sight_in(view, Location(thing), std::max(range, view.definition(thing).sight));
    });
    return range;
}

/// Adds the holders from `first` to `last` that have an entry among the placements.
void add_holders(std::span<const Placement> sorted, Location first, Location last,
                 std::vector<Location>& holders) {
    for (std::size_t index = position_of(sorted, first); index < sorted.size() && sorted[index].first <= last;
         ++index) {
        holders.push_back(sorted[index].first);
    }
}

/// The cells in sight that have or had things, in reading order. Sight may reach over millions that do not.
std::vector<Location> occupied_cells_in_sight(View view) {
    const MapId map = view.here().map();
    const auto [first, last] = sight_square(view);
    std::vector<Location> cells;
    for (int y = first.y; y <= last.y; ++y) {
        const Location west(map, {first.x, y});
        const Location east(map, {last.x, y});
        add_holders(view.world().placements, west, east, cells);
        add_holders(view.state().arrivals(), west, east, cells);
    }
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
}

bool is_lit_room(View view, RoomId room) {
    const std::optional<Expression>& dark = view.world().rooms[room].dark;
    return !dark || !holds_quietly(view, *dark) || has_light(view, Location(room));
}

} // namespace

bool is_lit(View view) {
    if (const ThingId enclosure = view.hero_holder() ? enclosure_of_hero(view) : ThingId()) {
        return has_light(view, Location::hero()) || has_light(view, Location(enclosure));
    }
    const RoomId room = view.here().room();
    if (!room) {
        return true;
    }
    const std::optional<Expression>& dark = view.world().rooms[room].dark;
    return !dark || !holds_quietly(view, *dark) || has_light(view, Location::hero()) ||
           has_light(view, view.here());
}

int sight_range(View view) {
    const World& world = view.world();
    int range = world.hero.sight;
    if (!world.features.sight_aids) {
        return range;
    }
    // It looks through what could help, unless that is more than a few and more than is carried.
    constexpr std::size_t few = 4;
    if (const std::size_t candidates = world.sight_aids.size() + view.thing_count() - world.copies.size();
        candidates > few && candidates >= view.most_in(Location::hero())) {
        return best_sight_in(view, Location::hero(), range);
    }
    const auto consider = [&](ThingId thing) {
        view.charge(1);
        const int sight = view.definition(thing).sight;
        range = sight > range && view.carried(thing) ? sight : range;
    };
    std::ranges::for_each(world.sight_aids, consider);
    for (std::size_t created = world.copies.size(); created < view.thing_count(); ++created) {
        consider(ThingId(created));
    }
    return range;
}

std::pair<Point, Point> sight_square(View view) {
    const Map& map = view.world().maps[view.here().map()];
    const Point centre = view.here().point();
    const int range = sight_range(view);
    return {{std::max(centre.x - range, 0), std::max(centre.y - range, 0)},
            {std::min(centre.x + range, map.width - 1), std::min(centre.y + range, map.height - 1)}};
}

bool shows_contents(View view, ThingId thing) {
    const Definition& definition = view.definition(thing);
    return definition.kind == Kind::supporter || definition.has_hands ||
           (definition.kind == Kind::container && (definition.transparent || !is_shut(view, thing)));
}

Things loose_contents(View view, ThingId holder) {
    Things things = view.contents(Location(holder));
    if (!view.definition(holder).positions.empty()) {
        std::erase_if(things, [view](ThingId thing) { return view.position(thing) != Position::inside; });
    }
    return things;
}

ThingId enclosure_of_hero(View view) {
    ThingId holder = view.hero_holder();
    while (holder && (!is_shut(view, holder) || view.definition(holder).transparent)) {
        holder = view.location(holder).thing();
    }
    return holder;
}

Things visible_in(View view, Location holder) {
    Things things;
    add_visible(view, holder, things);
    return things;
}

Things visible_within(View view, ThingId thing) {
    return may_show_anything(view, thing) ? visible_in(view, Location(thing)) : Things();
}

Things visible_here(View view) {
    Things things;
    if (is_lit(view)) {
        const ThingId enclosure = enclosure_of_hero(view);
        add_visible_at(view, enclosure ? Location(enclosure) : view.here(), things);
    }
    return things;
}

bool is_in_view(View view, ThingId thing, bool lit) {
    const ThingId enclosure = enclosure_of_hero(view);
    for (ThingId holder = view.location(thing).thing(); holder;
         thing = holder, holder = view.location(thing).thing()) {
        if (holder == enclosure) {
            return lit && is_on_show(view, thing, Location(holder));
        }
        if (!may_show_anything(view, holder) || !is_on_show(view, thing, Location(holder))) {
            return false;
        }
    }
    return view.held(thing) || (lit && !enclosure && view.is_inside(thing, view.here()));
}

bool is_reached_from_beside(View view, ThingId thing) {
    return view.is(thing, Kind::obstacle) || view.definition(thing).solid ||
           (view.is(thing, Kind::door) && view.location(thing).is_cell());
}

Things things_at_hand(View view, ThingId actor) {
    const Location place = view.place_of(actor);
    const ThingId enclosure = actor ? ThingId() : enclosure_of_hero(view);
    Things things = actor ? Things() : visible_here(view);
    if (actor && place.is_place()) {
        add_visible_at(view, place, things);
    }
    if (!actor || !shows_contents(view, actor)) {
        add_visible(view, hands_of(actor), things);
    }
    // What the hero is in can be felt in the dark.
    for (ThingId seat = actor ? ThingId() : view.hero_holder(); seat;
         seat = seat == enclosure ? ThingId() : view.location(seat).thing()) {
        if (std::ranges::count(things, seat) == 0) {
            things.push_back(seat);
        }
    }
    if (!place.is_cell() || enclosure) {
        return things;
    }
    for (const Direction direction : straight_directions) {
        const Location cell = view.world().neighbour(place, direction);
        for (const ThingId thing : cell.is_cell() ? view.contents(cell) : Things()) {
            if (is_reached_from_beside(view, thing)) {
                things.push_back(thing);
                if (may_show_anything(view, thing)) {
                    add_visible(view, Location(thing), things);
                }
            }
        }
    }
    return things;
}

Things things_in_the_distance(View view) {
    Things things;
    const Location here = view.here();
    if (enclosure_of_hero(view)) {
        return things;
    }
    if (here.is_room()) {
        for (const RoomId room : view.world().rooms[here.room()].sees) {
            if (is_lit_room(view, room)) {
                add_visible(view, Location(room), things);
            }
        }
        std::erase_if(things, [&](ThingId thing) { return view.is_inside(thing, here); });
        return things;
    }
    const FieldOfView field(view);
    std::vector<Location> cells = occupied_cells_in_sight(view);
    std::ranges::stable_sort(cells, {},
                             [&](Location cell) { return walking_distance(cell.point() - here.point()); });
    for (const Location cell : cells) {
        if (cell != here && field.contains(cell.point())) {
            add_visible(view, cell, things);
        }
    }
    return things;
}

ThingId barrier_around(View view, ThingId thing, ThingId actor) {
    ThingId inner = thing;
    for (ThingId holder = view.location(inner).thing(); holder;
         inner = holder, holder = view.location(inner).thing()) {
        const bool is_shared = actor ? view.is_inside(actor, Location(holder)) : view.holds_hero(holder);
        if (is_shut(view, holder) && !is_shared && view.position(inner) != Position::part) {
            return holder;
        }
    }
    for (ThingId seat = actor || !view.hero_holder() || view.carried(thing) ? ThingId() : view.hero_holder();
         seat && seat != thing && !view.is_inside(thing, Location(seat));
         seat = view.location(seat).thing()) {
        if (is_shut(view, seat)) {
            return seat;
        }
    }
    return {};
}

bool is_distant(View view, ThingId thing, ThingId actor) {
    if (!thing || !view.world().features.distance) {
        return false;
    }
    for (ThingId outer = thing; outer; outer = view.location(outer).thing()) {
        if (view.definition(outer).distant) {
            return true;
        }
    }
    const Location place = view.place_of(actor);
    return place.is_room() && !view.is_inside(thing, place) &&
           std::ranges::any_of(view.world().rooms[place.room()].sees,
                               [&](RoomId room) { return view.is_inside(thing, Location(room)); });
}

bool obeys(View view, ThingId person) {
    const std::optional<Expression>& condition = view.definition(person).obeys;
    const Action action{.noun = person};
    return condition && holds_quietly(view, *condition, {.action = &action, .it = person});
}

} // namespace frupal
