#pragma once

#include "analysis/relevance.hpp"

namespace frupal {

/// Finds the rules that matter and what they read, each in turn making more of the other, until nothing is
/// added. With `all`, every rule matters.
void trace_rules(const World& world, bool all, Relevance& relevance);

} // namespace frupal
