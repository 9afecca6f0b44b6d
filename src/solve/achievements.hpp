#pragma once

#include "analysis/reach.hpp"
#include "engine/state/perception.hpp"

namespace frupal {

/// What the searches of one question have brought about between them, to say what they never did. Unlike a
/// search's own states, it outlasts a restart.
struct Achievements {
    explicit Achievements(View start) : reach(start), rules(start.world().rules.size()) {}

    /// To be quick it looks round only in a new place, unless it is told to.
    void note(View view, bool looks_round = false) {
        if (reach.add(view.world(), view.here()) || looks_round) {
            note_things_at_hand(view, reach);
        }
    }

    static void note_things_at_hand(View view, Reach& reach) {
        for (const ThingId thing : things_at_hand(view)) {
            if (thing.index() < reach.things.size()) {
                reach.things[thing.index()] = true;
            }
        }
    }

    Reach reach;
    /// By rule: whether it has run.
    std::vector<bool> rules;
};

} // namespace frupal
