#pragma once

#include "world/world.hpp"

#include <initializer_list>

// What can be told from one rule by itself.
namespace frupal {

/// Whether it reads the noun, the second, the direction or the like, or picks among copies by them.
bool reads_the_action(const World& world, const Rule& rule);

/// Whether its condition, or an effect that does more than print, uses one of these operations.
bool mentions(const World& world, const Rule& rule, std::initializer_list<Op> ops);

/// The definitions of which it takes one copy, or each in turn, so that the copies' ages could count.
std::set<DefinitionId> picked_by(const World& world, const Rule& rule);

} // namespace frupal
