#pragma once

#include "engine/action.hpp"
#include "engine/view.hpp"

namespace frupal {

/// An action as a player would type it: "go east", "buy axe". Empty if no form has the slots for it.
std::string spell(View view, const Action& action);

} // namespace frupal
