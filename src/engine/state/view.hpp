#pragma once

#include "engine/state/state.hpp"
#include "engine/state/work.hpp"

#include <algorithm>
#include <iterator>

namespace frupal {

using Things = std::vector<ThingId>;

/// A list that has anything gets room for a usual number at once.
inline void append(Things& things, ThingId thing) {
    constexpr std::size_t usual_things = 16;
    things.reserve(usual_things);
    things.push_back(thing);
}

/// A world and a state read together: how everything stands now. It owns neither.
class View {
public:
    /// Without a counter, no work is counted.
    View(const World& world, const State& state, WorkCounter* counter = nullptr)
        : world_(&world), state_(&state), counter_(counter) {}

    const World& world() const { return *world_; }
    const State& state() const { return *state_; }

    void charge(Work work) const {
        if (counter_ != nullptr) {
            counter_->charge(work);
        }
    }
    bool is_out_of_work() const { return counter_ != nullptr && counter_->is_spent(); }

    Location here() const { return Location::unpack(state_->core(Fact::Core::here)); }
    /// The thing that the hero is directly in or on; none if that is just the place.
    ThingId hero_holder() const { return Location::unpack(state_->core(Fact::Core::holder)).thing(); }
    Location previous() const { return Location::unpack(state_->core(Fact::Core::previous)); }
    Value turn() const { return state_->core(Fact::Core::turn); }
    Status status() const { return static_cast<Status>(state_->core(Fact::Core::status)); }
    /// The game is over, and not won.
    bool has_failed() const { return status() > Status::won; }
    /// The name of the ending that the game has come to; empty if none.
    std::string_view ending() const;
    ThingId winning_treasure() const {
        return Location::unpack(state_->core(Fact::Core::winning_treasure)).thing();
    }

    // Always inlined, since nearly every caller names the fact's sort, and then only that case is left.
    [[gnu::always_inline]] Value get(Fact fact) const {
        const std::optional<Value> changed = state_->find(fact);
        return changed ? *changed : starting_value(fact);
    }
    [[gnu::always_inline]] Value starting_value(Fact fact) const {
        const ThingId thing(fact.subject());
        const PropertyId which(fact.detail());
        switch (fact.sort()) {
        case Fact::Sort::terrain: return world_->maps[MapId(fact.subject())].tiles[fact.detail()].index();
        case Fact::Sort::thing_definition: return -1;
        case Fact::Sort::thing_location:
            return world_->copies.has(thing) ? world_->copies[thing].location.pack() : 0;
        case Fact::Sort::thing_property: return starting_state(thing, which);
        case Fact::Sort::room_property: return world_->rooms[RoomId(fact.subject())].properties.get(which);
        case Fact::Sort::variable: return world_->variables[VariableId(fact.subject())].start;
        default: return 0;
        }
    }
    Value value(VariableId variable) const { return get(Fact::variable(variable)); }
    bool visited(RoomId room) const { return get(Fact::visited(room)) != 0; }
    /// What a value of Type::text stands for. The world's strings are numbered first, and then the typed
    /// ones.
    std::string string(Value number) const;

    TerrainId terrain_id(Location cell) const;
    const Terrain& terrain(Location cell) const { return world_->terrains[terrain_id(cell)]; }
    bool is_in(Location place, const Region& region) const;

    /// The starting copies and those created since.
    std::size_t thing_count() const {
        return world_->copies.size() + static_cast<std::size_t>(state_->core(Fact::Core::created));
    }
    DefinitionId definition_id(ThingId thing) const {
        return world_->copies.has(thing) ? world_->copies[thing].definition : created_as(thing);
    }
    const Definition& definition(ThingId thing) const { return world_->definitions[definition_id(thing)]; }
    /// False for no thing.
    bool is(ThingId thing, Kind kind) const { return thing && definition(thing).kind == kind; }
    bool is_a(ThingId thing, DefinitionId ancestor) const {
        return thing && world_->is_a(definition_id(thing), ancestor);
    }
    Value get(ThingId thing, PropertyId property) const { return get(Fact::property(thing, property)); }
    bool has(ThingId thing, PropertyId property) const { return get(thing, property) != 0; }
    Position position(ThingId thing) const { return static_cast<Position>(get(thing, property::position)); }

    /// What holds it directly, which may be Location::spread().
    [[gnu::always_inline]] Location location(ThingId thing) const {
        return Location::unpack(get(Fact::location(thing)));
    }
    /// The place that it is in at any depth, or nowhere. For a spread thing, the hero's if that is one of
    /// them.
    Location place_of(Location location) const;
    /// At any depth. What the hero carries is inside the hero, and not inside the place.
    bool is_inside(ThingId thing, Location holder) const;
    bool carried(ThingId thing) const { return is_inside(thing, Location::hero()); }
    bool held(ThingId thing) const { return location(thing) == Location::hero(); }
    /// Whether the hero is in or on it, at any depth.
    bool holds_hero(ThingId thing) const {
        return hero_holder() && (hero_holder() == thing || is_inside(hero_holder(), Location(thing)));
    }
    /// Where somebody stands. No actor is the hero.
    Location place_of(ThingId actor) const { return actor ? place_of(Location(actor)) : here(); }

    /// Directly inside, oldest first.
    Things contents(Location holder) const;
    /// Whether one of those passes the test. It stops at the first that does, and makes no list.
    template <class Test>
    bool any_in(Location holder, Test passes) const {
        const std::span<const Placement> starting = world_->starting_contents(holder);
        std::span<const Placement> arrivals = state_->arrivals(holder);
        charge(1 + starting.size() + arrivals.size());
        // All three lists go by age, so a heap of things needs no search for each.
        std::span<const State::Entry> moved = state_->facts(Fact::Sort::thing_location);
        for (const auto& [where, thing] : starting) {
            for (; !arrivals.empty() && arrivals.front().second < thing; arrivals = arrivals.subspan(1)) {
                if (passes(arrivals.front().second)) {
                    return true;
                }
            }
            const Fact fact = Fact::location(thing);
            if (!moved.empty() && moved.front().first < fact) {
                moved = moved.subspan(position_of(moved, fact));
            }
            if (!moved.empty() && moved.front().first == fact) {
                moved = moved.subspan(1);
            } else if (passes(thing)) {
                return true;
            }
        }
        return std::ranges::any_of(arrivals, passes, &Placement::second);
    }
    template <class Visit>
    void each_in(Location holder, Visit visit) const {
        any_in(holder, [&visit](ThingId thing) {
            visit(thing);
            return false;
        });
    }
    /// No more than so many are directly inside.
    std::size_t most_in(Location holder) const {
        return world_->starting_contents(holder).size() + state_->arrivals(holder).size();
    }
    /// At any depth, oldest first.
    Things all_contents(Location holder) const;
    /// Every copy of a definition that a rule names, descendants included, oldest first.
    Things copies(DefinitionId definition) const;
    template <class Test>
    Things copies(DefinitionId definition, Test passes) const {
        const Things& starting = world_->definitions[definition].copies;
        charge(starting.size() + thing_count() - world_->copies.size());
        Things things;
        std::ranges::copy_if(starting, std::back_inserter(things), passes);
        for (std::size_t index = world_->copies.size(); index < thing_count(); ++index) {
            if (is_a(ThingId(index), definition) && passes(ThingId(index))) {
                things.emplace_back(index);
            }
        }
        return things;
    }
    /// The oldest thing of that kind directly inside, or none.
    ThingId first_in(Location holder, Kind kind) const;

    /// It has a price that the hero has yet to pay.
    bool for_sale(ThingId thing) const;

    /// What has to be bought before the thing can be had: itself, or a holder that it is sold with; or none.
    ThingId unpaid_for(ThingId thing) const;
    /// Whether nothing but their ids tells two things apart.
    bool identical(ThingId left, ThingId right) const;

private:
    DefinitionId created_as(ThingId thing) const;
    Value starting_state(ThingId thing, PropertyId which) const {
        const bool differs = world_->copies.has(thing) && !world_->copies[thing].properties.empty();
        const std::optional<Value> own =
            differs ? world_->copies[thing].properties.find(which) : std::nullopt;
        return own ? *own : definition(thing).properties.get(which);
    }

    const World* world_;
    const State* state_;
    WorkCounter* counter_;
};

} // namespace frupal
