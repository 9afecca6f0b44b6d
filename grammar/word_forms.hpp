#pragma once

#include "platform/strings.hpp"

// The rules of English spelling that the parser and the narrator need, apart from those in plurals.hpp.
namespace frupal {

/// Whether a name takes "an": true of "axe", "hourglass", "X-ray" and "8-ball", but not of "unicorn".
bool starts_with_vowel_sound(std::string_view name);

/// "keys" for "key". It is also the possessive, whose apostrophe the parser drops.
std::string with_s(const std::string& word);

/// Each word that this one might be the plural of: "flie", "fli" and "fly" for "flies".
Words possible_singulars(const std::string& word);

/// The same, with each word that might give this one by taking "ing" or "ed".
Words possible_stems(const std::string& word);

/// Whether it is in common_words.txt, or is a form of a word there. Such a word is not a misspelling.
bool is_common_word(const std::string& word);

/// "northern" for "north".
std::string compass_adjective(const std::string& direction);

/// "twenty-one", "minus one hundred and five".
std::string number_in_words(std::int64_t number);

/// 2 for "2nd".
std::optional<std::int64_t> parse_ordinal(std::string_view word);

} // namespace frupal
