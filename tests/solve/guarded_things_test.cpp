// Wins and dead ends that need a move which is usually pointless.
#include "game/typed_game.hpp"
#include "solve/verdict.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

TEST_CASE("a thing that cannot be taken is tipped out of the holder that it fills") {
    const Solved solved(R"(
hero: {start: shed}
things: {rose: {}, nettle: {}, vase: {is: container, capacity: 1, things: nettle}}
rooms: {shed: {things: [vase, rose]}}
rules:
  - {instead: take nettle, do: {say: It stings.}}
  - {after: put rose in vase, do: {win: Lovely.}}
)");
    CHECK_EQ(solved.verdict, "won");
    CHECK(contains(solved.lines, "drop nettle"));
}

TEST_CASE("clothes are taken off in one place to be dropped in another") {
    const Solved solved(R"(
hero: {start: ledge, capacity: 1, things: boots}
things: {boots: {worn: true}, key: {}, gate: {is: door, locked: true, key: key}}
rooms: {ledge: {exits: {east: scree}}, scree: {things: key, exits: {east: {to: hut, door: gate}}}, hut: {}}
rules:
  - {before: drop, in: ledge, do: {refuse: They would fall.}}
  - {before: remove boots, in: scree, do: {refuse: Nowhere to sit.}}
  - {after: arrive hut, do: {win: Shelter.}}
)");
    CHECK_EQ(solved.verdict, "won");
    CHECK(solved.lines.starts_with("remove boots; go east; drop boots"));
}

TEST_CASE("any thing is brought where one rule takes any second and another refuses some") {
    CHECK_EQ(verdict_on(R"(
hero: {start: hall, things: rope}
things: {rope: {}, stick: {}}
rooms: {hall: {things: stick, exits: {east: pit}}, pit: {}}
rules:
  - {before: give rope to rope, do: {refuse: No.}}
  - {instead: give rope, in: pit, do: {win: Done.}}
)"),
             "won");
}

TEST_CASE("a key is left behind so as to walk across a doorway") {
    CHECK_EQ(verdict_on(R"(
hero: {start: lane 0 0, things: key}
things: {key: {}, gate: {is: door, locked: true, key: key}, cup: {is: treasure, win: Won.}}
maps: {lane: {tiles: "...", things: {2 0: cup}, exits: {1 0: {to: cell, door: gate}}}}
rooms: {cell: {}}
terrain: {grass: {glyph: "."}}
)"),
             "won");
}

TEST_CASE("a door in a cell is passed with its key, and rules a win out without it") {
    const std::string world = R"(
things: {key: {}, gate: {is: door, locked: true, key: key}, cup: {is: treasure, win: Won.}}
terrain: {grass: {glyph: "."}}
maps: {lane: {tiles: "....", things: {2 0: gate, 3 0: cup}}}
)";
    CHECK_EQ(verdict_on(world + "hero: {start: lane 0 0, things: key}"), "won");
    const Solved keyless(world + "hero: {start: lane 0 0}");
    CHECK_EQ(keyless.verdict, "unwinnable");
    CHECK_EQ(keyless.solution.states, 0);
}

TEST_CASE("a door in a cell is unlocked from beside it, so that its key can be eaten before the step") {
    CHECK_EQ(verdict_on(R"(
stats: {energy: 3}
hero: {start: lane 0 0, things: key, stamina: energy}
things:
  key: {is: food, restores: 2}
  gate: {is: door, locked: true, key: key}
  cup: {is: treasure, win: Won.}
terrain: {grass: {glyph: "."}}
maps: {lane: {tiles: ".....", things: {3 0: gate, 4 0: cup}}}
)"),
             "won");
}

TEST_CASE("a thing that the parser would take for another verb's is not put in an open slot") {
    CHECK_EQ(Solved(R"(
hero: {start: hall, things: [wand, jar]}
things: {log: {is: obstacle}, wand: {}, jar: {}}
rooms: {hall: {things: log}}
rules: [{before: open, if: second == wand, do: {win: Done.}}]
)")
                 .lines,
             "open jar with wand");
}

TEST_CASE("opening with a thing is tried where it saves the turn of unlocking") {
    CHECK_EQ(verdict_on(R"(
hero: {start: hall, things: pin}
things: {pin: {}, safe: {is: container, fixed: true, locked: true, things: cup}, cup: {is: treasure, win: Won.}}
rooms: {hall: {things: safe}}
rules:
  - {instead: unlock safe with pin, do: {set: safe.locked = false}}
  - {each: turn, if: turn >= 2, do: {lose: Caught.}}
)"),
             "won");
}

TEST_CASE("a slot that the rule leaves open is filled as a person would fill it") {
    const std::string world = R"(
hero: {start: hall, things: bone}
things: {bone: {}, stick: {}, bench: {is: scenery}, dog: {is: person}}
rules: [{instead: show bone, in: yard, do: {win: Done.}}]
rooms:
  hall: {things: stick, exits: {east: yard}}
)";
    CHECK_EQ(Solved(world + "  yard: {things: [bench, dog]}").lines, "go east; show bone to dog");
    CHECK_EQ(Solved(world + "  yard: {}").lines, "take stick; go east; show bone to stick");
}

TEST_CASE("a search with no time stops while it is still going over a map") {
    std::string rows;
    for (int row = 0; row < 64; ++row) {
        rows += "\"" + std::string(64, '.') + "\", ";
    }
    const std::string world = "use: frupal\nhero: {start: moor 0 0}\nmaps: {moor: {tiles: [" + rows + "]}}";
    CHECK_EQ(verdict_on(world), "unwinnable");
    const Solved late(world, {.time = {}});
    CHECK_EQ(late.verdict, "gave up");
    CHECK_EQ(late.solution.states, 0);
}

} // namespace
} // namespace frupal::testing
