#pragma once

#include "world/color.hpp"

#include <string>

namespace frupal {

/// A colour to calculate with, as 0xrrggbb in sRGB.
struct Rgb {
    std::uint32_t bits = 0;

    constexpr int red() const { return static_cast<int>(bits >> 16 & 255U); }
    constexpr int green() const { return static_cast<int>(bits >> 8 & 255U); }
    constexpr int blue() const { return static_cast<int>(bits & 255U); }
    constexpr Color color() const { return exact_color(bits); }
    /// "#rrggbb"
    std::string hex() const;
    /// `percent` of the way to `other`.
    Rgb towards(Rgb other, int percent) const;
    /// With each of its parts at `percent`, as far as there is room.
    Rgb scaled(int percent) const;
    /// The light in its red, green and blue, each from 0 to 1.
    std::array<double, 3> linear() const;
    /// From 0 to 255, as the eye sees it.
    int brightness() const;

    bool operator==(const Rgb&) const = default;
};

/// The named colours get soft values, which a terminal replaces with its own.
Rgb rgb_of(Color color);

/// WCAG's ratio, from 1 for none to 21 for black and white.
double contrast(Rgb one, Rgb other);
/// What small text needs, and that with a margin for a terminal's rounding.
inline constexpr double readable_contrast = 4.5;
inline constexpr double ample_contrast = 5.5;

/// `ink`, made as much lighter or darker as it takes to be read on `ground`.
Rgb readable_on(Rgb ground, Rgb ink);

/// The one of the sixteen that is most like it, by hue first.
Color nearest_named(Color color);

} // namespace frupal
