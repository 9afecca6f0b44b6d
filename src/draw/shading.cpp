#include "draw/shading.hpp"

#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {
namespace {

constexpr Rgb daylight{0xffffff};

/// From 0 to 255.
int scatter(int x, int y) {
    std::uint32_t bits =
        static_cast<std::uint32_t>(x) * 0x9e3779b1U ^ static_cast<std::uint32_t>(y) * 0x85ebca77U;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    return static_cast<int>((bits ^ bits >> 13) * 0x297a2d39U >> 24);
}

/// Value noise from 0 to 255, in patches that look round, since a character is twice as high as it is wide.
int patches(Point point) {
    constexpr int across = 6;
    constexpr int down = 3;
    const auto along = [&](int y) {
        const int x = point.x / across;
        return scatter(x, y) * (across - point.x % across) + scatter(x + 1, y) * (point.x % across);
    };
    const int y = point.y / down;
    return (along(y) * (down - point.y % down) + along(y + 1) * (point.y % down)) / (across * down);
}

struct Grain {
    /// From 0 for the darkest.
    std::uint8_t shade = 0;
    std::uint8_t chance = 0;
};

/// Every cell in view is drawn at every key, so one tile of the noise is worked out once, and repeated.
Grain grain_at(Point point) {
    constexpr std::size_t width = 64;
    constexpr std::size_t height = 32;
    static const auto tile = [] {
        std::array<Grain, width * height> grains{};
        for (std::size_t index = 0; index < grains.size(); ++index) {
            const Point spot{static_cast<int>(index % width), static_cast<int>(index / width)};
            const int level = (patches(spot) * 3 + scatter(spot.x, ~spot.y)) / 4;
            grains[index] = {static_cast<std::uint8_t>(level < 110   ? 0
                                                       : level < 146 ? 1
                                                                     : 2),
                             static_cast<std::uint8_t>(scatter(~spot.x, spot.y))};
        }
        return grains;
    }();
    return tile[static_cast<std::size_t>(point.y) % height * width +
                static_cast<std::size_t>(point.x) % width];
}

/// Light ground keeps more of its light, so that white stays white.
Rgb in_memory(Rgb lit) {
    return lit.towards({0x000a18}, lit.brightness() > 180 ? 34 : 51);
}

/// Not a letter or a sign that would be taken for a thing.
bool can_be_texture(char32_t glyph) {
    constexpr std::u32string_view signs = U"#.,:;~-_=+^'\"`/\\|";
    return signs.find(glyph) != std::u32string_view::npos || (glyph > U'~' && columns(glyph) == 1);
}

std::u32string texture_of(const Terrain& terrain) {
    const bool is_solid = terrain.blocks && !is_water(terrain);
    const char32_t glyph = can_be_texture(terrain.glyph) ? terrain.glyph
                           : is_solid                    ? U'#'
                           : terrain.blocks              ? U'~'
                                                         : U'.';
    // Bare dark ground would pass for undiscovered.
    if (is_solid || nearest_named(terrain.color) == Color::black) {
        return {glyph};
    }
    return glyph == U'.' ? U".'\"`              " : glyph + std::u32string(3, U' ');
}

} // namespace

bool is_water(const Terrain& terrain) {
    constexpr std::array blues{Color::blue, Color::bright_blue, Color::cyan, Color::bright_cyan};
    return terrain.blocks && std::ranges::count(blues, nearest_named(terrain.color)) != 0;
}

Rgb lit_shade(Color color) {
    // Chosen so that each keeps its hue, lit or remembered, among a terminal's 256 colours.
    static constexpr std::array<std::uint32_t, color_ids.size()> named{
        0x303036, 0xa8382e, 0x58a450, 0xbc9c54, 0x1c4ca4, 0xa04498, 0x0aa8b0, 0xe2e0da,
        0x787a80, 0xdc6450, 0x7cdc58, 0xdecc8c, 0x3c84d8, 0xc870c4, 0x78ccd8, 0xf2f2f0};
    if (is_named(color)) {
        return {named[static_cast<std::size_t>(color)]};
    }
    const Rgb rgb = rgb_of(color);
    return nearest_named(color) == Color::black ? rgb.towards(daylight, 12) : rgb;
}

Shading::Shading(const Terrain& terrain) : is_water_(is_water(terrain)), texture_(texture_of(terrain)) {
    const Rgb open = lit_shade(terrain.color);
    const Rgb shallows = open.towards({0x64d2f0}, 42);
    tones_ = {
        {{tones_of(open), tones_of(shallows)}, {tones_of(in_memory(open)), tones_of(in_memory(shallows))}}};
}

Shading::Tones Shading::tones_of(Rgb middle) {
    const bool is_light = middle.brightness() > 140;
    const int step = is_light ? 4 : 8;
    return {{middle.scaled(100 - step).color(), middle.color(), middle.scaled(100 + step).color()},
            (is_light ? middle.scaled(86) : middle.scaled(145).towards(daylight, 7)).color()};
}

Cell Shading::cell(Point point, Light light, bool is_shore) const {
    const Tones& tones = tones_[static_cast<std::size_t>(light)][is_shore ? 1 : 0];
    const Grain grain = grain_at(point);
    const char32_t glyph = texture_[grain.chance % texture_.size()];
    const Color middle = tones.grounds[1];
    if (glyph != U' ') {
        const Detail detail = texture_.size() > 1 ? Detail::texture : Detail::none;
        return {glyph, {.color = tones.ink, .background = middle, .detail = detail}};
    }
    const Color ground = tones.grounds[grain.shade];
    return {
        glyph,
        {.color = middle, .background = ground, .detail = ground != middle ? Detail::shade : Detail::none}};
}

} // namespace frupal
