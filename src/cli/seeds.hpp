#pragma once

#include "generate/kinds.hpp"

#include <random>

namespace frupal {

/// For a person at a terminal who gave none.
inline std::uint64_t fresh_seed() {
    return std::random_device()() % fresh_seed_limit;
}

} // namespace frupal
