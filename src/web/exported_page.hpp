#pragma once

#include "world/world.hpp"

namespace frupal::web {

/// Fills in each @@name@@ of the player, which tools/web builds. With no world the page opens at the title.
/// Throws std::runtime_error if the player is not this program's.
std::string exported_page(std::string_view player, const World* world);

/// Whether a file that starts like this was written by exported_page().
bool is_exported_page(std::string_view start);

} // namespace frupal::web
