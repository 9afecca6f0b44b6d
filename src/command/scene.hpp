#pragma once

#include "command/wording.hpp"

// What the prose says of the hero's place.
namespace frupal {

/// The sentence that stands for a thing in a description: its `initial` or its `appearance`. May be none.
TextId appearance_of(View view, ThingId thing);

/// What is at hand, and after it what is out of reach for good but can be named: see is_distant().
Things things_within_call(View view);

/// All the prose that describes the hero's place.
std::string scene_of(View view, const Things& at_hand);

/// Whether the word is in the text, in the singular or the plural.
bool mentions(std::string_view text, const std::string& word);

/// Whether the words are all in the name of the place, and end as the name or its noun does: "mine" or
/// "mouth" for "Mouth of the Mine".
bool is_in_name_of(View view, Location place, const Words& words);

} // namespace frupal
