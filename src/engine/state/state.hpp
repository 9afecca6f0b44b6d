#pragma once

#include "engine/state/devector.hpp"
#include "world/world.hpp"

#include <utility>

namespace frupal {

/// Names one value that can change in a game.
class Fact {
public:
    enum class Sort : std::uint8_t {
        terrain,
        thing_definition,
        thing_location,
        thing_property,
        room_property,
        visited,
        fired,
        variable,
        /// Eight bytes of a string that was typed.
        string,
        core
    };

    /// The facts that every game has.
    enum class Core : std::uint8_t { here, previous, turn, luck, status, created, winning_treasure, holder };

    static Fact core(Core which) { return {Sort::core, static_cast<std::uint32_t>(which)}; }
    static Fact variable(VariableId id) { return {Sort::variable, id.index()}; }
    static Fact location(ThingId id) { return {Sort::thing_location, id.index()}; }
    /// Only for things that a rule created.
    static Fact definition(ThingId id) { return {Sort::thing_definition, id.index()}; }
    static Fact property(ThingId id, PropertyId which) {
        return {Sort::thing_property, id.index(), which.index()};
    }
    static Fact property(RoomId id, PropertyId which) {
        return {Sort::room_property, id.index(), which.index()};
    }
    static Fact visited(RoomId id) { return {Sort::visited, id.index()}; }
    static Fact fired(RuleId id) { return {Sort::fired, id.index()}; }
    static Fact string(std::size_t number, std::size_t chunk) {
        return {Sort::string, static_cast<std::uint32_t>(number), static_cast<std::uint32_t>(chunk)};
    }
    static Fact terrain(MapId id, std::size_t cell) {
        return {Sort::terrain, id.index(), static_cast<std::uint32_t>(cell)};
    }

    Fact(Sort sort, std::uint32_t subject, std::uint32_t detail = 0)
        : bits_(static_cast<std::uint64_t>(sort) << 56 | std::uint64_t{subject & field} << 28 |
                (detail & field)) {}

    Sort sort() const { return static_cast<Sort>(bits_ >> 56); }
    std::uint32_t subject() const { return static_cast<std::uint32_t>(bits_ >> 28 & field); }
    std::uint32_t detail() const { return static_cast<std::uint32_t>(bits_ & field); }
    std::uint64_t bits() const { return bits_; }
    auto operator<=>(const Fact&) const = default;

private:
    static constexpr std::uint32_t field = (1U << 28) - 1;
    std::uint64_t bits_;
};

/// A fact with a value, or with none for "as the world starts".
struct Change {
    Fact fact;
    std::optional<Value> value;
};

/// The old values of what a turn changed, in the order of changing.
using Journal = std::vector<Change>;

/// What differs from the world's start. Equal games have equal states, however they came about.
class State {
public:
    using Entry = std::pair<Fact, Value>;

    static constexpr std::size_t core_facts = static_cast<std::size_t>(Fact::Core::holder) + 1;

    Value core(Fact::Core which) const { return core_[static_cast<std::size_t>(which)]; }
    [[gnu::always_inline]] std::optional<Value> find(Fact fact) const {
        if (fact.sort() == Fact::Sort::core) {
            return core_[fact.subject()];
        }
        const std::span<const Entry> rest = facts_from(fact);
        return !rest.empty() && rest.front().first == fact ? std::optional(rest.front().second)
                                                           : std::nullopt;
    }

    /// Applies the change, and leaves in it the value that it replaced.
    void exchange(Change& change);
    Value exchange(Fact::Core which, Value value) {
        return std::exchange(core_[static_cast<std::size_t>(which)], value);
    }
    /// The same for many changes to terrain, in the order of their facts. It shifts the others only once.
    void exchange_terrain(std::span<Change> changes);

    /// Takes back a journal's changes. It then holds the new values, for redo().
    void undo(std::span<Change> journal);
    void redo(std::span<Change> journal);

    /// The things that have been moved since the start, by their holders; or those in one. Not kept for
    /// nowhere.
    std::span<const Placement> arrivals() const { return arrivals_.items(); }
    std::span<const Placement> arrivals(Location holder) const { return pairs_with(arrivals(), holder); }

    /// For any sort but the core ones; in order.
    std::span<const Entry> facts(Fact::Sort sort) const {
        return facts_[static_cast<std::size_t>(sort)].items();
    }
    /// Visits those of every sort, in order.
    template <class Visit>
    void each_fact(const Visit& visit) const {
        for (const Devector<Entry>& of_a_sort : facts_) {
            for (const auto& [fact, value] : of_a_sort.items()) {
                visit(fact, value);
            }
        }
    }
    std::vector<Entry> all_facts() const;
    std::size_t fact_count() const;
    /// How many others would be shifted if this fact were added or dropped.
    std::size_t shift_at(Fact fact) const;
    /// Those of this one's sort that do not come before it.
    std::span<const Entry> facts_from(Fact fact) const {
        const std::span<const Entry> all = facts(fact.sort());
        return all.subspan(position_of(all, fact));
    }

    bool has_facts_of(const State& other) const { return facts_ == other.facts_; }
    bool operator==(const State& other) const { return core_ == other.core_ && facts_ == other.facts_; }
    std::uint64_t hash() const;

private:
    template <class Iterator>
    void exchange_all(Iterator first, Iterator last);
    void reindex(ThingId thing, std::optional<Value> from, std::optional<Value> to);
    void rebuild_arrivals();

    std::array<Value, core_facts> core_{};
    std::array<Devector<Entry>, static_cast<std::size_t>(Fact::Sort::core)> facts_;
    /// The thing_location facts again, sorted by holder.
    Devector<Placement> arrivals_;
};

} // namespace frupal
