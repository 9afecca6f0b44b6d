#pragma once

#include "game/history/timeline.hpp"

#include <functional>

// The one pathfinder behind "go to" and "explore". It reads only what has been discovered, so each view here
// is the remembered one. It takes no way that needs an obstacle cleared or a key that the hero lacks. A
// search gives up once it has taken more work than a turn may.
namespace frupal {

struct Leg {
    Direction direction;
    /// Nowhere for an exit that has not been tried.
    Location to;
};

struct Route {
    std::vector<Leg> legs;
    /// In stamina.
    Value cost = 0;
    /// Why there is none.
    std::optional<MessageId> failure;
    /// It crosses the fog, and takes each undiscovered cell for the easiest ground.
    bool is_guess = false;
    /// The legs end at the search's horizon. The cost is still that of the whole way.
    bool is_partial = false;
    /// What the search took.
    Work work = 0;
};

struct Search {
    enum class Purpose : std::uint8_t {
        /// A goal with an exit is entered. A way that has refused a journey is the last resort.
        travel,
        /// No way that has refused a journey is taken.
        explore,
        /// The same, but a goal with an untried exit is entered.
        try_doorways
    };

    std::function<bool(Location)> is_goal;
    Purpose purpose = Purpose::travel;
    /// A cell. Of the goals, one that is on the way to it is preferred.
    Location toward;
    /// On the map of `toward`.
    bool crosses_fog = false;
    /// A known way is no longer than so many steps, and a way through the fog is planned only so far.
    int horizon = std::numeric_limits<int>::max();
};

/// The cheapest way to a goal; of those as cheap, the shortest.
Route find_route(View view, const Knowledge& knowledge, const Search& search);

/// Whether entering the place, or any cell of its terrain, has done the hero harm.
bool is_hazard(View view, const Knowledge& knowledge, Location place);

/// Whether the exit leads somewhere, through no door that the hero is unable to open.
bool can_pass(View view, const Exit& exit);

/// What a step into undiscovered ground is taken to cost.
Value cost_of_fog(const World& world);

/// Where the hero has to be to have come to a place. An obstacle, or a cell that cannot be entered, is
/// reached from beside it.
std::vector<Location> approaches_to(View view, const Knowledge& knowledge, Location place);

/// The cheapest known way to one of the places.
Route route_to(View view, const Knowledge& knowledge, const std::set<Location>& goals);

/// The likeliest way to a cell, through the fog where that looks cheaper.
Route guess_route(View view, const Knowledge& knowledge, Location cell,
                  int horizon = std::numeric_limits<int>::max());

/// The way on which "go to X Y" sets out: a known one if there is any, and otherwise a guess.
Route plan_route(View view, const Knowledge& knowledge, Location place);

} // namespace frupal
