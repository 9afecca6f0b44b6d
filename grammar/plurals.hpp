#pragma once

#include <string>
#include <string_view>

// Guesses from the spelling of a name.
namespace frupal {

/// True of "stairs" and "stones of fire", but not of "glass".
bool looks_plural(std::string_view name);

/// "coins" for "coin", "boxes of matches" for "box of matches".
std::string plural_of(std::string_view name);

/// "coin" for "coins", and "bonus" for "bonus".
std::string singular_of(std::string_view name);

} // namespace frupal
