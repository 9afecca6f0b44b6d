#pragma once

#include "command/interpretation.hpp"
#include "command/noun_resolver.hpp"

// The parser of a world that has `keywords`. A command that is one of its verbs and one of its nouns means
// just that. Any other is read as ordinary English, and then reduced to a verb and a noun.
namespace frupal {

/// A FormMatch is a standard verb's, such as `undo` or `go`, and is to be read as in any world.
using KeywordReading = std::variant<Interpretation, FormMatch>;

KeywordReading read_keywords(const Sentence& sentence);

/// Whether the whole line is one verb and one noun. Then "say dr.no" or "out east" is not two commands.
bool is_verb_and_noun(const World& world, std::string_view line);

/// The word by which a keyword command names this thing; empty if there is none.
std::string keyword_for(View view, ThingId thing);

} // namespace frupal
