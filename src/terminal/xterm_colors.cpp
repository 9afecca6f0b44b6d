#include "terminal/xterm_colors.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace frupal {
namespace {

constexpr int first_in_cube = 16;
constexpr int first_gray = 232;
constexpr int last_gray = 255;

} // namespace

Rgb XtermColors::rgb_at(int number) {
    if (number >= first_gray) {
        return {static_cast<std::uint32_t>(8 + 10 * (number - first_gray)) * 0x010101U};
    }
    const auto level = [number](int weight) {
        const int step = (number - first_in_cube) / weight % 6;
        return static_cast<std::uint32_t>(step == 0 ? 0 : 55 + 40 * step);
    };
    return {level(36) << 16 | level(6) << 8 | level(1)};
}

XtermColors::Lab XtermColors::lab_of(Rgb color) {
    const auto [red, green, blue] = color.linear();
    const double l = std::cbrt(0.4122 * red + 0.5363 * green + 0.0515 * blue);
    const double m = std::cbrt(0.2119 * red + 0.6807 * green + 0.1074 * blue);
    const double s = std::cbrt(0.0883 * red + 0.2817 * green + 0.6300 * blue);
    const double a = 1.9780 * l - 2.4286 * m + 0.4506 * s;
    const double b = 0.0259 * l + 0.7828 * m - 0.8087 * s;
    return {0.2105 * l + 0.7936 * m - 0.0041 * s, a, b, std::sqrt(a * a + b * b)};
}

int XtermColors::nearest(Rgb color) {
    const auto [known, is_new] = nearest_.try_emplace(color.bits);
    if (!is_new) {
        return known->second;
    }
    for (int number = first_in_cube + static_cast<int>(palette_.size()); number <= last_gray; ++number) {
        palette_.push_back(lab_of(rgb_at(number)));
    }
    constexpr double least_chroma = 0.03;
    const Lab wanted = lab_of(color);
    const auto squared = [](double value) { return value * value; };
    const auto distance = [&](const Lab& other) {
        if ((wanted.chroma < least_chroma) != (other.chroma < least_chroma)) {
            return std::numeric_limits<double>::max();
        }
        const double chroma = squared(wanted.chroma - other.chroma);
        const double hue = squared(wanted.a - other.a) + squared(wanted.b - other.b) - chroma;
        return squared(wanted.lightness - other.lightness) + chroma / 4 + hue * 4;
    };
    known->second =
        first_in_cube + static_cast<int>(std::ranges::min_element(palette_, {}, distance) - palette_.begin());
    return known->second;
}

int XtermColors::nearest_ink(Rgb ink, Rgb ground) {
    const auto [known, is_new] = inks_.try_emplace(std::uint64_t{ink.bits} << 24 | ground.bits);
    if (is_new) {
        const Rgb shown = rgb_at(nearest(ground));
        const bool is_lighter = ink.brightness() > ground.brightness();
        // A texture has only to show.
        const double needed = contrast(ink, ground) >= readable_contrast ? readable_contrast : 1.05;
        const Rgb limit{is_lighter ? 0xffffffU : 0};
        int percent = 0;
        while (percent < 100 && contrast(rgb_at(nearest(ink.towards(limit, percent))), shown) < needed) {
            percent += 10;
        }
        known->second = nearest(ink.towards(limit, percent));
    }
    return known->second;
}

int XtermColors::stipple(Rgb color, Rgb shade) {
    // A font may draw it as dots, which must not stand out.
    const int level =
        rgb_at(nearest(color)).brightness() + (shade.brightness() < color.brightness() ? -30 : 24);
    return std::clamp(first_gray + (level - 3) / 10, first_gray, last_gray);
}

} // namespace frupal
