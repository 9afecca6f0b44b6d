#include "narrate/knowledge.hpp"

#include <algorithm>
#include <utility>

namespace frupal {

Knowledge::Knowledge(const World& world, std::uint64_t seed)
    : world_(&world), westmost_(world.maps.size()),
      recital_{seed, std::vector<std::size_t>(world.variations.size())} {
    for (const Map& map : world.maps) {
        cells_.emplace_back(map.tiles.size());
    }
}

std::optional<Location> Knowledge::latest(Sort sort, Location subject, Direction direction) const {
    const auto found = index_.find({sort, subject, direction});
    const bool is_noted = found != index_.end() && !found->second.empty();
    return is_noted ? std::optional(notes_[found->second.back()].detail) : std::nullopt;
}

std::optional<Value> Knowledge::remember(Fact fact, std::optional<Value> value) {
    const auto old = remembered_.extract(fact);
    if (value) {
        remembered_.emplace(fact, *value);
    }
    return old ? std::optional(old.mapped()) : std::nullopt;
}

void Knowledge::count_showings(const std::vector<VariationId>& shown) {
    for (const VariationId id : shown) {
        if (world_->variations.has(id)) {
            ++recital_.counts[id.index()];
            unlogged_.push_back(id);
        }
    }
}

void Knowledge::uncount_showing(VariationId id) {
    --recital_.counts[id.index()];
    unlogged_.erase(std::find(unlogged_.rbegin(), unlogged_.rend(), id).base() - 1);
}

void Knowledge::uncount_showings(std::size_t kept) {
    while (unlogged_.size() > kept) {
        uncount_showing(unlogged_.back());
    }
}

void Knowledge::log_showings() {
    for (const VariationId id : unlogged_) {
        log_.push_back({.sort = Sort::shown, .value = id.index()});
    }
    unlogged_.clear();
}

bool Knowledge::learn(const Discovery& discovery) {
    if (discovery.sort == Sort::cell) {
        if (discovered(discovery.subject)) {
            return false;
        }
        cells_[discovery.subject.map().index()][cell_index(discovery.subject)] = true;
        std::vector<int>& records = westmost_[discovery.subject.map().index()];
        if (const int x = discovery.subject.point().x; records.empty() || x <= records.back()) {
            records.push_back(x);
        }
    } else if (discovery.sort == Sort::shown) {
        ++recital_.counts[static_cast<std::size_t>(discovery.value)];
    } else if (discovery.is_of_a_fact()) {
        const auto value = discovery.sort == Sort::remembered ? std::optional(discovery.value) : std::nullopt;
        replaced_.push_back(remember(discovery.fact, value));
    } else {
        std::vector<std::size_t>& earlier = index_[{discovery.sort, discovery.subject, discovery.direction}];
        if (!earlier.empty() && notes_[earlier.back()] == discovery) {
            return false;
        }
        earlier.push_back(notes_.size());
        notes_.push_back(discovery);
        if (discovery.sort == Sort::harmful_terrain) {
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
            } else if (const Location cell(map, {x, y}); learn({Sort::cell, cell})) {
                news.push_back(cell);
            }
        }
    }
    return looks;
}

void Knowledge::cut_back(std::size_t size) {
    for (; log_.size() > size; log_.pop_back()) {
        const Discovery& last = log_.back();
        if (last.sort == Sort::cell) {
            cells_[last.subject.map().index()][cell_index(last.subject)] = false;
            last_discovered_ = {};
            if (std::vector<int>& records = westmost_[last.subject.map().index()];
                records.back() == last.subject.point().x) {
                records.pop_back();
            }
        } else if (last.sort == Sort::shown) {
            --recital_.counts[static_cast<std::size_t>(last.value)];
        } else if (last.is_of_a_fact()) {
            remember(last.fact, replaced_.back());
            replaced_.pop_back();
        } else {
            index_[{last.sort, last.subject, last.direction}].pop_back();
            ++revisions_[static_cast<std::size_t>(last.sort)];
            notes_.pop_back();
            if (last.sort == Sort::harmful_terrain) {
                harmful_.erase(harmful_.find(TerrainId(static_cast<std::size_t>(last.value))));
            }
        }
    }
}

} // namespace frupal
