#pragma once

#include "world/world.hpp"

#include <initializer_list>

// What can be told from one rule, or one verb, by itself.
namespace frupal {

/// Whether it reads the noun, the second, the direction or the like, or picks among copies by them.
bool reads_the_action(const World& world, const Rule& rule);

/// Whether a verb's standard behaviour can change the state.
bool has_standard_effect(VerbId verb);

/// Whether `use` can become this verb, which has no standard effect.
bool can_be_meant_by_use(const World& world, VerbId verb);

/// Whether its condition, or an effect that is more than words, has one of these in it.
bool mentions(const World& world, const Rule& rule, std::initializer_list<Op> ops);

/// The definitions of which it takes one copy, or each in turn, so that the copies' ages could count.
std::set<DefinitionId> picked_by(const World& world, const Rule& rule);

/// Whether what a `move` or a `wander` names could be the hero.
bool could_be_hero(const Expression& what);

} // namespace frupal
