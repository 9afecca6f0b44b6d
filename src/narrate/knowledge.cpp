#include "narrate/knowledge.hpp"

#include <utility>

namespace frupal {

Knowledge::Knowledge(const World& world) : westmost_(world.maps.size()) {
    for (const Map& map : world.maps) {
        map_widths_.push_back(map.width);
        cells_.emplace_back(map.tiles.size());
    }
}

const Discovery* Knowledge::latest(Discovery::Sort sort, Location subject, Direction direction) const {
    const auto found = index_.find({sort, subject, direction});
    return found == index_.end() ? nullptr : &notes_[found->second.back()];
}

bool Knowledge::entered(RoomId room) const {
    return latest(Discovery::Sort::room, Location(room)) != nullptr;
}

bool Knowledge::seen(RoomId room) const {
    return latest(Discovery::Sort::room_seen, Location(room)) != nullptr;
}

bool Knowledge::seen(ThingId thing) const {
    return latest(Discovery::Sort::thing, Location(thing)) != nullptr;
}

bool Knowledge::has_read(ThingId clue) const {
    return latest(Discovery::Sort::clue, Location(clue)) != nullptr;
}

Location Knowledge::way(Location from, Direction direction) const {
    const Discovery* found = latest(Discovery::Sort::way, from, direction);
    return found != nullptr ? found->detail : Location::nowhere();
}

bool Knowledge::barred(Location from, Direction direction) const {
    const Discovery* found = latest(Discovery::Sort::barred, from, direction);
    return found != nullptr && !found->detail.is_place();
}

std::optional<bool> Knowledge::seen_open(Location place, Direction direction) const {
    const Discovery* found = latest(Discovery::Sort::exit, place, direction);
    return found != nullptr ? std::optional(found->detail.is_place()) : std::nullopt;
}

bool Knowledge::is_hazard(Location place) const {
    const Discovery* found = latest(Discovery::Sort::hazard, place);
    return found != nullptr && !found->detail.is_place();
}

std::optional<Value> Knowledge::remember(Fact fact, std::optional<Value> value) {
    const auto old = remembered_.extract(fact);
    if (value) {
        remembered_.emplace(fact, *value);
    }
    return old ? std::optional(old.mapped()) : std::nullopt;
}

Location Knowledge::last_seen(ThingId thing) const {
    const Discovery* found = latest(Discovery::Sort::thing, Location(thing));
    return found != nullptr ? found->detail : Location::nowhere();
}

bool Knowledge::learn(const Discovery& discovery) {
    if (discovery.sort == Discovery::Sort::cell) {
        if (discovered(discovery.subject)) {
            return false;
        }
        cells_[discovery.subject.map().index()][cell_index(discovery.subject)] = true;
        std::vector<int>& records = westmost_[discovery.subject.map().index()];
        if (const int x = discovery.subject.point().x; records.empty() || x <= records.back()) {
            records.push_back(x);
        }
    } else if (discovery.is_of_a_fact()) {
        replaced_.push_back(remember(discovery.fact, discovery.sort == Discovery::Sort::remembered
                                                         ? std::optional(discovery.value)
                                                         : std::nullopt));
    } else {
        const Discovery* known = latest(discovery.sort, discovery.subject, discovery.direction);
        if (known != nullptr && *known == discovery) {
            return false;
        }
        index_[{discovery.sort, discovery.subject, discovery.direction}].push_back(notes_.size());
        notes_.push_back(discovery);
        if (discovery.sort == Discovery::Sort::harmful_terrain) {
            harmful_.emplace(discovery.value);
        }
        ++revisions_[static_cast<std::size_t>(discovery.sort)];
    }
    log_.push_back(discovery);
    return true;
}

std::size_t Knowledge::discover(MapId map, Point first, Point last, std::vector<Location>& news) {
    const Square known = std::exchange(last_discovered_, {map, first, last});
    std::size_t looks = 0;
    for (int y = first.y; y <= last.y; ++y) {
        const bool crosses_known = known.map == map && y >= known.first.y && y <= known.last.y;
        for (int x = first.x; x <= last.x; ++x) {
            ++looks;
            if (crosses_known && x >= known.first.x && x <= known.last.x) {
                x = known.last.x;
            } else if (const Location cell(map, {x, y}); learn({Discovery::Sort::cell, cell})) {
                news.push_back(cell);
            }
        }
    }
    return looks;
}

void Knowledge::cut_back(std::size_t size) {
    for (; log_.size() > size; log_.pop_back()) {
        const Discovery& last = log_.back();
        if (last.sort == Discovery::Sort::cell) {
            cells_[last.subject.map().index()][cell_index(last.subject)] = false;
            last_discovered_ = {};
            if (std::vector<int>& records = westmost_[last.subject.map().index()];
                records.back() == last.subject.point().x) {
                records.pop_back();
            }
            continue;
        }
        if (last.is_of_a_fact()) {
            remember(last.fact, replaced_.back());
            replaced_.pop_back();
            continue;
        }
        const auto entry = index_.find({last.sort, last.subject, last.direction});
        entry->second.pop_back();
        if (entry->second.empty()) {
            index_.erase(entry);
        }
        ++revisions_[static_cast<std::size_t>(last.sort)];
        notes_.pop_back();
        if (last.sort == Discovery::Sort::harmful_terrain) {
            harmful_.erase(harmful_.find(TerrainId(static_cast<std::size_t>(last.value))));
        }
    }
}

} // namespace frupal
