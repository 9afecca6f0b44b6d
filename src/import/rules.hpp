#pragma once

#include "import/actions.hpp"
#include "import/lexicon.hpp"

namespace frupal::scott {

/// The `rules` of the world: the game's actions in their order, and round them what the interpreter does by
/// itself, such as walking, taking and burning the lamp.
Lines write_rules(const Database& game, const Lexicon& lexicon, Ids& ids, ActionWriter& writer);

/// The nouns with which GET and DROP move this item. A game may list the same word twice.
std::vector<int> nouns_of(const Item& item, const Database& game, const WordList& nouns);

} // namespace frupal::scott
