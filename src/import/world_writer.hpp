#pragma once

#include "import/database.hpp"

#include <set>

namespace frupal::scott {

/// The whole world file. `notes` go in the comment that opens it.
std::string write_world(const Database& game, std::string_view title, const std::set<int>& wins,
                        const Words& notes);

} // namespace frupal::scott
