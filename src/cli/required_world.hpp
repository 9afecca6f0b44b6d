#pragma once

#include "cli/cannot_run.hpp"
#include "game/save/save_store.hpp"
#include "load/load.hpp"
#include "platform/unicode.hpp"

namespace frupal {

/// A file or a bundled world. If it does not load, this throws a CannotRun with its errors.
inline std::shared_ptr<const World> required_world(const std::string& name) {
    const LoadResult loaded = load_world(name);
    if (!loaded.world && is_save_file(name)) {
        throw CannotRun("frupal: " + printable(name) +
                        " is a saved game, not a world. `frupal play` opens it.");
    }
    if (!loaded.world) {
        throw CannotRun(loaded.errors());
    }
    return loaded.world;
}

} // namespace frupal
