#pragma once

#include "world/verb.hpp"

namespace frupal {

/// Only the player's own words may set one of these off, and never a world's.
inline bool uses_files(const Verb& verb) {
    return verb.about_the_game && verb.names_a_file;
}

} // namespace frupal
