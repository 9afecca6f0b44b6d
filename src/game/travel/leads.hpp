#pragma once

#include "game/travel/route.hpp"
#include "narrate/recall.hpp"

// Which way some words mean, going by what the place shows, where no known route settles it.
namespace frupal::travel {

struct Lead {
    Direction direction;
    /// Otherwise the way is only suggested.
    bool is_sure = true;
};

/// For "go to the bakehouse" or "climb down to the river bed", where only the prose has told of it. `known`
/// is what the player has seen of that name, or null.
std::optional<Lead> lead_to(View view, const Words& words, const Landmark* known);

/// Where the rails lead, or where somebody went. `thing` is the one at hand that the words name, if any.
std::optional<Direction> way_to_follow(const Timeline& timeline, const Words& words, ThingId thing);

/// Along the terrain that the words name, up to its next fork. It has no legs if there are two ways to start.
Route track_along(const Timeline& timeline, const Words& words);

/// For `in` or `out` where no exit is called that: the way through the one door that can be meant.
std::optional<Direction> way_in_or_out(const Timeline& timeline, const Action& action);

} // namespace frupal::travel
