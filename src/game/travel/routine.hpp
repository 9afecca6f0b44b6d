#pragma once

#include "engine/state/view.hpp"

#include <set>

// Tells the world's routine, such as a tide or a clock, from a warning or a single event. No rule says which
// it is, so this lets time pass in a copy of the game.
namespace frupal::travel {

struct Prospect {
    /// To stay here would soon end the game, or have the hero thrown elsewhere.
    bool is_threatening = false;
    /// Each of the rules that were asked about speaks again.
    bool recurs = false;
    Work work = 0;
};

Prospect prospect_of_waiting(View view, std::set<RuleId> speakers);

} // namespace frupal::travel
