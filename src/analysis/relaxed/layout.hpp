#pragma once

#include "analysis/operator.hpp"

namespace frupal::relaxed {

using Places = std::set<Location>;

/// The things and places of a world, and where each thing can ever be.
///
/// All the copies that rules create of one definition are one stand-in, numbered after the starting copies.
class Layout {
public:
    Layout(const World& world, const Operators& operators);

    const World& world() const { return world_; }
    /// The rooms, and the cells that can ever be entered.
    const std::vector<Location>& places() const { return places_; }
    const Things& things() const { return things_; }

    bool is_stand_in(ThingId thing) const { return !world_.copies.has(thing); }
    DefinitionId definition_id(ThingId thing) const { return ranges_[thing].definition; }
    const Definition& definition(ThingId thing) const { return world_.definitions[definition_id(thing)]; }
    bool is_a(ThingId thing, DefinitionId kind) const {
        return thing && world_.is_a(definition_id(thing), kind);
    }
    /// Descendants' too.
    const Things& copies(DefinitionId definition) const { return copies_[definition]; }
    ThingId stand_in(DefinitionId definition) const { return stand_ins_.at(definition); }
    Location start(ThingId thing) const {
        return is_stand_in(thing) ? Location() : world_.copies[thing].location;
    }

    /// The real thing that it is in a state: itself, or a created copy, best one at hand. May be none.
    ThingId real(View view, ThingId thing) const;

    bool is_portable(ThingId thing) const { return ranges_[thing].portable; }
    bool can_move(ThingId thing) const { return ranges_[thing].moves; }
    /// As the world starts, or as a rule creates it.
    Value starting_state(ThingId thing, PropertyId state) const;
    Position position(ThingId thing) const {
        return static_cast<Position>(starting_state(thing, property::position));
    }
    /// The people who may obey, and the things that can be ridden.
    const Things& servants() const { return servants_; }
    const Things& rides() const { return rides_; }
    /// Null if it could be anywhere.
    const Places* places_of(ThingId thing) const {
        return ranges_[thing].anywhere ? nullptr : &ranges_[thing].places;
    }
    /// Those with an exit in that direction, or a next cell.
    Places places_with_way(Direction direction) const;
    /// The terrains that a cell can ever have.
    std::set<TerrainId> terrains_of(Location cell) const;

    /// The only places in which a rule can run; none if it is not tied to a few.
    const std::optional<Places>& anchors(RuleId rule) const { return anchors_[rule]; }
    std::optional<Places> places_in(const std::vector<Region>& regions) const;

private:
    struct Range {
        DefinitionId definition;
        Places places;
        bool anywhere = false;
        bool portable = false;
        bool moves = false;

        bool operator==(const Range&) const = default;
    };
    class Flow;

    void add_stand_in(DefinitionId definition);
    void add_copy(ThingId thing, const Operators& operators);
    std::optional<Places> find_anchors(const Rule& rule) const;
    std::optional<Places> places_of_kind(DefinitionId kind) const;

    const World& world_;
    std::vector<Location> places_;
    Things things_;
    Things servants_;
    Things rides_;
    Table<ThingId, Range> ranges_;
    Table<DefinitionId, Things> copies_;
    std::map<DefinitionId, ThingId> stand_ins_;
    std::vector<const effect::ChangeTerrain*> paintings_;
    Table<RuleId, std::optional<Places>> anchors_;
};

/// The operands of an `and`, or else the condition itself.
inline std::span<const Expression> conjuncts(const Expression& condition) {
    return condition.op == Op::all_of ? std::span(condition.operands) : std::span(&condition, 1);
}

/// The definition in `present(X)` or `X in here`; none for any other expression.
DefinitionId wanted_here(const Expression& test);

} // namespace frupal::relaxed
