#pragma once

#include "analysis/operator.hpp"

namespace frupal {

/// Flattens a rule's effects. Its `if` branches become guards.
Operator lower_rule(const Rule& rule);

} // namespace frupal
