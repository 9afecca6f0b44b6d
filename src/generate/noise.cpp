#include "generate/noise.hpp"

namespace frupal::generation {
namespace {

/// Fractions are fixed-point numbers, with this for 1.
constexpr int one = 1024;

constexpr int sine(int angle) {
    constexpr std::array quarter{0,   100, 200, 297, 392, 483,  569,  650, 724,
                                 792, 851, 903, 946, 980, 1004, 1019, one};
    constexpr int half_turn = full_turn / 2;
    const int within_half = angle & (half_turn - 1);
    const int value = quarter.at(static_cast<std::size_t>(std::min(within_half, half_turn - within_half)));
    return (angle & half_turn) != 0 ? -value : value;
}

constexpr std::array<Point, full_turn> gradients = [] {
    std::array<Point, full_turn> all{};
    for (int angle = 0; angle < full_turn; ++angle) {
        all.at(static_cast<std::size_t>(angle)) = {sine(angle + full_turn / 4), sine(angle)};
    }
    return all;
}();

std::uint32_t hash_of(std::uint32_t seed, Point corner) {
    std::uint32_t bits = seed + static_cast<std::uint32_t>(corner.x) * 0x9E3779B1U +
                         static_cast<std::uint32_t>(corner.y) * 0x85EBCA77U;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    return (bits ^ bits >> 12) * 0x297A2D39U;
}

/// From `from` to `to`, starting and ending gently.
int smoothstep(int from, int to, int fraction) {
    const int eased = fraction * fraction / one * (3 * one - 2 * fraction) / one;
    return from + (to - from) * eased / one;
}

int octave(std::uint32_t seed, Point point, int wavelength) {
    // Each octave's lattice is shifted, or they would all be zero at the same points.
    const Point scaled{point.x * one / wavelength + static_cast<int>(seed % one),
                       point.y * one / wavelength + static_cast<int>(seed / one % one)};
    const Point cell{scaled.x / one, scaled.y / one};
    const Point inside{scaled.x % one, scaled.y % one};
    const auto from_corner = [&](Point corner) {
        const Point gradient = gradients[hash_of(seed, cell + corner) >> 26];
        const Point offset = inside - corner * one;
        return (gradient.x * offset.x + gradient.y * offset.y) / one;
    };
    return smoothstep(smoothstep(from_corner({0, 0}), from_corner({1, 0}), inside.x),
                      smoothstep(from_corner({0, 1}), from_corner({1, 1}), inside.x), inside.y);
}

} // namespace

Noise::Noise(Dice& dice, int longest, int shortest)
    : seed_(dice.bits()), longest_(std::max(longest, shortest)), shortest_(shortest) {}

int Noise::at(Point point) const {
    int sum = 0;
    int weight = one;
    for (int wavelength = longest_; wavelength >= shortest_; wavelength /= 2, weight = weight * 9 / 16) {
        sum += octave(hash_of(seed_, {wavelength, 0}), point, wavelength) * weight;
    }
    return sum / one;
}

Point polar(int angle, int length) {
    const Point unit = gradients[static_cast<std::size_t>(angle & (full_turn - 1))];
    return {unit.x * length / one, unit.y * length / one};
}

} // namespace frupal::generation
