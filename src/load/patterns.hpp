#pragma once

#include "load/loader.hpp"

// `put cloak on hook`, as something to match and as something to do.
namespace frupal {

Pattern read_pattern(Loader& loader, const Node& node, Trigger trigger);
effect::Try read_attempt(Loader& loader, const Node& node, Permits permits);

/// Whether `wide` matches every action that `narrow` does.
bool covers(const World& world, const Pattern& wide, const Pattern& narrow);

/// Each rule's triggering patterns, with where they are written.
using WrittenPatterns = std::vector<std::pair<Pattern, Spot>>;

/// To be called once the rules are indexed.
void warn_of_patterns_that_never_run(const Loader& loader, const WrittenPatterns& written);

} // namespace frupal
