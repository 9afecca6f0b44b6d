#pragma once

#include <cstddef>

namespace frupal::limits {

inline constexpr std::size_t yaml_bytes = std::size_t{16} << 20;
inline constexpr int map_side = 2048;
inline constexpr std::size_t rooms = 20'000;
inline constexpr std::size_t copies = 200'000;
inline constexpr std::size_t nesting = 64;
inline constexpr std::size_t line_characters = 4096;
inline constexpr int nested_actions = 32;
inline constexpr int effects_in_a_turn = 100'000;

/// Things inside things, and definitions that inherit from definitions.
inline constexpr std::size_t chain = 1000;

} // namespace frupal::limits
