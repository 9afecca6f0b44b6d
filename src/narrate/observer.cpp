#include "narrate/observer.hpp"

#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"
#include "narrate/outlook.hpp"

#include <algorithm>
#include <utility>

namespace frupal {

void Observer::look_around(std::span<const Change> changes, Things& news) {
    const Location here = view_.here();
    if (here.is_room()) {
        knowledge_.learn({Discovery::Sort::room, here});
        if (is_lit(view_) && !enclosure_of_hero(view_)) {
            knowledge_.learn({Discovery::Sort::room_seen, here});
        }
    } else {
        discover_cells();
    }
    const std::optional<Sight> before = std::exchange(last_sight_, open_sight());
    if (before && last_sight_ && before->eye.map() == here.map()) {
        note_things(things_newly_shown(*before, *last_sight_, changes), news);
    } else if (here.is_cell() || view_.world().features.distance) {
        note_things(things_in_the_distance(view_), news);
    }
    note_things(visible_here(view_), news);
    note_things(visible_in(view_, Location::hero()), news);
}

std::optional<Observer::Sight> Observer::open_sight() const {
    if (!view_.here().is_cell() || view_.world().features.opacity || view_.hero_holder()) {
        return std::nullopt;
    }
    const auto [first, last] = sight_square(view_);
    return Sight{view_.here(), first, last};
}

Things Observer::things_newly_shown(const Sight& before, const Sight& now,
                                    std::span<const Change> changes) const {
    const MapId map = now.eye.map();
    std::set<Location> cells{before.eye};
    for (int y = now.first.y; y <= now.last.y; ++y) {
        for (int x = now.first.x; x <= now.last.x; ++x, ++reply_.work) {
            if (before.contains({x, y})) {
                x = before.last.x;
            } else if (const Location cell(map, {x, y}); !view_.world().starting_contents(cell).empty() ||
                                                         !view_.state().arrivals(cell).empty()) {
                cells.insert(cell);
            }
        }
    }
    for (const Change& change : changes) {
        const Fact::Sort sort = change.fact.sort();
        if (sort == Fact::Sort::thing_location || sort == Fact::Sort::thing_property) {
            cells.insert(view_.place_of(Location(ThingId(change.fact.subject()))));
        }
    }
    std::vector<Location> shown;
    std::ranges::copy_if(cells, std::back_inserter(shown), [&](Location cell) {
        return cell.is_cell() && cell.map() == map && cell != now.eye && now.contains(cell.point());
    });
    std::ranges::stable_sort(shown, {},
                             [&](Location cell) { return walking_distance(cell.point() - now.eye.point()); });
    Things things;
    for (const Location cell : shown) {
        std::ranges::copy(visible_in(view_, cell), std::back_inserter(things));
    }
    return things;
}

void Observer::note_things(const Things& things, Things& news) {
    constexpr Work work_of_noting_a_thing = 50;
    reply_.work += things.size() * work_of_noting_a_thing;
    for (const ThingId thing : things) {
        if (!knowledge_.seen(thing)) {
            news.push_back(thing);
        }
        const Location where = view_.carried(thing) ? Location::hero() : view_.place_of(Location(thing));
        knowledge_.learn({.sort = Discovery::Sort::thing, .subject = Location(thing), .detail = where});
    }
}

void Observer::discover_cells() {
    const MapId map = view_.here().map();
    const auto [first, last] = sight_square(view_);
    if (!view_.world().features.opacity && !enclosure_of_hero(view_)) {
        reply_.work += knowledge_.discover(map, first, last, reply_.discovered);
        return;
    }
    Outlook outlook(view_);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x, ++reply_.work) {
            if (const Location cell(map, {x, y}); !knowledge_.discovered(cell) && outlook.shows(cell)) {
                knowledge_.learn({Discovery::Sort::cell, cell});
                reply_.discovered.push_back(cell);
            }
        }
    }
}

void Observer::learn_ways(Location from, Direction taken) {
    const Location here = view_.here();
    knowledge_.learn({Discovery::Sort::way, from, taken, here});
    for (const Direction direction : all_directions) {
        const auto learn_if_it_joins = [&](Location start, Location end) {
            const Exit* exit = exit_from(view_.world(), start, direction);
            if (exit != nullptr && exit->to == end && leads_somewhere(view_, *exit)) {
                knowledge_.learn({Discovery::Sort::way, start, direction, end});
            }
        };
        // On coming in from a map, the player can tell which exits lead to discovered cells.
        const Exit* out = exit_from(view_.world(), here, direction);
        if (from.is_cell() && out != nullptr && knowledge_.discovered(out->to)) {
            learn_if_it_joins(here, out->to);
        }
        if (direction == Direction::in || direction == Direction::out) {
            learn_if_it_joins(from, here);
            learn_if_it_joins(here, from);
        } else if (direction == opposite(taken)) {
            learn_if_it_joins(here, from);
        }
    }
}

} // namespace frupal
