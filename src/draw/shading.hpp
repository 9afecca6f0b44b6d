#pragma once

#include "draw/grid.hpp"
#include "draw/rgb.hpp"
#include "world/places.hpp"

// The standard palette's ground: shades of a terrain's colour, with a faint texture. A cell's look follows
// from its position alone, so nothing flickers and a step changes few cells.
namespace frupal {

enum class Light : std::uint8_t { lit, remembered };

/// What blocks the way and is a shade of blue.
bool is_water(const Terrain& terrain);

/// A terrain's colour as it is in full light.
Rgb lit_shade(Color color);

class Shading {
public:
    explicit Shading(const Terrain& terrain);

    bool has_shores() const { return is_water_; }
    /// `is_shore` is for water that has land beside it.
    Cell cell(Point point, Light light, bool is_shore = false) const;

private:
    /// Each further one would cost a step bytes.
    static constexpr std::size_t shades = 3;

    struct Tones {
        std::array<Color, shades> grounds{};
        Color ink{};
    };

    static Tones tones_of(Rgb middle);

    bool is_water_;
    /// By light, and then by shore.
    std::array<std::array<Tones, 2>, 2> tones_;
    /// One of these, or a blank, is on each cell.
    std::u32string texture_;
};

} // namespace frupal
