// Wins that need a thing to be used in a way that a reduction could overlook.
#include "solve/verdict.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

TEST_CASE("food that is also a light or a key is carried, not eaten") {
    const std::string world = R"(
use: frupal
hero: {start: hall}
things:
  glowcap: {is: food, light: true}
  carrot: {is: food}
  donkey: {is: door, locked: true, key: carrot}
rooms:
  hall: {things: [glowcap, carrot], exits: {east: {to: cave, door: donkey}}}
  cave: {dark: true, things: royal_diamonds}
)";
    CHECK_EQ(verdict_on(world), "won");
}

TEST_CASE("food is kept until after a rule has set the stamina") {
    const std::string world = R"(
use: frupal
hero: {start: hall}
things: {bun: {is: food, restores: 10}}
rooms: {hall: {things: bun, exits: {east: lane 0 0}}}
maps: {lane: {tiles: "....", things: {3 0: royal_diamonds}}}
rules: {after: arrive lane, do: {set: energy = 1}}
)";
    CHECK_EQ(verdict_on(world), "won");
}

TEST_CASE("food is carried out of a room where eating is forbidden") {
    const std::string world = R"(
use: frupal
stats: {energy: 1}
hero: {start: chapel}
things: {bun: {is: food, restores: 10}}
rooms: {chapel: {things: bun, exits: {east: lane 0 0}}}
maps: {lane: {tiles: "....", things: {3 0: royal_diamonds}}}
rules: {before: eat, in: chapel, do: {refuse: Not here.}}
)";
    CHECK_EQ(verdict_on(world), "won");
}

TEST_CASE("a plain thing is taken for what is hidden in it") {
    const std::string world = R"(
hero: {start: hall}
things: {doll: {things: ruby}, ruby: {}}
rooms:
  hall: {things: doll, exits: {east: {to: yard, if: carrying(ruby)}}}
  yard: {}
rules: {after: arrive yard, do: {win: Out.}}
)";
    CHECK_EQ(verdict_on(world), "won");
}

TEST_CASE("a vehicle works from inside a locked box") {
    const Solved solved(R"(
use: frupal
hero: {start: bay 0 0}
things: {crate: {is: container, locked: true, things: raft}, raft: {is: vehicle, crosses: water}}
maps: {bay: {tiles: ".~.", things: {0 0: crate, 2 0: royal_diamonds}}}
)");
    CHECK_EQ(solved.verdict, "won");
    CHECK_EQ(solved.lines, "take crate; go east; go east");
}

TEST_CASE("junk is bought to free the holder that it is in") {
    const std::string world = R"(
use: frupal
hero: {start: shop}
things: {jar: {is: container, light: true, things: sweet}, sweet: {price: 1}}
rooms:
  shop: {things: jar, exits: {down: cave}}
  cave: {dark: true, things: royal_diamonds}
)";
    CHECK_EQ(verdict_on(world), "won");
}

TEST_CASE("junk is taken out of a full holder") {
    const Solved solved(R"(
hero: {start: hall, things: idol}
things: {niche: {is: container, fixed: true, capacity: 1, things: nest}, nest: {}, idol: {}}
rooms: {hall: {things: niche}}
rules: {after: put idol in niche, do: {win: Home.}}
)");
    CHECK_EQ(solved.verdict, "won");
    CHECK_EQ(solved.lines, "take nest; put idol in niche");
}

TEST_CASE("a treasure that is carried from the start is put down and collected") {
    const std::string world = R"(
use: frupal
hero: {start: hall, things: royal_diamonds}
rooms: {hall: {}}
)";
    CHECK_EQ(verdict_on(world), "won");
}

TEST_CASE("a fixed treasure underfoot is stepped off and on to") {
    const Solved solved(R"(
use: frupal
hero: {start: lane 0 0}
maps: {lane: {tiles: "..", things: {0 0: {is: royal_diamonds, fixed: true}}}}
)");
    CHECK_EQ(solved.verdict, "won");
    CHECK_EQ(solved.lines, "go east; go west");
}

TEST_CASE("where `take` only replies, any treasure underfoot is stepped off and on to") {
    const std::string world = R"(
use: frupal
hero: {start: lane 0 0}
verbs: {take: {reply: Your hands are tied.}}
maps: {lane: {tiles: "..", things: {0 0: royal_diamonds}}}
)";
    CHECK_EQ(verdict_on(world), "won");
}

TEST_CASE("a fixed thing in the hands is dropped to make room") {
    const std::string world = R"(
use: frupal
hero: {start: hall, things: anvil, capacity: 1}
things: {anvil: {fixed: true}, torch: {light: true}}
rooms:
  hall: {things: torch, exits: {down: cave}}
  cave: {dark: true, things: royal_diamonds}
)";
    CHECK_EQ(verdict_on(world), "won");
}

TEST_CASE("a light is shut away to pass a treasure that would cost money") {
    const std::string world = R"(
use: frupal
stats: {whiffles: 5}
hero: {start: hall, things: [lamp, tin]}
things:
  lamp: {light: true}
  tin: {is: container, openable: true}
  curse: {is: treasure, worth: -5}
rooms:
  hall: {exits: {east: crypt}}
  crypt: {dark: true, things: curse, exits: {east: shop}}
  shop: {dark: true, things: {is: royal_diamonds, price: 5}}
)";
    CHECK_EQ(verdict_on(world), "won");
}

TEST_CASE("an obstacle in a holder on a map is cleared, with a tool") {
    const std::string world = R"(
use: frupal
stats: {energy: 7}
hero: {start: lane 0 0, things: axe}
things: {tub: {is: container, fixed: true, things: {is: oak, things: royal_diamonds}}}
maps: {lane: {tiles: "..", things: {1 0: tub}}}
)";
    CHECK_EQ(verdict_on(world), "won");
}

TEST_CASE("an obstacle that is not fixed is picked up from the next cell") {
    const std::string world = R"(
use: frupal
hero: {start: lane 0 0}
maps: {lane: {tiles: "....", things: {2 0: {is: oak, effort: 500, fixed: false}, 3 0: royal_diamonds}}}
)";
    CHECK_EQ(verdict_on(world), "won");
}

TEST_CASE("a thing that is found in several cells is found in the far one") {
    const std::string world = R"(
use: frupal
hero: {start: lane 2 0}
things: {gleam: {is: royal_diamonds, found_in: [lane 0 0, lane 6 0]}}
maps: {lane: {tiles: ".#....."}}
)";
    CHECK_EQ(verdict_on(world), "won");
}

TEST_CASE("a hero with no stamina at all still crosses ground that costs nothing") {
    const std::string world = R"(
use: frupal
stats: {energy: 0}
terrain: {ice: {glyph: "=", cost: 0}}
hero: {start: lane 0 0}
maps: {lane: {tiles: "===", things: {2 0: royal_diamonds}}}
)";
    CHECK_EQ(verdict_on(world), "won");
}

TEST_CASE("stamina is spent on purpose where an exit wants the hero tired") {
    const std::string world = R"(
use: frupal
stats: {energy: 5}
hero: {start: moor 0 0, things: sledge}
things: {sledge: {is: vehicle, crosses: swamp}}
maps: {moor: {tiles: ":::", exits: {2 0: {to: inn, if: energy == 1}}}}
rooms: {inn: {things: royal_diamonds}}
)";
    CHECK_EQ(verdict_on(world), "won");
}

TEST_CASE("a tool is bought before it is used, however short the game would be without") {
    const Solved solved(R"(
use: frupal
stats: {energy: 8}
hero: {start: lane 0 0}
maps: {lane: {tiles: "...", things: {0 0: {is: axe, price: 0}, 1 0: oak, 2 0: royal_diamonds}}}
)");
    CHECK_EQ(solved.verdict, "won");
    CHECK_EQ(solved.lines, "buy axe; go east; axe; go east");
}

TEST_CASE("what is sold separately can be had from a locked box, once the box is bought") {
    const Solved solved(R"(
stats: {gold: 5}
hero: {start: shop, money: gold}
things:
  box: {is: container, locked: true, price: 1, things: prize}
  prize: {is: treasure, price: 2, win: Won.}
rooms: {shop: {things: box}}
)");
    CHECK_EQ(solved.verdict, "won");
    CHECK_EQ(solved.lines, "buy box; buy prize");
}

TEST_CASE("a thing is put in its twin, and the command can be typed") {
    const std::string world = R"(
hero: {start: hall}
things: {bag: {is: container}}
rooms: {hall: {things: [bag, bag]}}
rules: [{each: turn, if: bag in bag, do: {win: Packed.}}, {each: turn, do: {lose: Late.}}]
)";
    CHECK_EQ(verdict_on(world), "won");
}

TEST_CASE("the thing on the floor is named though one like it is carried") {
    const std::string world = R"(
hero: {start: hall, things: coin}
things: {coin: {}}
rooms: {hall: {things: coin}}
rules: {instead: rub coin, if: not carrying(noun), do: {win: Shiny.}}
)";
    CHECK_EQ(verdict_on(world), "won");
}

} // namespace
} // namespace frupal::testing
