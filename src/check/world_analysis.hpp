#pragma once

#include "analysis/operator.hpp"
#include "analysis/reach.hpp"
#include "load/origins.hpp"

#include <functional>

namespace frupal {

/// A set of definitions that knows about inheritance.
class DefinitionSet {
public:
    explicit DefinitionSet(const World& world) : world_(&world), members_(world.definitions.size()) {}

    void add(DefinitionId id) { members_[id.index()] = true; }
    /// Adds its ancestors too, since a rule that names one of them also matches it.
    void add_lineage(DefinitionId id);
    /// The same for it and for all that a new copy of it holds.
    void add_with_contents(DefinitionId id);

    bool has(DefinitionId id) const { return members_[id.index()]; }
    bool has_ancestor_of(DefinitionId id) const;

private:
    const World* world_;
    std::vector<bool> members_;
    std::set<DefinitionId> unpacked_;
};

/// What the passes of a check all need to know of a world.
struct WorldAnalysis {
    WorldAnalysis(View start, const Origins& where);

    View view;
    const World& world;
    const Origins& origins;
    Operators operators;
    Possibilities possible;
    std::vector<bool> maps_reached;

    /// A copy could come to hand.
    DefinitionSet at_hand;
    /// A copy starts in a place, or with the hero.
    DefinitionSet placed;
    /// Some rule, whether it can run or not, creates a copy.
    DefinitionSet created;
    /// Some rule names it as what to move.
    DefinitionSet moved;
    /// Some rule moves things without naming them, or unfixes them.
    bool anything_may_move = false;
    /// Some rule moves what it finds for itself, as in a `for`, which may be hidden from the player.
    bool hidden_things_may_move = false;
    /// Some rule names it in a `try`, which needs no thing to be at hand.
    DefinitionSet tried;
    /// It `obeys`, or a `try` is `by` it. `anyone_may_act` if some `by` is worked out in play.
    DefinitionSet actors;
    bool anyone_may_act = false;
    /// The ancestors of `actors` too.
    DefinitionSet actor_lineages;
    /// The definitions in the author's files that nothing puts into the game.
    std::vector<DefinitionId> left_out;

    /// It is in the world's file or another of the author's, and not in a bundled library.
    bool is_authors(Spot spot) const;
    /// Whether a copy of it, or of a descendant, could do an action.
    bool may_act(DefinitionId id) const {
        return anyone_may_act || actor_lineages.has(id) || actors.has_ancestor_of(id);
    }
    bool reaches(Location place) const { return possible.reach.has(world, place); }
    /// It is in a room or on a map that the hero never gets to.
    bool is_cut_off(Location place) const;
    /// The places that a thing starts in, at any depth: several if it is spread, and none if it is off stage.
    std::vector<Location> places_of(ThingId thing) const;
    void each_exit(const std::function<void(Location, Direction, const Exit&)>& visit) const;

    /// "'yard'", or "moor 3 1".
    std::string name(Location place) const;
    /// Its definition's id, in quotes.
    std::string name(ThingId thing) const;
    /// "line 3" as seen from the same file, and "FILE:3" from another.
    std::string line(Spot spot, Spot seen_from) const;
};

} // namespace frupal
