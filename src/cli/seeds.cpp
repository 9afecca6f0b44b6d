#include "cli/seeds.hpp"

#include "generate/kinds.hpp"

#include <random>

namespace frupal {

std::uint64_t fresh_seed() {
    return std::random_device()() % fresh_seed_limit;
}

} // namespace frupal
