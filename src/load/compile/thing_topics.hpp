#pragma once

#include "load/loader.hpp"

// A thing that is talked about stands for its words, so that a game only ever matches words.
namespace frupal {

struct ThingTopic {
    /// The ids and whole names of the thing and its descendants.
    std::vector<Words> names;
    /// Each word that one of them answers to, the nouns first.
    Words words;
    /// The names of other things that have one of those words in them: "iron key", for a brass key.
    std::vector<Words> rivals;
};

/// A name that changes in play gives the words of all its forms.
void add_name_words(const Text& text, Words& words);

/// Only once every definition has been read, and its name compiled.
ThingTopic topic_of(Loader& loader, DefinitionId thing);

} // namespace frupal
