#pragma once

#include "solve/relevance.hpp"

namespace frupal {

/// Finds the rules that matter and what they read, each in turn making more of the other, until nothing is
/// added. With `all`, every rule matters.
void trace_rules(const World& world, bool all, Relevance& relevance);

/// Whether it reads the noun, the second, the direction or the like, or picks among copies by them.
bool reads_the_action(const World& world, const Rule& rule);

/// Whether a verb's standard behaviour can change the state.
bool has_standard_effect(VerbId verb);

} // namespace frupal
