#include "narrate/memory.hpp"

#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"
#include "narrate/outlook.hpp"

#include <algorithm>

namespace frupal {
namespace {

class MemoryUpdate {
public:
    MemoryUpdate(View view, Location came_from, Knowledge& knowledge)
        : view_(view), came_from_(came_from), knowledge_(knowledge) {}

    void take_in(const Change& change) {
        const Fact fact = change.fact;
        const Location place = place_of(fact);
        if (sees(place) || knowledge_.remembered().contains(fact)) {
            return;
        }
        const Value old = change.value.value_or(view_.starting_value(fact));
        const ThingId thing(fact.subject());
        if (fact.sort() == Fact::Sort::thing_location) {
            take_in_move(thing, Location::unpack(old), place);
        } else if (is_known(place) && (fact.sort() != Fact::Sort::thing_property || knowledge_.seen(thing))) {
            remember(fact, old);
        }
    }

    void look_again() {
        const std::map<Fact, Value>& remembered = knowledge_.remembered();
        std::vector<Fact> in_sight = view_.here().is_cell() ? terrain_in_sight() : std::vector<Fact>();
        for (auto entry = remembered.lower_bound(Fact::location(ThingId(0))); entry != remembered.end();) {
            const auto [fact, value] = *entry++;
            if (sees(place_of(fact))) {
                in_sight.push_back(fact);
            } else if (fact.sort() == Fact::Sort::thing_location && sees(Location::unpack(value))) {
                remember(fact, Location::nowhere().pack());
            }
        }
        for (const Fact fact : in_sight) {
            knowledge_.learn({.sort = Discovery::Sort::seen_again, .fact = fact});
        }
    }

    void note_exits() {
        const Location here = view_.here();
        if (here.is_room()) {
            for (const auto& [direction, exit] : view_.world().rooms[here.room()].exits) {
                note_exit(here, direction, exit);
            }
        } else if (const auto& exits = view_.world().maps[here.map()].exits; !exits.empty()) {
            const auto [first, last] = sight_square(view_);
            const Location end(here.map(), last);
            for (auto entry = exits.lower_bound({here.map(), first});
                 entry != exits.end() && entry->first <= end;) {
                const auto [x, y] = entry->first.point();
                if (x < first.x || x > last.x) {
                    entry = exits.lower_bound({here.map(), {first.x, x < first.x ? y : y + 1}});
                } else {
                    note_exit(entry->first, Direction::in, entry->second);
                    ++entry;
                }
            }
        }
    }

private:
    /// Where a change to the fact would show.
    Location place_of(Fact fact) const {
        if (fact.sort() == Fact::Sort::terrain) {
            const MapId map(fact.subject());
            return {map, view_.world().maps[map].point_of(fact.detail())};
        }
        return fact.sort() == Fact::Sort::room_property ? Location(RoomId(fact.subject()))
                                                        : view_.place_of(Location(ThingId(fact.subject())));
    }

    bool sees(Location place) { return outlook_.shows(place) || outlook_.shows_from(came_from_, place); }

    bool is_known(Location place) const {
        return place.is_room() ? knowledge_.entered(place.room()) : knowledge_.discovered(place);
    }

    /// A thing is remembered in a place and never in another thing, so that the remembered state never has a
    /// thing inside itself.
    void take_in_move(ThingId thing, Location old_holder, Location to) {
        const Location last_seen = knowledge_.last_seen(thing);
        const Location from = old_holder == Location::spread() ? last_seen : view_.place_of(old_holder);
        const bool was_seen_to_end = !to.is_place() && sees(from);
        if (!was_seen_to_end && (knowledge_.seen(thing) || is_known(from) || is_known(to))) {
            remember(Fact::location(thing), from == last_seen && from.is_place() ? from.pack() : 0);
        }
    }

    std::vector<Fact> terrain_in_sight() {
        std::vector<Fact> facts;
        const MapId id = view_.here().map();
        const Map& map = view_.world().maps[id];
        const std::map<Fact, Value>& remembered = knowledge_.remembered();
        const auto [first, last] = sight_square(view_);
        for (int y = first.y; y <= last.y; ++y) {
            const Fact end = Fact::terrain(id, map.index_of({last.x, y}));
            for (auto entry = remembered.lower_bound(Fact::terrain(id, map.index_of({first.x, y})));
                 entry != remembered.end() && entry->first <= end; ++entry) {
                if (outlook_.shows(place_of(entry->first))) {
                    facts.push_back(entry->first);
                }
            }
        }
        return facts;
    }

    void remember(Fact fact, Value value) {
        knowledge_.learn({.sort = Discovery::Sort::remembered, .fact = fact, .value = value});
    }

    void note_exit(Location place, Direction direction, const Exit& exit) {
        if (exit.condition && outlook_.shows(place)) {
            knowledge_.learn({Discovery::Sort::exit, place, direction,
                              leads_somewhere(view_, exit) ? exit.to : Location::nowhere()});
        }
    }

    View view_;
    Location came_from_;
    Knowledge& knowledge_;
    Outlook outlook_{view_};
};

} // namespace

bool can_be_remembered(Fact fact) {
    using Sort = Fact::Sort;
    return fact.sort() == Sort::terrain || fact.sort() == Sort::thing_location ||
           fact.sort() == Sort::thing_property || fact.sort() == Sort::room_property;
}

void update_memory(View view, std::span<const Change> changes, Location came_from, Knowledge& knowledge) {
    MemoryUpdate update(view, came_from, knowledge);
    for (const Change& change : changes) {
        if (can_be_remembered(change.fact)) {
            update.take_in(change);
        }
    }
    if (!knowledge.remembered().empty()) {
        update.look_again();
    }
    update.note_exits();
}

State remembered_state(View view, const Knowledge& knowledge) {
    Journal changes;
    for (const auto& [fact, value] : knowledge.remembered()) {
        changes.push_back({fact, value});
    }
    State state = view.state();
    state.redo(changes);
    return state;
}

bool shows_exit(View view, const Knowledge& knowledge, Location place, Direction direction) {
    const Exit* exit = exit_from(view.world(), place, direction);
    if (exit == nullptr) {
        return false;
    }
    const std::optional<Location> seen =
        exit->condition ? knowledge.seen_exit(place, direction) : std::nullopt;
    return seen ? seen->is_place() : leads_somewhere(view, *exit);
}

std::vector<Direction> shown_exits(View view, const Knowledge& knowledge, RoomId room) {
    std::vector<Direction> directions;
    for (const auto& [direction, exit] : view.world().rooms[room].exits) {
        if (shows_exit(view, knowledge, Location(room), direction)) {
            directions.push_back(direction);
        }
    }
    return directions;
}

} // namespace frupal
