#include "cli/seeds.hpp"

#include "generate/kinds.hpp"

#include <charconv>
#include <random>

namespace frupal {

std::optional<std::uint64_t> parse_seed(std::string_view text) {
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(seed) : std::nullopt;
}

std::uint64_t fresh_seed() {
    return std::random_device()() % fresh_seed_limit;
}

} // namespace frupal
