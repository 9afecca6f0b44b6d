// The library's things, and those that a world invents, played on a map.
#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

TEST_CASE("one tool does not clear two obstacles in a cell") {
    Play play(R"(
use: frupal
hero: {start: lane 0 0, things: [axe, chain_saw]}
maps: {lane: {tiles: "..", things: {1 0: [oak, oak]}}}
)");
    play("east");
    play("saw");
    REQUIRE(play.game.question());
    CHECK_EQ(play.game.question()->choices.size(), 2);
    play("axe");
    CHECK_EQ(play.value("energy"), 100 - 4 - 5 - 1);
    CHECK_EQ(play.carrying(), "");
}

TEST_CASE("each of the library's things has its price and its effect") {
    struct Row {
        std::string things;
        Words commands;
        Value energy;
        Value whiffles;
    };
    const std::vector<Row> rows{
        {"1 0: oak", {"east"}, -11, 0},
        {"1 0: boulder", {"east"}, -21, 0},
        {"0 0: axe, 1 0: oak", {"buy axe", "east", "1"}, -6, -30},
        {"0 0: chain_saw, 1 0: oak", {"buy saw", "east", "1"}, -5, -60},
        {"0 0: hammer, 1 0: boulder", {"buy hammer", "east", "1"}, -11, -40},
        {"0 0: axe, 1 0: {is: tree, effort: 8}", {"buy axe", "east", "1"}, -5, -30},
        {"0 0: hammer, 1 0: {is: rock, effort: 7}", {"buy hammer", "east", "1"}, -5, -40},
        {"0 0: baked_ham", {"buy ham"}, 20, -5},
        {"0 0: caviar", {"buy caviar"}, 5, -50},
        {"1 0: chest", {"east", "west", "east"}, -3, 100},
        {"1 0: [chest, {is: chest, worth: 7}]", {"east"}, -1, 107},
        {"0 0: ship", {"buy ship"}, 0, -500},
        {"0 0: binoculars", {"buy binoculars"}, 0, -100}};
    for (const Row& row : rows) {
        CAPTURE(row.things);
        Play play("use: frupal\nhero: {start: m 0 0}\nmaps: {m: {tiles: .., things: {" + row.things + "}}}");
        for (const std::string& command : row.commands) {
            play(command);
            CHECK_EQ(play.error(), "");
        }
        CHECK_EQ(play.value("energy"), 100 + row.energy);
        CHECK_EQ(play.value("whiffles"), 1000 + row.whiffles);
        CHECK_EQ(play.here(), "");
    }
}

TEST_CASE("a Locked Door gives way to its key, and to no other tool") {
    Play play(R"(
use: frupal
hero: {start: m 0 0, things: axe}
things:
  locked_door: {is: obstacle, name: Locked Door, effort: 1000}
  brass_key: {is: tool, removes: locked_door, rating: 1000}
maps: {m: {tiles: "...", things: {0 0: brass_key, 1 0: locked_door, 2 0: royal_diamonds}}})");
    SUBCASE("without it") {
        play("east");
        CHECK_EQ(play.status(), "lost");
    }
    SUBCASE("with it") {
        play("take key");
        CHECK(contains(play("unlock door with key"), "Locked Door"));
        CHECK_EQ(play.value("energy"), 98);
        CHECK_EQ(play.carrying(), "axe");
        play("east");
        CHECK_EQ(play.status(), "won");
    }
}

TEST_CASE("a Fierce Dragon guards the only way round a tarn, and a Magic Sword gets past it") {
    Play play(R"(
use: frupal
hero: {start: tarn 0 0}
things:
  wyrm: {is: obstacle}
  dragon: {is: wyrm, name: Fierce Dragon, effort: 450}
  sword: {is: tool, name: Magic Sword, price: 320, removes: wyrm, rating: 100}
maps:
  tarn:
    tiles: |
      ..Y~#.
      #~:~#.
      #~....
    legend:
      "Y": [meadow, oak]
    things:
      1 0: axe
      2 1: {is: chest, worth: 75}
      3 2: sword
      4 2: dragon
      5 0: royal_diamonds)");
    for (const char* command : {"e", "buy axe", "e", "axe", "s", "s", "e"}) {
        play(command);
        CHECK_EQ(play.error(), "");
    }
    CHECK_EQ(play.value("energy"), 100 - 1 - 6 - 2 - 1 - 1);
    SUBCASE("bare-handed") {
        CHECK(contains(play("e"), "Fierce Dragon"));
        CHECK_EQ(play.status(), "lost");
    }
    SUBCASE("with the sword") {
        for (const char* command : {"buy magic sword", "slay dragon with sword", "e", "n", "n"}) {
            play(command);
            CHECK_EQ(play.error(), "");
        }
        CHECK_EQ(play.status(), "won");
        CHECK_EQ(play.value("energy"), 89 - 6 - 3);
        CHECK_EQ(play.value("whiffles"), 1000 - 30 + 75 - 320);
    }
}

TEST_CASE("a world with no library has its own terrain, stats, vehicle and prize") {
    Play play(R"(
stats: {air: 10, credits: 5}
hero: {start: moon 0 0, stamina: air, money: credits, sight: 0}
terrain:
  dust: {glyph: ".", cost: 3}
  rille: {glyph: "=", blocks: true}
things:
  hopper: {is: vehicle, crosses: rille, price: 5}
  beacon: {is: treasure, worth: 2, win: Rescued.}
maps: {moon: {tiles: ".=.", things: {0 0: hopper, 2 0: beacon}}})");
    CHECK_EQ(play.reply.discovered.size(), 1);
    CHECK(contains(play("buy hopper"), "5 credits"));
    play("east");
    CHECK(contains(play("east"), "Rescued."));
    CHECK_EQ(play.status(), "won");
    CHECK_EQ(play.value("air"), 7);
    CHECK_EQ(play.value("credits"), 2);
}

TEST_CASE("what an obstacle holds is found when it is cleared, and bad food can kill") {
    Play play(R"(
use: frupal
hero: {start: m 0 0}
things: {toadstool: {is: food, restores: -79}}
maps: {m: {tiles: "..", things: {1 0: {is: boulder, things: [chest, toadstool]}}}})");
    play("east");
    CHECK_EQ(play.value("whiffles"), 1100);
    CHECK_EQ(play.here(), "toadstool");
    play("eat toadstool");
    CHECK_EQ(play.status(), "lost");
}

TEST_CASE("a cell's exit costs only the step, and arriving through one does not set off another") {
    Play play(R"(
use: frupal
hero: {start: m 0 0}
maps: {m: {tiles: ".::", exits: {1 0: m 2 0, 2 0: hut}}}
rooms: {hut: {exits: {out: m 2 0}}})");
    for (const auto& [command, place] : {std::pair{"east", "m 2 0"}, {"in", "hut"}, {"out", "m 2 0"}}) {
        play(command);
        CHECK_EQ(play.place(), place);
        CHECK_EQ(play.value("energy"), 98);
    }
}

} // namespace
} // namespace frupal::testing
