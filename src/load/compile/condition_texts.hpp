#pragma once

#include "world/world.hpp"

namespace frupal {

/// Each rule's `if` as it was written, on one line; empty for a rule without one. It parses the sources
/// again.
Table<RuleId, std::string> condition_texts(const World& world);

} // namespace frupal
