#pragma once

#include "world/color.hpp"

namespace frupal {

/// What a cell of a map has only for its looks, so that a terminal may show it otherwise or leave it out.
enum class Detail : std::uint8_t {
    none,
    /// It is a blank, whose background is a little lighter or darker than its `color`.
    shade,
    /// Its glyph is one of a few that are strewn about.
    texture
};

/// Always both colours, so that nothing depends on the terminal's own. A terminal shows the nearest that it
/// has. Without colour, only the flags show.
struct Style {
    Color color = Color::white;
    Color background = Color::black;
    bool bold = false;
    bool reverse = false;
    bool italic = false;
    Detail detail = Detail::none;

    /// What the background is a shade of.
    constexpr Color ground() const { return detail == Detail::shade ? color : background; }

    bool operator==(const Style&) const = default;
};

/// How a map is drawn. Terrain is a shaded colour in the first and a flat one in the last. In the others it
/// shows as its glyph.
enum class Palette : std::uint8_t { color, color_blind, monochrome, flat };

inline constexpr std::array<std::string_view, 4> palette_ids{"standard", "colorblind", "monochrome", "flat"};

constexpr bool paints_terrain(Palette palette) {
    return palette == Palette::color || palette == Palette::flat;
}

/// What a display can show: no colour, the named ones at most, or 256 and more.
enum class ColorDepth : std::uint8_t { none, named, shades };

/// The nearest palette that such a display can show.
constexpr Palette palette_for(ColorDepth depth, Palette wanted) {
    return depth == ColorDepth::none                                ? Palette::monochrome
           : depth == ColorDepth::named && wanted == Palette::color ? Palette::flat
                                                                    : wanted;
}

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
