#include "engine/state/perception.hpp"

#include "engine/rules/evaluate.hpp"

#include <algorithm>

namespace frupal {
namespace {

void add_visible(View view, Location holder, Things& things) {
    for (const ThingId thing : view.contents(holder)) {
        things.push_back(thing);
        if (shows_contents(view, thing)) {
            add_visible(view, Location(thing), things);
        }
    }
}

bool is_shut(View view, ThingId thing) {
    return view.is(thing, Kind::container) && !view.has(thing, property::open);
}

/// Asked several times a turn in a dark room, so it makes no list.
bool has_light(View view, Location holder) {
    const auto shines = [view](const Placement& placement) {
        const ThingId thing = placement.second;
        return (view.has(thing, property::light) &&
                (!view.is(thing, Kind::device) || view.has(thing, property::switched_on))) ||
               (shows_contents(view, thing) && has_light(view, Location(thing)));
    };
    const auto stays_and_shines = [&](const Placement& placement) {
        return !view.state().find(Fact::location(placement.second)) && shines(placement);
    };
    const std::span<const Placement> arrivals = view.state().arrivals(holder);
    const std::span<const Placement> starting = view.world().starting_contents(holder);
    view.charge(arrivals.size() + starting.size());
    return std::ranges::any_of(arrivals, shines) || std::ranges::any_of(starting, stays_and_shines);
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

} // namespace

bool is_lit(View view) {
    const RoomId room = view.here().room();
    if (!room) {
        return true;
    }
    const std::optional<Expression>& dark = view.world().rooms[room].dark;
    return !dark || !holds_quietly(view, *dark) || has_light(view, Location::hero()) ||
           has_light(view, view.here());
}

int sight_range(View view) {
    int range = view.world().hero.sight;
    for (const ThingId thing : view.all_contents(Location::hero())) {
        range = std::max(range, view.definition(thing).sight);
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
    return definition.kind == Kind::supporter ||
           (definition.kind == Kind::container && (definition.transparent || !is_shut(view, thing)));
}

Things visible_in(View view, Location holder) {
    Things things;
    add_visible(view, holder, things);
    return things;
}

Things visible_here(View view) {
    return is_lit(view) ? visible_in(view, view.here()) : Things();
}

bool is_reached_from_beside(View view, ThingId thing) {
    return view.is(thing, Kind::obstacle) || (view.is(thing, Kind::door) && view.location(thing).is_cell());
}

Things things_at_hand(View view) {
    Things things = visible_here(view);
    add_visible(view, Location::hero(), things);
    if (!view.here().is_cell()) {
        return things;
    }
    for (const Direction direction : straight_directions) {
        const Location cell = view.world().neighbour(view.here(), direction);
        for (const ThingId thing : cell.is_cell() ? view.contents(cell) : Things()) {
            if (is_reached_from_beside(view, thing)) {
                things.push_back(thing);
            }
        }
    }
    return things;
}

Things things_in_the_distance(View view) {
    Things things;
    const Location here = view.here();
    if (!here.is_cell()) {
        return things;
    }
    for (const Location cell : occupied_cells_in_sight(view)) {
        if (cell != here) {
            add_visible(view, cell, things);
        }
    }
    std::ranges::stable_sort(things, {}, [&](ThingId thing) {
        return walking_distance(view.place_of(Location(thing)).point() - here.point());
    });
    return things;
}

ThingId barrier_around(View view, ThingId thing) {
    ThingId holder = view.location(thing).thing();
    while (holder && !is_shut(view, holder)) {
        holder = view.location(holder).thing();
    }
    return holder;
}

} // namespace frupal
