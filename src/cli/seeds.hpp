#pragma once

#include <cstdint>

namespace frupal {

/// For a person at a terminal who gave none.
std::uint64_t fresh_seed();

} // namespace frupal
