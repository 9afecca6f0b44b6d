#pragma once

#include "command/wording.hpp"

namespace frupal {

/// A sentence with the open topics that a person suggests. Empty if there are none, or if that person has
/// gone.
std::string suggest_topics(const Wording& wording, ThingId person);

} // namespace frupal
