#pragma once

#include "load/yaml/node.hpp"
#include "world/world.hpp"

#include <map>

namespace frupal {

/// Where the parts of a world were written, for warnings that take more than the loader knows.
struct Origins {
    /// The world's own file among World::sources. Its libraries come after it.
    static constexpr std::uint32_t own_file = World::built_in_sources;

    struct Extent {
        Spot start;
        std::uint32_t last_line = 0;
    };

    Table<RoomId, Spot> rooms;
    Table<MapId, Spot> maps;
    /// Those with an id of their own: not the kinds, nor the unnamed ones.
    std::map<DefinitionId, Spot> definitions;
    Table<ThingId, Spot> copies;
    Table<RuleId, Extent> rules;
    /// A cell's exit is `in`.
    std::map<std::pair<Location, Direction>, Spot> exits;
};

} // namespace frupal
