#pragma once

#include "load/loader.hpp"

// `put cloak on hook`, as something to match and as something to do.
namespace frupal {

Pattern read_pattern(Loader& loader, const Node& node, Trigger trigger);
effect::Try read_attempt(Loader& loader, const Node& node, Permits permits);

} // namespace frupal
