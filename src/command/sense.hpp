#pragma once

#include "engine/action.hpp"
#include "engine/state/view.hpp"

#include <functional>

namespace frupal {

/// Whether a player could sensibly mean this thing in such a slot. It goes only by what shows.
bool makes_sense(View view, Sense sense, ThingId thing, VerbId verb = {}, ThingId actor = {});

/// Whether the world has its own answer to the action: a reply, or a rule for that verb that would run now.
bool meets_a_rule(View view, const Action& action);

/// Keeps the candidates that pass, unless none does.
template <class Candidate, class Test>
void prefer(std::vector<Candidate>& candidates, Test test) {
    if (std::ranges::any_of(candidates, test)) {
        std::erase_if(candidates, std::not_fn(test));
    }
}

/// One of each set of things between which there is nothing to choose, a held one for preference.
/// Unless `anywhere`, things in different cells do differ.
Things distinct_things(View view, const Things& things, bool anywhere);

} // namespace frupal
