#include "game/travel/blank_spots.hpp"

#include "engine/state/random_generator.hpp"
#include "load/mistakes.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace frupal::testing {
namespace {

TEST_CASE("a blank spot is found just when it is within range, however often that is asked") {
    const auto world = world_from("use: frupal\nhero: {start: m 0 0}\nmaps: {m: {tiles: \"" +
                                  repeated(".............\\n", 9) + "\"}}");
    const MapId map(0);
    constexpr Value cells = Value{13} * 9;
    const auto point_of = [](Value index) {
        return Point{static_cast<int>(index % 13), static_cast<int>(index / 13)};
    };
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        CAPTURE(seed);
        RandomGenerator luck = RandomGenerator::seeded(seed);
        Knowledge knowledge(*world);
        std::vector<Point> blanks;
        for (Value index = 0; index < cells; ++index) {
            if (luck.chance(2)) {
                blanks.push_back(point_of(index));
            } else {
                knowledge.learn({Discovery::Sort::cell, Location(map, point_of(index))});
            }
        }
        BlankSpots spots(*world, knowledge);
        for (int question = 0; question < 200; ++question) {
            const Point centre = point_of(luck.between(0, cells - 1));
            const auto range = static_cast<int>(luck.between(0, 14));
            const bool expected = std::ranges::any_of(blanks, [&](Point blank) {
                return std::max(std::abs(blank.x - centre.x), std::abs(blank.y - centre.y)) <= range;
            });
            REQUIRE_EQ(spots.any_within(range, Location(map, centre)), expected);
        }
        CHECK_LE(spots.looks(), 3 * cells);
    }
}

} // namespace
} // namespace frupal::testing
