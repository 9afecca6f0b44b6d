#pragma once

#include "engine/action.hpp"
#include "engine/state/view.hpp"

namespace frupal::picture {

/// One change of the hero's place.
struct Hop {
    Location from;
    Location to;
    /// None if a rule moved the hero.
    std::optional<Direction> direction;

    /// From a cell to the next one, on foot.
    bool is_step() const;
};

/// A place where the hero does more than walk on.
struct Stop {
    Location place;
    /// "buy axe", "wait"
    Words deeds;
};

/// Where a game went, and what was done on the way. It is empty if there is no route to show.
struct Trail {
    std::vector<Hop> hops;
    /// They are numbered from 1. The last is where the game was won.
    std::vector<Stop> stops;
    std::size_t moves = 0;
};

/// Plays a winning plan through step(), and notes what happens.
Trail trail_of(View start, std::span<const Action> plan);

/// A room's name, or a map's with the cell.
std::string place_name(View view, Location place);

} // namespace frupal::picture
