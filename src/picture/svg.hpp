#pragma once

#include "draw/grid.hpp"
#include "draw/rgb.hpp"
#include "platform/strings.hpp"

#include <span>

// The few SVG elements that a picture is made of. Lengths are whole pixels.
namespace frupal::picture {

namespace ink {

inline constexpr Rgb page{0x10141c};
/// For ground, which has to show on the page.
inline constexpr Rgb black{0x262a33};
inline constexpr Rgb panel{0x1a202c};
inline constexpr Rgb rule{0x2f394b};
inline constexpr Rgb faint{0x94a1b5};
inline constexpr Rgb plain{0xd9e0ea};
inline constexpr Rgb white{0xffffff};
inline constexpr Rgb route{0xffd83d};
inline constexpr Rgb room{0x24487f};
inline constexpr Rgb door{0xe8a04c};
inline constexpr Rgb stairs{0x6fe0e8};
inline constexpr Rgb winding{0xf19af0};
inline constexpr Rgb entrance{0x8ef0a0};
inline constexpr Rgb warning{0xff7b72};

} // namespace ink

enum class Align : std::uint8_t { start, middle, end };

struct Font {
    int size = 12;
    Rgb color = ink::plain;
    bool bold = false;
    Align align = Align::start;

    /// The picture's font is monospaced, so a text can be measured without it.
    int width_of(std::string_view words) const;
    int columns_in(int width) const { return width * 100 / (size * 61); }
};

/// A part of the picture, with its corner at 0 0.
struct Drawing {
    Size size;
    std::string svg;

    std::string at(Point corner) const;
    /// Writes rows of text at the bottom, each `pitch` pixels high, and `offset` from its corner.
    void add_rows(const Words& rows, Point offset, int pitch, const Font& font);
};

/// Any bytes as XML character data.
std::string escaped(std::string_view words);

/// `at` is half way up the letters.
std::string text(Point at, std::string_view words, const Font& font);
/// `more` is further attributes.
std::string box(Rect area, int radius, Rgb fill, std::string_view more = {});
std::string line(std::span<const Point> points, Rgb color, int width, std::string_view more = {});
std::string stroke(Rgb color, int width);

/// The turn from pointing east to pointing along `offset`, clockwise.
int degrees_of(Point offset);

/// No more than `most` lines of `width` columns, ending in an ellipsis if anything is lost.
Words wrapped(std::string_view words, int width, std::size_t most);

/// "axe, coin ×3": a run of equal items is written once.
std::string list_with_counts(const Words& items);

} // namespace frupal::picture
