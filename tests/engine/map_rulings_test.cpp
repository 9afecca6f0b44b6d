// The rules of a map, numbered as in docs/authors/format.md. Clues are in map_clues_test.cpp.
#include "narrate/panel.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

/// A map `m` with the hero in its north-west corner. Rows are divided by "\\n".
std::string field(const std::string& tiles, const std::string& things = "", const std::string& more = "",
                  const std::string& carried = "") {
    return "use: frupal\nhero: {start: m 0 0, things: [" + carried + "]}\nmaps: {m: {tiles: \"" + tiles +
           "\", things: {" + things + "}}}\n" + more;
}

std::string discovered(const Play& play) {
    Words cells;
    for (const Location cell : play.reply.discovered) {
        cells.push_back(play.game.world().place_id(cell).substr(2));
    }
    return join(cells, ", ");
}

TEST_CASE("map rule 1: a step costs the terrain entered, not the terrain left") {
    Play play(field(".:.,", "", "terrain: {scree: {glyph: \",\", cost: 7}}"));
    for (const Value energy : {98, 97, 90}) {
        play("east");
        CHECK_EQ(play.value("energy"), energy);
    }
    CHECK_EQ(play.place(), "m 3 0");
    CHECK_EQ(play.value("whiffles"), 1000);
}

TEST_CASE("map rule 1: at 0 energy the hero dies before anything is collected") {
    const auto after_a_step = [](const std::string& energy) {
        Play play(field(".:", "1 0: [chest, royal_diamonds]", "stats: {energy: " + energy + "}"));
        play("east");
        return play.status() + " " + std::to_string(play.value("whiffles"));
    };
    CHECK_EQ(after_a_step("1"), "lost 1000");
    CHECK_EQ(after_a_step("2"), "lost 1000");
    CHECK_EQ(after_a_step("3"), "won 1100");
}

TEST_CASE("map rule 1: a dead hero stays where the game ended") {
    Play play(field("...", "", "stats: {energy: 2}"));
    play("east");
    CHECK_EQ(play.status(), "playing");
    CHECK(contains(play("east"), "You lost"));
    const std::string grave = play.place();
    play("west");
    CHECK_EQ(play.error(), "refused");
    CHECK_EQ(play.place(), grave);
    CHECK_EQ(play.turn(), 2);
}

TEST_CASE("map rule 1: energy has no upper limit") {
    Play play(field(".", "0 0: {is: baked_ham, restores: 5000000000}"));
    play("buy ham");
    CHECK_EQ(play.value("energy"), 5'000'000'100);
}

TEST_CASE("map rule 2: a wall, water and the edge each cost 1, and the hero stays") {
    Play play(field(".#\\n~."));
    Value energy = 100;
    for (const char* direction : {"east", "south", "north", "west"}) {
        CAPTURE(direction);
        play(direction);
        CHECK_EQ(play.value("energy"), --energy);
        CHECK_EQ(play.place(), "m 0 0");
        CHECK_EQ(play.error(), "refused");
    }
}

TEST_CASE("map rule 2: a bump costs 1 whatever the terrain's cost, and can kill") {
    Play play(field(".^", "", "stats: {energy: 2}\nterrain: {cliff: {glyph: ^, cost: 9, blocks: true}}"));
    play("east");
    CHECK_EQ(play.value("energy"), 1);
    play("east");
    CHECK_EQ(play.status(), "lost");
}

TEST_CASE("map rule 2: a diagonal, up and down are refused and cost nothing") {
    Play play(field("..\\n.."));
    for (const char* direction : {"southeast", "nw", "up", "down", "in", "out"}) {
        play(direction);
        CHECK_EQ(play.error(), "refused");
    }
    CHECK_EQ(play.place(), "m 0 0");
    CHECK_EQ(play.value("energy"), 100);
}

TEST_CASE("map rule 3: with no fitting tool, an obstacle is cleared by hand, for good") {
    Play play(field(".:", "1 0: oak", "", "hammer"));
    play("east");
    CHECK_FALSE(play.game.question());
    CHECK_EQ(play.place(), "m 1 0");
    CHECK_EQ(play.value("energy"), 100 - 2 - 10);
    CHECK_EQ(play.carrying(), "hammer");
    CHECK_EQ(play.here(), "");
    play("west");
    play("east");
    CHECK_EQ(play.value("energy"), 88 - 1 - 2);
}

TEST_CASE("map rule 3: the hero is asked which tool, with each cost shown") {
    Play play(field("..", "1 0: oak", "", "axe, axe, chain_saw, hammer"));
    play("east");
    REQUIRE(play.game.question());
    CHECK_EQ(join(play.game.question()->choices, "; "),
             "axe: 5+1 = 6 energy; chain saw: 4+1 = 5 energy; bare hands: 10+1 = 11 energy");
    CHECK_EQ(play.turn(), 0);
    CHECK_EQ(play.value("energy"), 100);

    SUBCASE("a number picks one, and one copy is used up") {
        play("1");
        CHECK_EQ(play.value("energy"), 94);
        CHECK_EQ(play.carrying(), "axe chain_saw hammer");
    }
    SUBCASE("a word picks one, and a third of 10 is rounded up") {
        play("saw");
        CHECK_EQ(play.value("energy"), 95);
        CHECK_EQ(play.carrying(), "axe axe hammer");
    }
    SUBCASE("bare hands keep the tools") {
        play("hands");
        CHECK_EQ(play.value("energy"), 89);
        CHECK_EQ(play.carrying(), "axe axe chain_saw hammer");
    }
    CHECK_EQ(play.place(), "m 1 0");
    CHECK_EQ(play.turn(), 1);
}

TEST_CASE("map rule 3: any other command drops the question at no cost") {
    Play play(field("..\\n..", "1 0: oak", "", "axe"));
    play("east");
    play("south");
    CHECK_FALSE(play.game.question());
    CHECK_EQ(play.place(), "m 0 1");
    CHECK_EQ(play.value("energy"), 99);
    play("1");
    CHECK_EQ(play.carrying(), "axe");
}

TEST_CASE("map rule 3: an obstacle that takes all the energy kills") {
    for (const auto& [energy, status] : {std::pair{"5", "lost"}, {"21", "lost"}, {"22", "playing"}}) {
        Play play(field("..", "1 0: boulder", std::string("stats: {energy: ") + energy + "}"));
        play("east");
        CHECK_EQ(play.status(), status);
    }
}

TEST_CASE("map rule 4: naming the tool is the same step with the choice made") {
    for (const char* command : {"use hammer on boulder", "break boulder with hammer"}) {
        CAPTURE(command);
        Play play(field(".\\n:", "0 1: boulder", "", "hammer"));
        play(command);
        CHECK_EQ(play.place(), "m 0 1");
        CHECK_EQ(play.value("energy"), 100 - 2 - 10);
        CHECK_EQ(play.carrying(), "");
        CHECK_EQ(play.turn(), 1);
    }
}

TEST_CASE("map rule 4: a tool that does not fit, or a cell on the diagonal, costs nothing") {
    Play play(field("..\\n..", "1 0: boulder, 1 1: oak", "", "axe"));
    play("use axe on boulder");
    CHECK_EQ(play.error(), "refused");
    play("use axe on oak");
    CHECK_NE(play.error(), "");
    CHECK_EQ(play.place(), "m 0 0");
    CHECK_EQ(play.value("energy"), 100);
    CHECK_EQ(play.carrying(), "axe");
}

TEST_CASE("map rule 5: buying is a choice, made in the cell") {
    Play play(field("..", "1 0: axe"));
    play("buy axe");
    CHECK_EQ(play.error(), "not_here");
    play("east");
    CHECK(contains(play("take axe"), "30 whiffles"));
    CHECK_EQ(play.error(), "refused");
    CHECK_EQ(play.carrying(), "");
    CHECK_EQ(play.value("whiffles"), 1000);
    play("buy axe");
    CHECK_EQ(play.carrying(), "axe");
    CHECK_EQ(play.here(), "");
    play("drop axe");
    play("take axe");
    CHECK_EQ(play.carrying(), "axe");
    CHECK_EQ(play.value("whiffles"), 970);
    CHECK_EQ(play.value("energy"), 99);
}

TEST_CASE("map rule 5: buying needs the whole price") {
    for (const auto& [purse, left] : {std::pair{29, 29}, {30, 0}}) {
        Play play(field(".", "0 0: axe", "stats: {whiffles: " + std::to_string(purse) + "}"));
        play("buy axe");
        CHECK_EQ(play.value("whiffles"), left);
        CHECK_EQ(play.carrying(), left == 0 ? "axe" : "");
    }
}

TEST_CASE("map rule 5: food is eaten as it is bought, and eating buys it") {
    for (const char* command : {"buy ham", "eat ham"}) {
        Play play(field(".", "0 0: baked_ham"));
        play(command);
        CHECK_EQ(play.value("energy"), 120);
        CHECK_EQ(play.value("whiffles"), 995);
        CHECK_EQ(play.carrying() + play.here(), "");
    }
    Play poor(field(".", "0 0: baked_ham", "stats: {whiffles: 4}"));
    poor("eat ham");
    CHECK_EQ(poor.error(), "refused");
    CHECK_EQ(poor.value("energy"), 100);
}

TEST_CASE("map rule 6: a moored ship is reached for 1, and once bought opens all water for nothing") {
    Play play(field(".~~.~#", "1 0: ship"));
    play("east");
    CHECK_EQ(play.value("energy"), 99);
    play("east");
    CHECK_EQ(play.place(), "m 1 0");
    play("buy ship");
    play("drop ship");
    CHECK_EQ(play.error(), "refused");
    // Water, land, water, and a wall that no ship crosses.
    for (const Value energy : {98, 97, 97, 96}) {
        play("east");
        CHECK_EQ(play.value("energy"), energy);
    }
    CHECK_EQ(play.place(), "m 4 0");
    CHECK_EQ(play.carrying(), "ship");
    CHECK_EQ(play.value("whiffles"), 500);
}

TEST_CASE("map rule 7: sight is a square that walls do not block, and what is seen stays so") {
    Play play(field(".#...\\n.#...\\n.....\\n.....", "0 1: binoculars"));
    CHECK_EQ(discovered(play), "0 0, 1 0, 0 1, 1 1");
    play("south");
    CHECK_EQ(discovered(play), "0 2, 1 2");
    play("buy binoculars");
    CHECK_EQ(discovered(play), "2 0, 2 1, 2 2, 0 3, 1 3, 2 3");
    play("north");
    CHECK_EQ(discovered(play), "");
    const MapId map = play.game.view().here().map();
    CHECK(play.game.knowledge().discovered(Location(map, {2, 3})));
    CHECK_FALSE(play.game.knowledge().discovered(Location(map, {3, 0})));
}

TEST_CASE("map rule 7: what lies in the fog cannot be examined") {
    Play play(field("....", "2 0: oak"));
    play("examine oak");
    CHECK_EQ(play.error(), "not_here");
    play("east");
    CHECK(contains(play("examine oak"), "10 energy"));
}

TEST_CASE("map rule 9: the diamonds are worth a fortune in words, and the number is unchanged") {
    Play play(field("..", "1 0: royal_diamonds"));
    CHECK_EQ(stat_lines(play.game.view()).back().fortune, "");
    play("east");
    CHECK_EQ(play.status(), "won");
    CHECK(contains(play.game.ending(), "one zillion zillion whiffles"));
    CHECK_EQ(stat_lines(play.game.view()).back().fortune, "one zillion zillion whiffles");
    CHECK_EQ(play.value("whiffles"), 1000);
}

} // namespace
} // namespace frupal::testing
