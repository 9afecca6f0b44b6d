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
    outdated_ += unlogged_.size();
    unlogged_.clear();
}

bool Knowledge::learn_thing(const Discovery& sighting) {
    const ThingId thing = sighting.subject.thing();
    if (!seen(thing)) {
        thing_notes_.resize(std::max(thing_notes_.size(), std::size_t{thing.index()} + 1), unseen);
        thing_notes_[thing.index()] = notes_.size();
        notes_.push_back(sighting);
        replaced_.emplace_back();
    } else if (last_seen(thing) != sighting.detail) {
        replaced_.emplace_back(
            std::exchange(notes_[thing_notes_[thing.index()]].detail, sighting.detail).pack());
        ++outdated_;
    } else {
        return false;
    }
    ++revisions_[static_cast<std::size_t>(Sort::thing)];
    return true;
}

void Knowledge::unlearn_thing(ThingId thing) {
    if (const std::optional<Value> earlier = replaced_.back()) {
        notes_[thing_notes_[thing.index()]].detail = Location::unpack(*earlier);
        --outdated_;
    } else {
        thing_notes_[thing.index()] = unseen;
        notes_.pop_back();
    }
    replaced_.pop_back();
    ++revisions_[static_cast<std::size_t>(Sort::thing)];
}

bool Knowledge::learn(const Discovery& discovery) {
    if (discovery.sort == Sort::thing) {
        if (!learn_thing(discovery)) {
            return false;
        }
    } else if (discovery.sort == Sort::cell) {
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
        ++outdated_;
    } else if (discovery.is_of_a_fact()) {
        const auto value = discovery.sort == Sort::remembered ? std::optional(discovery.value) : std::nullopt;
        replaced_.push_back(remember(discovery.fact, value));
        outdated_ += replaced_.back() ? 1 : 0;
    } else {
        std::vector<std::size_t>& earlier = index_[{discovery.sort, discovery.subject, discovery.direction}];
        if (!earlier.empty() && notes_[earlier.back()] == discovery) {
            return false;
        }
        outdated_ += earlier.empty() ? 0 : 1;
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
        if (last.sort == Sort::thing) {
            unlearn_thing(last.subject.thing());
        } else if (last.sort == Sort::cell) {
            cells_[last.subject.map().index()][cell_index(last.subject)] = false;
            last_discovered_ = {};
            if (std::vector<int>& records = westmost_[last.subject.map().index()];
                records.back() == last.subject.point().x) {
                records.pop_back();
            }
        } else if (last.sort == Sort::shown) {
            --recital_.counts[static_cast<std::size_t>(last.value)];
            --outdated_;
        } else if (last.is_of_a_fact()) {
            outdated_ -= replaced_.back() ? 1 : 0;
            remember(last.fact, replaced_.back());
            replaced_.pop_back();
        } else {
            std::vector<std::size_t>& earlier = index_[{last.sort, last.subject, last.direction}];
            earlier.pop_back();
            outdated_ -= earlier.empty() ? 0 : 1;
            ++revisions_[static_cast<std::size_t>(last.sort)];
            notes_.pop_back();
            if (last.sort == Sort::harmful_terrain) {
                harmful_.erase(harmful_.find(TerrainId(static_cast<std::size_t>(last.value))));
            }
        }
    }
}

std::size_t Knowledge::condense(std::size_t count) {
    const std::vector<Discovery> later(log_.begin() + static_cast<std::ptrdiff_t>(count), log_.end());
    cut_back(count);
    Knowledge condensed(*world_);
    for (const Discovery& discovery : log_) {
        if (discovery.sort == Sort::cell) {
            condensed.learn(discovery);
        }
    }
    std::set<Discovery> distinct;
    for (const Discovery& note : notes_) {
        if (distinct.insert(note).second) {
            condensed.learn(note);
        }
    }
    // The latest about a subject may have been a repeat.
    for (const auto& [key, positions] : index_) {
        if (!positions.empty()) {
            condensed.learn(notes_[positions.back()]);
        }
    }
    for (const auto& [fact, value] : remembered_) {
        condensed.learn({.sort = Sort::remembered, .fact = fact, .value = value});
    }
    condensed.outdated_ = 0;
    condensed.revisions_ = revisions_;
    condensed.recital_ = std::move(recital_);
    condensed.unlogged_ = std::move(unlogged_);
    *this = std::move(condensed);
    const std::size_t size = log_.size();
    for (const Discovery& discovery : later) {
        learn(discovery);
    }
    return size;
}

} // namespace frupal
