#include "engine/state.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace frupal {
namespace {

using Entry = std::pair<Fact, Value>;

std::uint64_t mixed(std::uint64_t hash, std::uint64_t word) {
    hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 29;
}

/// From this many changes on, one pass over the facts is quicker than an insertion for each.
constexpr std::size_t long_journal = 256;

/// Exchanges many changes in one pass. Those to one fact take effect in the order given.
void merge_changes(std::vector<Entry>& facts, std::vector<Change*> changes) {
    if (!std::ranges::is_sorted(changes, {}, &Change::fact)) {
        std::ranges::stable_sort(changes, {}, &Change::fact);
    }
    std::vector<Entry> merged;
    merged.reserve(facts.size() + changes.size());
    auto old = facts.begin();
    for (auto change = changes.begin(); change != changes.end();) {
        const Fact fact = (*change)->fact;
        for (; old != facts.end() && old->first < fact; ++old) {
            merged.push_back(*old);
        }
        std::optional<Value> value;
        if (old != facts.end() && old->first == fact) {
            value = (old++)->second;
        }
        for (; change != changes.end() && (*change)->fact == fact; ++change) {
            std::swap(value, (*change)->value);
        }
        if (value) {
            merged.emplace_back(fact, *value);
        }
    }
    merged.insert(merged.end(), old, facts.end());
    facts = std::move(merged);
}

std::vector<Placement> arrivals_among(std::span<const Entry> facts) {
    std::vector<Placement> arrivals;
    const auto sort_of = [](const Entry& entry) { return entry.first.sort(); };
    for (const auto& [fact, value] :
         std::ranges::equal_range(facts, Fact::Sort::thing_location, {}, sort_of)) {
        if (Location::unpack(value) != Location::nowhere()) {
            arrivals.emplace_back(Location::unpack(value), ThingId(fact.subject()));
        }
    }
    std::ranges::sort(arrivals);
    return arrivals;
}

template <class Iterator>
void exchange_all(State& state, std::vector<Entry>& facts, std::vector<Placement>& arrivals, Iterator first,
                  Iterator last) {
    const bool is_long = static_cast<std::size_t>(std::distance(first, last)) >= long_journal;
    std::vector<Change*> waiting;
    bool moves_things = false;
    for (; first != last; ++first) {
        if (is_long && first->fact.sort() != Fact::Sort::core) {
            waiting.push_back(&*first);
            moves_things = moves_things || first->fact.sort() == Fact::Sort::thing_location;
        } else {
            state.exchange(*first);
        }
    }
    if (!waiting.empty()) {
        merge_changes(facts, std::move(waiting));
    }
    if (moves_things) {
        arrivals = arrivals_among(facts);
    }
}

} // namespace

void State::exchange(Change& change) {
    if (change.fact.sort() == Fact::Sort::core) {
        change.value = std::exchange(core_[change.fact.subject()], change.value.value_or(0));
        return;
    }
    const auto found = facts_.begin() + static_cast<std::ptrdiff_t>(position_of(facts_, change.fact));
    std::optional<Value> old_value;
    if (found != facts_.end() && found->first == change.fact) {
        old_value = found->second;
    }
    if (old_value && change.value) {
        found->second = *change.value;
    } else if (old_value) {
        facts_.erase(found);
    } else if (change.value) {
        facts_.emplace(found, change.fact, *change.value);
    }
    if (change.fact.sort() == Fact::Sort::thing_location) {
        reindex(ThingId(change.fact.subject()), old_value, change.value);
    }
    change.value = old_value;
}

void State::undo(std::span<Change> journal) {
    exchange_all(*this, facts_, arrivals_, journal.rbegin(), journal.rend());
}

void State::redo(std::span<Change> journal) {
    exchange_all(*this, facts_, arrivals_, journal.begin(), journal.end());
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
