#include "engine/state.hpp"

#include <algorithm>
#include <utility>

namespace frupal {
namespace {

using Entry = std::pair<Fact, Value>;

std::uint64_t mixed(std::uint64_t hash, std::uint64_t word) {
    hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 29;
}

} // namespace

std::optional<Value> State::find(Fact fact) const {
    if (fact.sort() == Fact::Sort::core) {
        return core_[fact.subject()];
    }
    const auto found = std::ranges::lower_bound(facts_, fact, {}, &Entry::first);
    if (found == facts_.end() || found->first != fact) {
        return std::nullopt;
    }
    return found->second;
}

void State::exchange(Change& change) {
    if (change.fact.sort() == Fact::Sort::core) {
        change.value = std::exchange(core_[change.fact.subject()], change.value.value_or(0));
        return;
    }
    const auto found = std::ranges::lower_bound(facts_, change.fact, {}, &Entry::first);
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
    std::for_each(journal.rbegin(), journal.rend(), [this](Change& change) { exchange(change); });
}

void State::redo(std::span<Change> journal) {
    for (Change& change : journal) {
        exchange(change);
    }
}

std::span<const Placement> State::arrivals(Location holder) const {
    const auto found = std::ranges::equal_range(arrivals_, holder, {}, &Placement::first);
    return {found.begin(), found.end()};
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
