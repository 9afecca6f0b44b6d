#pragma once

#include "command/wording.hpp"
#include "narrate/knowledge.hpp"

namespace frupal {

/// Points to what the first actions of a plan lead to, without naming what the player has not seen.
std::string nudge(const Wording& wording, const Knowledge& knowledge, std::span<const Action> plan);

} // namespace frupal
