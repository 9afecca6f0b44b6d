#pragma once

#include "analysis/operator.hpp"

namespace frupal {

/// Flattens a rule's effects, and those of the procedures that it calls. Its `if` branches become guards.
Operator lower_rule(const World& world, const Rule& rule);

} // namespace frupal
