#pragma once

#include "engine/state/view.hpp"

#include <functional>

namespace frupal {

/// Whether a player could sensibly mean this thing in such a slot. It goes only by what shows.
bool makes_sense(View view, Sense sense, ThingId thing, VerbId verb = {});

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
