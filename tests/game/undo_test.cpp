#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

constexpr const char* strip = R"(
use: frupal
stats: {energy: 6}
hero: {start: strip 0 0}
maps:
  strip:
    tiles: "........"
    things: {1 0: axe, 2 0: chest}
)";

TEST_CASE("undo takes back one command at a time, as far as the start") {
    Play play(strip);
    const State start = play.game.view().state();
    play("e. buy axe. e");
    CHECK_EQ(play.value("whiffles"), 1070);
    CHECK_EQ(play("undo"), "Undone: e");
    CHECK_EQ(play.value("whiffles"), 970);
    CHECK_EQ(play.carrying(), "axe");
    play("undo 2");
    CHECK(play.game.view().state() == start);
    CHECK_FALSE(play.game.knowledge().discovered(Location(MapId(0), {2, 0})));
    CHECK_EQ(play("undo"), "There is nothing to undo.");
    CHECK_EQ(play.error(), "refused");
}

TEST_CASE("a cell that undo took off the map is discovered again by the same step") {
    Play play(strip);
    play("e. undo");
    play("e");
    CHECK_EQ(play.reply.discovered, std::vector{Location(MapId(0), {2, 0})});
}

TEST_CASE("commands about the game and lines that were not understood are not steps of undo") {
    Play play(strip);
    play("e");
    play("help");
    play("qqqqq");
    CHECK_EQ(play("undo"), "Undone: e");
    CHECK_EQ(play.turn(), 0);
}

TEST_CASE("redo plays again what was undone, until something else is played") {
    Play play(strip);
    play("e. e");
    const State later = play.game.view().state();
    play("undo. undo. redo");
    CHECK_EQ(play.place(), "strip 1 0");
    play("redo");
    CHECK(play.game.view().state() == later);
    CHECK_EQ(play.reply.discovered, std::vector{Location(MapId(0), {3, 0})});
    play("undo. w");
    CHECK_EQ(play("redo"), "There is nothing to redo.");
}

TEST_CASE("the ending offers undo and restart, and both work after death") {
    Play play(strip);
    CHECK(contains(play("e. e. e. e. e. e"), "You can undo, restart"));
    CHECK_EQ(play.status(), "lost");
    play("w");
    CHECK_EQ(play.error(), "refused");
    play("undo");
    CHECK_EQ(play.status(), "playing");
    CHECK_EQ(play.value("energy"), 1);
    CHECK(contains(play("redo"), "Your strength gives out"));
    play("restart");
    CHECK_EQ(play.turn(), 0);
    CHECK_EQ(play.value("energy"), 6);
    CHECK(play.reply.new_game);
}

TEST_CASE("a person is asked before a restart") {
    Play play(strip, {.confirm = true});
    play("e. restart");
    play("no");
    CHECK_EQ(play.turn(), 1);
    play("restart");
    play("yes");
    CHECK_EQ(play.turn(), 0);
}

} // namespace
} // namespace frupal::testing
