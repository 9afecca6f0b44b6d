#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace frupal {

/// The sixteen colours that every console has, in ANSI order.
enum class Color : std::uint8_t {
    black,
    red,
    green,
    yellow,
    blue,
    magenta,
    cyan,
    white,
    gray,
    bright_red,
    bright_green,
    bright_yellow,
    bright_blue,
    bright_magenta,
    bright_cyan,
    bright_white
};

inline constexpr std::array<std::string_view, 16> color_ids{
    "black",        "red",           "green",       "yellow",         "blue",
    "magenta",      "cyan",          "white",       "gray",           "bright_red",
    "bright_green", "bright_yellow", "bright_blue", "bright_magenta", "bright_cyan",
    "bright_white"};

} // namespace frupal
