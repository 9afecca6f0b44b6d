#pragma once

#include "command/wording.hpp"
#include "engine/state/event.hpp"

// What others do, in the third person. Each is empty if the hero cannot see it.
namespace frupal {

std::string describe_deed(const Wording& wording, const event::Reported& report);
std::string describe_move(const Wording& wording, const event::Moved& moved);

} // namespace frupal
