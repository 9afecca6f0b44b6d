#pragma once

#include "engine/state/view.hpp"

namespace frupal {

/// Whether a player could sensibly mean this thing in such a slot. It goes only by what shows.
bool makes_sense(View view, Sense sense, ThingId thing, VerbId verb = {});

/// One of each set of things between which there is nothing to choose, a held one for preference.
/// Unless `anywhere`, things in different cells do differ.
Things distinct_things(View view, const Things& things, bool anywhere);

} // namespace frupal
