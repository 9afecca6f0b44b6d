#include "engine/state/state.hpp"

#include <algorithm>
#include <functional>

namespace frupal {
namespace {

using Entry = State::Entry;

std::uint64_t mixed(std::uint64_t hash, std::uint64_t word) {
    hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 29;
}

/// From this many changes on, one pass over the facts is quicker than an insertion for each.
constexpr std::size_t long_journal = 256;

Fact fact_of(const Change& change) {
    return change.fact;
}

/// Exchanges changes that are sorted by fact, in one pass over the facts that they span. Those to one fact
/// take effect in the order given. Returns by how many the facts have grown.
template <class Changes>
std::ptrdiff_t merge_changes(std::vector<Entry>& facts, const Changes& changes) {
    const auto first = std::ranges::lower_bound(facts, fact_of(changes.front()), {}, &Entry::first);
    const auto last =
        std::ranges::upper_bound(first, facts.end(), fact_of(changes.back()), {}, &Entry::first);
    std::vector<Entry> merged;
    merged.reserve(static_cast<std::size_t>(last - first) + changes.size());
    auto old = first;
    for (auto change = changes.begin(); change != changes.end();) {
        const Fact fact = fact_of(*change);
        for (; old != last && old->first < fact; ++old) {
            merged.push_back(*old);
        }
        std::optional<Value> value;
        if (old != last && old->first == fact) {
            value = (old++)->second;
        }
        for (; change != changes.end() && fact_of(*change) == fact; ++change) {
            std::swap(value, static_cast<Change&>(*change).value);
        }
        if (value) {
            merged.emplace_back(fact, *value);
        }
    }
    const std::ptrdiff_t growth = std::ssize(merged) - (last - first);
    const auto surplus = merged.end() - std::max<std::ptrdiff_t>(growth, 0);
    facts.insert(facts.erase(std::copy(merged.begin(), surplus, first), last), surplus, merged.end());
    return growth;
}

} // namespace

void State::exchange(Change& change) {
    const Fact::Sort sort = change.fact.sort();
    if (sort == Fact::Sort::core) {
        change.value = exchange(static_cast<Fact::Core>(change.fact.subject()), change.value.value_or(0));
        return;
    }
    const auto found = facts_.begin() + (facts_from(change.fact).data() - facts_.data());
    std::optional<Value> old_value;
    if (found != facts_.end() && found->first == change.fact) {
        old_value = found->second;
    }
    if (old_value && change.value) {
        found->second = *change.value;
    } else if (old_value) {
        facts_.erase(found);
        shift_sorts_after(sort, -1);
    } else if (change.value) {
        facts_.emplace(found, change.fact, *change.value);
        shift_sorts_after(sort, 1);
    }
    if (sort == Fact::Sort::thing_location) {
        reindex(ThingId(change.fact.subject()), old_value, change.value);
    }
    change.value = old_value;
}

void State::exchange_terrain(std::span<Change> changes) {
    if (!changes.empty()) {
        shift_sorts_after(Fact::Sort::terrain, merge_changes(facts_, changes));
    }
}

template <class Iterator>
void State::exchange_all(Iterator first, Iterator last) {
    const bool is_long = static_cast<std::size_t>(last - first) >= long_journal;
    std::vector<std::reference_wrapper<Change>> waiting;
    for (; first != last; ++first) {
        if (is_long && first->fact.sort() != Fact::Sort::core) {
            waiting.emplace_back(*first);
        } else {
            exchange(*first);
        }
    }
    if (!std::ranges::is_sorted(waiting, {}, fact_of)) {
        std::ranges::stable_sort(waiting, {}, fact_of);
    }
    for (std::span rest(waiting); !rest.empty();) {
        const Fact::Sort sort = fact_of(rest.front()).sort();
        const auto count = static_cast<std::size_t>(
            std::ranges::count(rest, sort, [](const Change& change) { return change.fact.sort(); }));
        shift_sorts_after(sort, merge_changes(facts_, rest.first(count)));
        if (sort == Fact::Sort::thing_location) {
            rebuild_arrivals();
        }
        rest = rest.subspan(count);
    }
}

void State::undo(std::span<Change> journal) {
    exchange_all(journal.rbegin(), journal.rend());
}

void State::redo(std::span<Change> journal) {
    exchange_all(journal.begin(), journal.end());
}

std::uint64_t State::hash() const {
    std::uint64_t hash = 0;
    for (const Value value : core_) {
        hash = mixed(hash, static_cast<std::uint64_t>(value));
    }
    for (const auto& [fact, value] : facts_) {
        hash = mixed(mixed(hash, fact.bits()), static_cast<std::uint64_t>(value));
    }
    return hash;
}

void State::shift_sorts_after(Fact::Sort sort, std::ptrdiff_t growth) {
    for (std::size_t later = static_cast<std::size_t>(sort) + 1; later < starts_.size(); ++later) {
        starts_[later] += static_cast<std::uint32_t>(growth);
    }
}

void State::rebuild_arrivals() {
    arrivals_.clear();
    for (const auto& [fact, value] : facts(Fact::Sort::thing_location)) {
        if (Location::unpack(value) != Location::nowhere()) {
            arrivals_.emplace_back(Location::unpack(value), ThingId(fact.subject()));
        }
    }
    std::ranges::sort(arrivals_);
}

void State::reindex(ThingId thing, std::optional<Value> from, std::optional<Value> to) {
    const Placement old_placement{Location::unpack(from.value_or(0)), thing};
    const Placement new_placement{Location::unpack(to.value_or(0)), thing};
    if (old_placement.first != Location::nowhere()) {
        arrivals_.erase(std::ranges::lower_bound(arrivals_, old_placement));
    }
    if (new_placement.first != Location::nowhere()) {
        arrivals_.insert(std::ranges::lower_bound(arrivals_, new_placement), new_placement);
    }
}

} // namespace frupal
