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
/// take effect in the order given.
template <class Changes>
void merge_changes(Devector<Entry>& store, const Changes& changes) {
    const std::span<const Entry> facts = store.items();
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
    store.replace(static_cast<std::size_t>(first - facts.begin()),
                  static_cast<std::size_t>(last - facts.begin()), merged);
}

} // namespace

void State::exchange(Change& change) {
    const Fact::Sort sort = change.fact.sort();
    if (sort == Fact::Sort::core) {
        change.value = exchange(static_cast<Fact::Core>(change.fact.subject()), change.value.value_or(0));
        return;
    }
    Devector<Entry>& store = facts_[static_cast<std::size_t>(sort)];
    const std::size_t position = position_of(store.items(), change.fact);
    std::optional<Value> old_value;
    if (position < store.items().size() && store[position].first == change.fact) {
        old_value = store[position].second;
    }
    if (old_value && change.value) {
        store[position].second = *change.value;
    } else if (old_value) {
        store.erase(position);
    } else if (change.value) {
        store.insert(position, {change.fact, *change.value});
    }
    if (sort == Fact::Sort::thing_location) {
        reindex(ThingId(change.fact.subject()), old_value, change.value);
    }
    change.value = old_value;
}

void State::exchange_terrain(std::span<Change> changes) {
    if (!changes.empty()) {
        merge_changes(facts_[static_cast<std::size_t>(Fact::Sort::terrain)], changes);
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
        merge_changes(facts_[static_cast<std::size_t>(sort)], rest.first(count));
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
    each_fact([&hash](Fact fact, Value value) {
        hash = mixed(mixed(hash, fact.bits()), static_cast<std::uint64_t>(value));
    });
    return hash;
}

std::vector<Entry> State::all_facts() const {
    std::vector<Entry> all;
    all.reserve(fact_count());
    each_fact([&all](Fact fact, Value value) { all.emplace_back(fact, value); });
    return all;
}

std::size_t State::fact_count() const {
    std::size_t count = 0;
    for (const Devector<Entry>& of_a_sort : facts_) {
        count += of_a_sort.items().size();
    }
    return count;
}

std::size_t State::shift_at(Fact fact) const {
    const Devector<Entry>& store = facts_[static_cast<std::size_t>(fact.sort())];
    return store.shift_at(position_of(store.items(), fact));
}

void State::rebuild_arrivals() {
    std::vector<Placement> rebuilt;
    for (const auto& [fact, value] : facts(Fact::Sort::thing_location)) {
        if (Location::unpack(value) != Location::nowhere()) {
            rebuilt.emplace_back(Location::unpack(value), ThingId(fact.subject()));
        }
    }
    std::ranges::sort(rebuilt);
    arrivals_.replace(0, arrivals().size(), rebuilt);
}

void State::reindex(ThingId thing, std::optional<Value> from, std::optional<Value> to) {
    const Placement old_placement{Location::unpack(from.value_or(0)), thing};
    const Placement new_placement{Location::unpack(to.value_or(0)), thing};
    const auto position = [this](const Placement& placement) {
        return static_cast<std::size_t>(std::ranges::lower_bound(arrivals(), placement) - arrivals().begin());
    };
    const bool was_listed = old_placement.first != Location::nowhere();
    const bool is_listed = new_placement.first != Location::nowhere();
    if (was_listed && is_listed) {
        arrivals_.move(position(old_placement), position(new_placement), new_placement);
    } else if (was_listed) {
        arrivals_.erase(position(old_placement));
    } else if (is_listed) {
        arrivals_.insert(position(new_placement), new_placement);
    }
}

} // namespace frupal
