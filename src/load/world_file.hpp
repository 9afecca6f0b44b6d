#pragma once

#include "platform/files.hpp"
#include "world/world.hpp"

namespace frupal {

inline bool is_bundled(const World& world) {
    return world.own_sources().front().name.starts_with('<');
}

/// The absolute path of the file that load_world() read; empty for a bundled world.
inline std::string world_file(const World& world) {
    return is_bundled(world) ? "" : absolute_path(world.own_sources().front().name);
}

} // namespace frupal
