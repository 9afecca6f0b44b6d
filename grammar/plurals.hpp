#pragma once

#include <string>
#include <string_view>

// Guesses from the spelling of a name.
namespace frupal {

/// A name as far as its noun: "model ship" for "model ship in a bottle".
std::string_view head_of(std::string_view name);

/// True of "stairs" and "stones of fire", but not of "glass".
bool looks_plural(std::string_view name);

/// "coins" for "coin", "boxes of matches" for "box of matches".
std::string plural_of(std::string_view name);

/// A plural that is understood but not used: "pence" for "penny". Empty for most words.
std::string_view other_plural_of(std::string_view word);

/// "coin" for "coins", and "bonus" for "bonus".
std::string singular_of(std::string_view name);

} // namespace frupal
