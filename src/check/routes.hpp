#pragma once

#include "check/graph.hpp"
#include "check/world_analysis.hpp"

namespace frupal {

/// Numbers the parts of a world. An area is a room, a map that is never reached, or a stretch of cells that
/// are all in reach or all out of it. The rooms come first, and the rest as they are asked for.
class Areas {
public:
    explicit Areas(const WorldAnalysis& analysis);

    std::size_t of(Location place);
    std::size_t size() const { return first_places_.size(); }
    /// The place by which it was first asked for.
    Location place_in(std::size_t area) const { return first_places_[area]; }

private:
    void fill(Location cell, std::uint32_t label);

    const WorldAnalysis* analysis_;
    std::vector<Location> first_places_;
    /// For each map, by cell: 1 more than its area, or 0 so far.
    std::vector<std::vector<std::uint32_t>> labels_;
};

/// An over-approximation of the ways from place to place. It assumes that each exit is open, and that the
/// player can set off each operator that moves the hero.
class Routes {
public:
    Routes(const WorldAnalysis& analysis, Areas& areas);

    /// Its strongly connected component: two places share one if each could lead to the other. Only for a
    /// place that is reached and has a thing or an end of an exit in it.
    std::size_t component(Location place) const { return components_[node(place)]; }
    /// Whether a treasure or a rule that belongs to this area can end the game.
    bool can_end_at(Location place) const;

private:
    std::size_t node(Location place) const;
    std::size_t node(const Region& region) const;
    /// Where the hero has to be for it to run; empty if that could be anywhere.
    std::vector<Region> regions_for(const Rule& rule) const;
    void add_operator(const Operator& op, Graph& graph);
    void note_homes();
    void note_ending(const Rule& rule);
    /// For an answer or a timer, it also notes the rules that ask the question or start the timer.
    void note_endings(std::vector<const Rule*> ending);

    const WorldAnalysis* analysis_;
    Areas* areas_;
    std::vector<std::size_t> components_;
    std::set<std::size_t> endings_;
    /// For each definition that a pattern names, where its copies start.
    std::map<DefinitionId, std::set<Region>> homes_;
    /// A copy may be met somewhere else.
    DefinitionSet mobile_;
};

} // namespace frupal
