#pragma once

#include "draw/rgb.hpp"

#include <unordered_map>
#include <vector>

namespace frupal {

/// Rounds to the colours that every terminal with 256 has alike: a cube of 216 from number 16, and 24 greys.
class XtermColors {
public:
    static Rgb rgb_at(int number);

    /// The nearest of the same hue, since dark green would otherwise come out grey.
    int nearest(Rgb color);
    /// The same for what is written on `ground`. If it could be read before the rounding, it still can.
    int nearest_ink(Rgb ink, Rgb ground);
    /// The grey that makes nearest(color) look like a shade of it, when it covers a quarter of the cell.
    int stipple(Rgb color, Rgb shade);

private:
    /// In Oklab, where distances are as the eye sees them.
    struct Lab {
        double lightness = 0;
        double a = 0;
        double b = 0;
        double chroma = 0;
    };

    static Lab lab_of(Rgb color);

    /// Made when first needed.
    std::vector<Lab> palette_;
    std::unordered_map<std::uint32_t, int> nearest_;
    std::unordered_map<std::uint64_t, int> inks_;
};

} // namespace frupal
