#pragma once

#include "analysis/budget.hpp"
#include "engine/state/view.hpp"

namespace frupal {

struct Operators;

/// The places that the hero gets to, and the things that are ever at hand.
struct Reach {
    explicit Reach(View view);

    std::vector<bool> rooms;
    /// For each map, by cell.
    std::vector<std::vector<bool>> cells;
    std::vector<bool> things;

    bool has(const World& world, Location place) const;
    bool has(ThingId thing) const { return thing.index() >= things.size() || things[thing.index()]; }
    /// Returns whether it is new.
    bool add(const World& world, Location place);
    /// Adds all that another game of the same world reaches.
    void include(const Reach& other);
};

/// All that could ever happen from a state, under the delete relaxation: nothing is ever used up or undone,
/// and a condition that is not constant may go either way. What is not in it certainly cannot happen.
struct Possibilities {
    Reach reach;
    /// By rule: whether it could run.
    std::vector<bool> rules;
    bool can_win = false;
};

Possibilities find_possibilities(View view, const Operators& operators);
/// The same for a search, which only asks whether a win is ruled out: it stops as soon as `can_win` holds.
/// None if the time runs out.
std::optional<Possibilities> find_possibility_of_winning(View view, const Operators& operators,
                                                         Budget& budget);

} // namespace frupal
