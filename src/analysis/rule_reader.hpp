#pragma once

#include "analysis/relevance.hpp"

namespace frupal {

/// Finds the rules that matter and the facts that they read. Each set can enlarge the other, so it repeats
/// until neither grows. With `all`, every rule matters.
void trace_rules(const World& world, bool all, Relevance& relevance);

} // namespace frupal
