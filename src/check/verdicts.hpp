#pragma once

#include "solve/solve.hpp"

// The solver's answers in words, for authors.
namespace frupal {

std::string_view describe(Obstruction obstruction);

/// With what could never be reached.
std::string describe_unwinnable(View view, const Solution& solution);

/// With how far it got.
std::string describe_giving_up(View view, const Solution& solution);

} // namespace frupal
