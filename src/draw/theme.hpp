#pragma once

#include "world/color.hpp"

namespace frupal {

/// Always both colours, so that nothing depends on the terminal's own. Without colour, only the flags show.
struct Style {
    Color color = Color::white;
    Color background = Color::black;
    bool bold = false;
    bool reverse = false;
    bool italic = false;
    /// Leaves a Cell without padding, so that rows can be compared as bytes.
    std::array<bool, 3> unused{};

    bool operator==(const Style&) const = default;
};

/// How a map is drawn. Terrain is a colour in the first, and shows as its glyph in the others.
enum class Palette : std::uint8_t { color, color_blind, monochrome };

inline constexpr std::array<std::string_view, 3> palette_ids{"standard", "colorblind", "monochrome"};

namespace theme {

inline constexpr Style plain{};
inline constexpr Style faint{Color::gray};
inline constexpr Style strong{Color::bright_white, Color::black, true};
inline constexpr Style heading{Color::bright_yellow, Color::black, true};
inline constexpr Style section{Color::cyan};
inline constexpr Style key{Color::bright_cyan, Color::black, true};
inline constexpr Style good{Color::bright_green};
inline constexpr Style caution{Color::yellow};
inline constexpr Style danger{Color::bright_red, Color::black, true};
inline constexpr Style selected{Color::cyan, Color::black, false, true};
inline constexpr Style attention{Color::bright_yellow, Color::black, false, true};
/// Bright and not bold: it is drawn at every step, and bold takes 16 bytes to turn on and off.
inline constexpr Style hero{Color::bright_yellow, Color::red};

inline constexpr char32_t hero_glyph = U'@';
/// A cell or an exit that leads between a map and somewhere else.
inline constexpr char32_t entrance_glyph = U'⌂';
/// Indexed by the eight compass directions.
inline constexpr std::u32string_view arrow_glyphs = U"↑↗→↘↓↙←↖";

} // namespace theme
} // namespace frupal
