#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace frupal {

/// One of the sixteen colours that every console has, in ANSI order, or any other from exact_color().
enum class Color : std::uint32_t {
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

/// From 0xrrggbb.
constexpr Color exact_color(std::uint32_t rgb) {
    return static_cast<Color>(0x1000000U | rgb);
}

constexpr bool is_named(Color color) {
    return color <= Color::bright_white;
}

} // namespace frupal
