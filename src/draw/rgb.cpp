#include "draw/rgb.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace frupal {
namespace {

double luminance(Rgb color) {
    const auto [red, green, blue] = color.linear();
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

} // namespace

std::string Rgb::hex() const {
    return fmt::format("#{:06x}", bits);
}

Rgb Rgb::towards(Rgb other, int percent) const {
    const auto mixed = [percent](int from, int to) {
        return static_cast<std::uint32_t>((from * (100 - percent) + to * percent) / 100);
    };
    return {mixed(red(), other.red()) << 16 | mixed(green(), other.green()) << 8 |
            mixed(blue(), other.blue())};
}

Rgb Rgb::scaled(int percent) const {
    const auto part = [percent](int level) {
        return static_cast<std::uint32_t>(std::min(level * percent / 100, 255));
    };
    return {part(red()) << 16 | part(green()) << 8 | part(blue())};
}

std::array<double, 3> Rgb::linear() const {
    static const std::array<double, 256> light = [] {
        std::array<double, 256> table{};
        for (std::size_t level = 0; level < table.size(); ++level) {
            const double share = static_cast<double>(level) / 255;
            table[level] = level <= 10 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
        }
        return table;
    }();
    return {light[red()], light[green()], light[blue()]};
}

int Rgb::brightness() const {
    return (30 * red() + 59 * green() + 11 * blue()) / 100;
}

Rgb rgb_of(Color color) {
    static constexpr std::array<std::uint32_t, color_ids.size()> named{
        0x000000, 0xbf4640, 0x5c9e55, 0xc9ab55, 0x24579e, 0x8d5c9e, 0x45adc0, 0xd5d3cb,
        0x757b86, 0xf0685c, 0x8fd06c, 0xf2dc7c, 0x4383d0, 0xd98ad9, 0x93e2e8, 0xfafaf7};
    const auto number = static_cast<std::uint32_t>(color);
    return {is_named(color) ? named.at(number) : number & 0xffffffU};
}

double contrast(Rgb one, Rgb other) {
    const auto [darker, lighter] = std::minmax({luminance(one), luminance(other)});
    return (lighter + 0.05) / (darker + 0.05);
}

Rgb readable_on(Rgb ground, Rgb ink) {
    if (contrast(ground, ink) >= ample_contrast) {
        return ink;
    }
    constexpr Rgb white{0xffffff};
    const Rgb limit = contrast(ground, white) >= contrast(ground, {}) ? white : Rgb{};
    int percent = 0;
    while (percent < 100 && contrast(ground, ink.towards(limit, percent)) < ample_contrast) {
        percent += 10;
    }
    return ink.towards(limit, percent);
}

Color nearest_named(Color color) {
    if (is_named(color)) {
        return color;
    }
    const Rgb rgb = rgb_of(color);
    const auto [low, high] = std::minmax({rgb.red(), rgb.green(), rgb.blue()});
    if (high < 40 || (high - low) * 5 < high) {
        const int level = rgb.brightness();
        return level < 48    ? Color::black
               : level < 160 ? Color::gray
               : level < 236 ? Color::white
                             : Color::bright_white;
    }
    // ANSI numbers a hue by which of red, green and blue are in it. Green counts soonest, so that orange and
    // brown are yellow, and last beside blue, so that the blues of water stay blue.
    const int span = high - low;
    const auto has = [&, low = low](int level, int percent) { return (level - low) * 100 >= span * percent; };
    const int green_share = high == rgb.blue() ? 70 : 35;
    const int hue = (has(rgb.red(), high == rgb.green() ? 75 : 40) ? 1 : 0) +
                    (has(rgb.green(), green_share) ? 2 : 0) + (has(rgb.blue(), 55) ? 4 : 0);
    return static_cast<Color>(hue + (high >= 204 && high + low >= 270 ? 8 : 0));
}

} // namespace frupal
