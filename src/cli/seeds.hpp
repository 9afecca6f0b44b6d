#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace frupal {

std::optional<std::uint64_t> parse_seed(std::string_view text);

/// For a person at a terminal who gave none.
std::uint64_t fresh_seed();

} // namespace frupal
