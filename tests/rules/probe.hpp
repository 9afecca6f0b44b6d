#pragma once

#include "support/play.hpp"

#include <doctest/doctest.h>

// Ways to ask a played game what happened, whatever the engine's own wording is.
namespace frupal::testing {

/// Types a line and gives its error's id, or "" for none.
std::string error_of(Play& play, std::string_view line);

/// Types each of the lines, which `;` separates, and fails the test if one has an error.
void play_through(Play& play, std::string_view lines);

/// What a text has between `<` and `>`, joined by spaces. Rules say such marks to show that they ran.
std::string marks_in(std::string_view text);

/// The ids of the things directly in a room or a cell ("yard", "pond 1 0"), oldest first.
std::string things_at(const Play& play, std::string_view place);

/// Where each copy of a definition is: a place, a holder's id, "hero" or "nowhere", joined by ", ".
std::string places_of(const Play& play, std::string_view id);

std::string repeated(std::string_view text, std::size_t times);

} // namespace frupal::testing
