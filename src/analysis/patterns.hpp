#pragma once

#include "analysis/relevance.hpp"

namespace frupal {

/// The facts that a projection keeps apart, sorted.
using FactPattern = std::vector<Fact>;

/// The patterns that could show a conflict, the likeliest first: facts that change together, that are tested
/// together, and then both.
std::vector<FactPattern> list_patterns(const World& world, const Relevance& relevance);

} // namespace frupal
