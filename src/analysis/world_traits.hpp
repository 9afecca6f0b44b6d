// What can be told from a world as a whole.
#pragma once

#include "world/world.hpp"

namespace frupal {

/// Whether a person can obey, or a rule is about another's actions, or has another act.
bool lets_others_act(const World& world);

/// Whether a thing can be within reach or sight, or out of it, for more than its holders and the light; or a
/// rule can notice a thing that it does not name.
bool alters_reach_or_sight(const World& world);

} // namespace frupal
