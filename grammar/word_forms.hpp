#pragma once

#include "platform/strings.hpp"

// The rules of English spelling that the parser and the narrator need, apart from those in plurals.hpp.
namespace frupal {

/// Whether a name takes "an": true of "axe" and "hourglass", but not of "unicorn".
bool starts_with_vowel_sound(std::string_view name);

/// "keys" for "key". It is also the possessive, whose apostrophe the parser drops.
std::string with_s(const std::string& word);

/// Each word that this one might be the plural of: "flie", "fli" and "fly" for "flies".
Words possible_singulars(const std::string& word);

/// "northern" for "north".
std::string compass_adjective(const std::string& direction);

/// 2 for "2nd".
std::optional<std::int64_t> parse_ordinal(std::string_view word);

} // namespace frupal
