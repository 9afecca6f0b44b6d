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
/// Past this, the oldest commands can no longer be undone.
inline constexpr std::size_t history_bytes = std::size_t{100} << 20;

/// Things inside things, and definitions that inherit from definitions.
inline constexpr std::size_t chain = 1000;

// The rest are limited because their cost is paid once for each thing, and a short file can have many.
inline constexpr std::size_t name_characters = 1000;
inline constexpr std::size_t terrains = 1000;
/// Of one thing or room.
inline constexpr std::size_t vars = 1000;
/// The words, topics, vars, places and contents that descendants have from their parents, and for each copy,
/// the classes that it belongs to and that a rule names.
inline constexpr std::size_t inherited_items = 4'000'000;
/// The things and the pieces that one text or condition names, where no turn counts the work.
inline constexpr std::size_t mentions = 250;
/// The menu has actions for no more of the different things at hand.
inline constexpr std::size_t things_in_the_menu = 1000;
/// A longer text is cut short as it is shown.
inline constexpr std::size_t shown_bytes = std::size_t{1} << 20;

} // namespace frupal::limits
