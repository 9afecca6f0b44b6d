#pragma once

#include "command/interpreter.hpp"
#include "game/world_words.hpp"
#include "narrate/knowledge.hpp"

// Correcting and completing words. Both go only by what the player can see or has seen.
namespace frupal {

/// The sentence with its misspelt or shortened words corrected, if there is just one thing that it can mean.
std::optional<std::string> corrected(View view, const Knowledge& knowledge, const Referents& referents,
                                     std::string_view sentence, const Failure& failure,
                                     const WorldWords& real);

/// "take lamp and lihgt it" as two commands. An unknown word after "and" is first read as one more thing.
/// The second command has to have at least `shortest` words.
std::optional<Split> split_at_misspelt_verb(const World& world, std::string_view sentence,
                                            const WorldWords& real, std::size_t shortest);

/// Such a word is spelt right, and must not be turned into some other verb.
bool is_removed_verb(const World& world, const std::string& word);

/// The sentence with the first `word` in it replaced.
std::string with_word_replaced(std::string_view sentence, const std::string& word,
                               std::string_view replacement);

/// The words that could finish the last word of a line, sorted.
Words completions(View view, const Knowledge& knowledge, std::string_view line);

} // namespace frupal
