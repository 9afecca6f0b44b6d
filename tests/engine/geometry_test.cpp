// Regions, the functions of geometry, and lines of sight.
#include "engine/state/sight.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace frupal::testing {
namespace {

const std::string cellar = R"(
hero: {start: cellar 0 0}
terrain: {floor: {glyph: "."}, wall: {glyph: "#", blocks: true, opaque: true}}
things: {rat: {solid: true}, bat: {}, hatch: {is: door}}
rooms: {attic: {things: bat, exits: {down: cellar 0 0}}}
maps:
  cellar:
    tiles: ["..#..", ".....", "....."]
    things: {4 0: rat, 2 2: hatch}
)";

TEST_CASE("the functions of geometry") {
    for (const auto& [expression, value] : std::vector<std::pair<std::string, std::string>>{
             {"rat.x * 10 + rat.y", "40"},
             {"rat.map == hero.map and hero.map == cellar and bat.map == nowhere", "true"},
             {"count(rat in hero.map) + count(bat in hero.map)", "1"},
             {"count(any in bat.map) * 10 + count(any in anywhere)", "3"},
             {"beyond(rat, south)", "cellar 4 1"},
             {"beyond(hero, north)", "nowhere"},
             {"beyond(bat, down)", "cellar 0 0"},
             {"passable(here) and passable(attic)", "true"},
             {"passable(cellar 2 0) or passable(cellar 4 0) or passable(cellar 2 2) or passable(nowhere)",
              "false"},
             {"distance(rat, cellar 1 2)", "5"},
             {"distance(bat, attic)", "0"},
             {"distance(hero, bat)", "1000000"},
             {"sees(hero, rat) or sees(cellar 0 2, cellar 4 2) or sees(hero, bat)", "false"},
             {"sees(hero, cellar 2 0) and sees(cellar 0 1, cellar 4 1) and sees(bat, attic)", "true"}}) {
        CAPTURE(expression);
        CHECK_EQ(Play(cellar + "rules: {instead: jump, do: {say: '{" + expression + "}'}}")("jump"), value);
    }
}

TEST_CASE("a rule steps a thing along an open way, and changes the terrain of any cell") {
    Play play(cellar + R"(
rules:
  - instead: jump
    do:
      - for: rat in hero.map
        do: {move: it west}
      - say: "{rat.x}"
  - instead: sing
    do:
      terrain: beyond(rat, west) to floor
)");
    CHECK_EQ(play("jump"), "3");
    CHECK_EQ(play("jump"), "3");
    play("sing");
    CHECK_EQ(play("jump"), "2");
    CHECK_EQ(play("jump"), "1");
    CHECK_EQ(play("jump"), "1");
}

TEST_CASE("a region holds rooms, maps and regions, and is arrived at only from outside") {
    Play play(R"(
hero: {start: hall}
terrain: {grass: {glyph: "."}}
regions: {grounds: [lawn, meadow], outdoors: [porch, grounds]}
things: {sky: {is: scenery, found_in: outdoors, description: Blue.}, hen: {}}
rooms:
  hall: {exits: {east: porch}}
  porch: {exits: {east: lawn, west: hall}}
  lawn: {things: hen, exits: {east: meadow 0 0}}
maps: {meadow: {tiles: ".."}}
vars: {outings: 0, turns_out: 0}
rules:
  - {after: arrive outdoors, if: hen in grounds, do: {set: outings += 1}}
  - {each: turn, in: grounds, do: {set: turns_out += 1}}
)");
    CHECK_NE(play("examine sky"), "Blue.");
    play("east. east. east. east");
    CHECK_EQ(play.value("outings"), 1);
    CHECK_EQ(play.value("turns_out"), 3);
    CHECK_EQ(play("examine sky"), "Blue.");
    CHECK(contains(problems_in("hero: {start: a}\nrooms: {a: {}}\nregions: {b: [a, c], c: b}"), "cycle"));
}

TEST_CASE("sight is the same both ways, and the hero sees just the open cells that are in sight") {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        RandomGenerator dice = RandomGenerator::seeded(seed);
        constexpr int side = 11;
        const Point start{static_cast<int>(dice.between(0, side - 1)),
                          static_cast<int>(dice.between(0, side - 1))};
        std::string tiles;
        for (int cell = 0; cell < side * side; ++cell) {
            tiles += cell % side == 0 ? "\n      " : "";
            tiles += dice.chance(20) && Point{cell % side, cell / side} != start ? '#' : '.';
        }
        const Play play(fmt::format(R"(
hero: {{start: m {} {}, sight: 20}}
terrain: {{floor: {{glyph: "."}}, hedge: {{glyph: "#", opaque: true}}}}
maps:
  m:
    tiles: |{}
)",
                                    start.x, start.y, tiles));
        const View view = play.game.view();
        const FieldOfView field(view);
        std::string wrong;
        for (int cell = 0; cell < side * side; ++cell) {
            const Location place(MapId(0), {cell % side, cell / side});
            const bool is_in_sight = are_in_sight(view, view.here(), place);
            if (is_in_sight != are_in_sight(view, place, view.here()) ||
                (is_in_sight != field.contains(place.point()) &&
                 (is_in_sight || !view.terrain(place).opaque))) {
                wrong += view.world().place_id(place) + "; ";
            }
        }
        CAPTURE(seed);
        CHECK_EQ(wrong, "");
    }
}

} // namespace
} // namespace frupal::testing
