#pragma once

#include "solve/solve.hpp"
#include "solve/successors.hpp"

namespace frupal {

/// Takes turns between the searches that find wins and the one that proves, with more for each every round.
/// It does not shorten what it finds, and gives a reach only `with_reach`.
Solution run_portfolio(const Problem& problem, bool with_reach);

} // namespace frupal
