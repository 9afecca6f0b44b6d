#pragma once

#include "command/wording.hpp"

// Which things some words name.
namespace frupal {

struct Named {
    Things things;
    /// The words were a plural: "coins".
    bool plural = false;
};

/// A test of whether a word is in any of these classes.
auto in_class(const Vocabulary& vocabulary, std::same_as<WordClass> auto... classes) {
    return
        [&vocabulary, classes...](const std::string& word) { return (vocabulary.is(word, classes) || ...); };
}

/// Words such as "the" and "one", which name nothing unless they are in a name.
bool is_idle(const Vocabulary& vocabulary, const std::string& word);

Words without_idle_words(const Vocabulary& vocabulary, Words words);

/// Whether the word says what the thing is, as "key" does and "brass" does not.
bool is_noun_of(View view, ThingId thing, const std::string& word);

/// A person with no `pronoun` may be "her" or "him".
bool can_be_called(View view, ThingId thing, Pronoun pronoun);

/// For "the machine's button" or "the button of the machine": the candidates that belong to another.
Named belongings_named(View view, const Words& words, const Things& candidates);

/// The stat that the words name, in the singular or the plural; or none.
VariableId stat_named(View view, const Words& words);

/// Whether each of `wanted` is among the words, in any order.
bool has_all(const Words& words, const Words& wanted);

/// The words of a thing's name and its `words`: those that a player can be expected to know.
Words words_for(View view, ThingId thing);

/// The things among `candidates` that the words fit best: a noun beats an adjective.
/// `kind`, if given, is a class whose id also names the things that inherit from it.
Named things_named(View view, const Words& words, const Things& candidates, DefinitionId kind = {});

/// Of things that the same words fit, those whose whole name they are; all of them if there are none.
Things prefer_whole_name(View view, const Words& words, const Things& things);

/// Digits, or words such as "twenty one".
std::optional<Value> number_in(const Vocabulary& vocabulary, const Words& words);

/// "second", "2nd", or "last" of `count`.
std::optional<Value> ordinal_in(const Vocabulary& vocabulary, const std::string& word, std::size_t count);

} // namespace frupal
