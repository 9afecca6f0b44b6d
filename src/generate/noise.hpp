#pragma once

#include "generate/dice.hpp"

namespace frupal::generation {

/// Perlin noise in whole numbers: smooth hills and hollows, mostly within 500 of zero.
class Noise {
public:
    /// Its widest features are about `longest` cells across, and its finest about `shortest`.
    Noise(Dice& dice, int longest, int shortest);

    int at(Point point) const;

private:
    std::uint32_t seed_;
    int longest_;
    int shortest_;
};

inline constexpr int full_turn = 64;

/// The offset of about this length at an angle, clockwise from east in 64ths of a turn.
Point polar(int angle, int length);

} // namespace frupal::generation
