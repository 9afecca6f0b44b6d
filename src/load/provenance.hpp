#pragma once

#include "world/world.hpp"

namespace frupal {

/// How a random world was made. The first line of its file says so, and therefore every save of it does.
struct Provenance {
    std::string kind;
    std::string seed;
    std::string size;
    std::string difficulty;

    /// What makes the world again.
    std::string command() const;
    /// The file's first line, with its line end.
    std::string comment() const;
};

/// None for a world that does not start with such a line.
std::optional<Provenance> provenance_of(const World& world);

} // namespace frupal
