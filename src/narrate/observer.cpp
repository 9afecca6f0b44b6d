#include "narrate/observer.hpp"

#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"
#include "narrate/outlook.hpp"

#include <algorithm>
#include <utility>

namespace frupal {

namespace {

bool is_of_a_thing(const Change& change) {
    return change.fact.sort() == Fact::Sort::thing_location ||
           change.fact.sort() == Fact::Sort::thing_property;
}

} // namespace

void Observer::look_around(std::span<const Change> changes, Things& news) {
    const Stand now = stand();
    const std::optional<Stand> before = std::exchange(last_stand_, now);
    const bool has_moved = before != now;
    if (has_moved && now.here.is_room()) {
        knowledge_.learn({Discovery::Sort::room, now.here});
        if (now.lit && !now.enclosure) {
            knowledge_.learn({Discovery::Sort::room_seen, now.here});
        }
    }
    look_afar(changes, news);
    if (has_moved) {
        note_things(visible_here(view_), news);
    }
    note_things(before ? changed_things_in_view(changes, now.lit) : visible_in(view_, Location::hero()),
                news);
}

Observer::Stand Observer::stand() const {
    return {view_.here(), view_.hero_holder(), enclosure_of_hero(view_), is_lit(view_)};
}

Things Observer::changed_things_in_view(std::span<const Change> changes, bool lit) const {
    Things changed;
    for (const Change& change : changes) {
        if (is_of_a_thing(change)) {
            append(changed, ThingId(change.fact.subject()));
        }
    }
    std::ranges::sort(changed);
    changed.erase(std::unique(changed.begin(), changed.end()), changed.end());
    std::erase_if(changed, [&](ThingId thing) { return !is_in_view(view_, thing, lit); });
    for (std::size_t index = changed.size(); index-- > 0;) {
        std::ranges::copy(visible_within(view_, changed[index]), std::back_inserter(changed));
    }
    return changed;
}

void Observer::look_afar(std::span<const Change> changes, Things& news) {
    const Location here = view_.here();
    const std::optional<Sight> before = std::exchange(last_sight_, open_sight());
    const bool is_same_sight = before && before == last_sight_;
    if (here.is_cell() && !is_same_sight) {
        discover_cells();
    }
    if (!before || !last_sight_ || before->eye.map() != here.map()) {
        if (here.is_cell() || view_.world().features.distance) {
            note_things(things_in_the_distance(view_), news);
        }
    } else if (!is_same_sight || std::ranges::any_of(changes, is_of_a_thing)) {
        note_things(things_newly_shown(*before, *last_sight_, changes), news);
    }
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
    std::vector<Location> cells;
    const auto add = [&](Location cell) {
        if (cell.is_cell() && cell.map() == map && cell != now.eye && now.contains(cell.point()) &&
            view_.most_in(cell) != 0) {
            cells.push_back(cell);
        }
    };
    add(before.eye);
    for (int y = now.first.y; y <= now.last.y; ++y) {
        for (int x = now.first.x; x <= now.last.x; ++x, ++reply_.work) {
            if (before.contains({x, y})) {
                x = before.last.x;
            } else {
                add({map, {x, y}});
            }
        }
    }
    for (const Change& change : changes) {
        if (is_of_a_thing(change)) {
            add(view_.place_of(Location(ThingId(change.fact.subject()))));
        }
    }
    std::ranges::sort(cells, {}, [&](Location cell) {
        return std::pair(walking_distance(cell.point() - now.eye.point()), cell);
    });
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    Things things;
    for (const Location cell : cells) {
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
        const Location holder = view_.location(thing);
        const Location where = holder.is_place()      ? holder
                               : view_.carried(thing) ? Location::hero()
                                                      : view_.place_of(Location(thing));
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
