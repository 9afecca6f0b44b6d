#pragma once

#include "analysis/budget.hpp"
#include "engine/state/view.hpp"

namespace frupal {

/// What a game can come to: the places that the hero gets to and the things that come to hand.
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
    /// Adds all that another game of the same world comes to.
    void include(const Reach& other);
};

/// All that could ever happen from a state, and more: it takes stamina, money and time to be endless, and a
/// condition that it cannot settle to go whichever way is wanted. What is not in it certainly cannot happen.
struct Possibilities {
    Reach reach;
    /// By rule: whether it could run.
    std::vector<bool> rules;
    bool can_win = false;
};

Possibilities find_possibilities(View view);
/// The same for a search, which only asks whether a win is ruled out: it stops as soon as `can_win` holds.
/// None if the time runs out.
std::optional<Possibilities> find_possibility_of_winning(View view, Budget& budget);

} // namespace frupal
