#pragma once

#include "world/world.hpp"

namespace frupal {

/// Names one value that can change in a game.
class Fact {
public:
    // Terrain sorts first because it can be by far the most numerous, and insertion moves what follows.
    enum class Sort : std::uint8_t {
        terrain,
        thing_definition,
        thing_location,
        thing_property,
        room_property,
        visited,
        fired,
        variable,
        core
    };

    /// The facts that every game has.
    enum class Core : std::uint8_t { here, previous, turn, luck, status, created, winning_treasure };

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
    static constexpr std::size_t core_facts = static_cast<std::size_t>(Fact::Core::winning_treasure) + 1;

    Value core(Fact::Core which) const { return core_[static_cast<std::size_t>(which)]; }
    std::optional<Value> find(Fact fact) const {
        if (fact.sort() == Fact::Sort::core) {
            return core_[fact.subject()];
        }
        const std::size_t at = position_of(facts_, fact);
        return at < facts_.size() && facts_[at].first == fact ? std::optional(facts_[at].second)
                                                              : std::nullopt;
    }

    /// Applies the change, and leaves in it the value that it replaced.
    void exchange(Change& change);

    /// Takes back a journal's changes. It then holds the new values, for redo().
    void undo(std::span<Change> journal);
    void redo(std::span<Change> journal);

    /// The things that came into `holder` after the start. Not kept for nowhere.
    std::span<const Placement> arrivals(Location holder) const { return pairs_with(arrivals_, holder); }

    /// Every fact but the core ones, sorted.
    std::span<const std::pair<Fact, Value>> facts() const { return facts_; }

    bool operator==(const State& other) const { return core_ == other.core_ && facts_ == other.facts_; }
    std::uint64_t hash() const;

private:
    void reindex(ThingId thing, std::optional<Value> from, std::optional<Value> to);

    std::array<Value, core_facts> core_{};
    std::vector<std::pair<Fact, Value>> facts_;
    /// The thing_location facts again, sorted by holder.
    std::vector<Placement> arrivals_;
};

} // namespace frupal
