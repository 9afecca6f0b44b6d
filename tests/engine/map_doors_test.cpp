#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

std::string gated_lane(const std::string& gate, const std::string& more = "") {
    return R"(
use: frupal
hero: {start: lane 0 0, sight: 9}
maps: {lane: {tiles: ["....", ".#.."], things: {1 0: gate, 0 1: key, 3 0: cup, 3 1: dog}}}
things:
  key: {}
  cup: {}
  dog: {is: person}
  gate: )" +
           gate + "\n" + more;
}

TEST_CASE("a locked door bars its cell until the hero has the key") {
    Play play(gated_lane("{is: door, locked: true, key: key}"));
    CHECK(contains(play("east"), "The gate is locked."));
    CHECK_EQ(play.place(), "lane 0 0");
    CHECK_EQ(play.value("energy"), 100);
    CHECK(contains(play("go to cup"), "no open way"));
    play("south. take key. north");
    CHECK(contains(play("go to cup"), "You unlock the gate with the key.\nYou open the gate."));
    CHECK_EQ(play.place(), "lane 3 0");
}

TEST_CASE("a door on a map is in reach from the next cell") {
    Play play(gated_lane("{is: door}"));
    CHECK(contains(play("open the east gate"), "You open the gate."));
    CHECK(contains(play("close gate"), "You close the gate."));
    CHECK_EQ(play.place(), "lane 0 0");
    play("enter gate. east. east");
    CHECK(contains(play("close gate"), "right next to it"));
    play("go to gate. east. close gate. east. go to gate");
    CHECK_EQ(play.place(), "lane 2 0");
}

TEST_CASE("a door that a rule keeps shut stops the hero, and a shut one stops a wanderer") {
    Play play(gated_lane("{is: door}", R"(
rules:
  - {instead: open gate, do: {say: It sticks.}}
  - {each: turn, do: {move: dog toward hero}}
)"));
    CHECK(contains(play("east"), "It sticks."));
    play("z. z. z. z. z");
    CHECK_EQ(play.place(), "lane 0 0");
    CHECK(contains(play("where is dog"), "2 east"));
}

TEST_CASE("a door in the cell that an exit leads to has to be opened too") {
    Play play(R"(
use: frupal
hero: {start: hut}
things: {gate: {is: door, locked: true}}
rooms: {hut: {exits: {out: lane 0 0}}}
maps: {lane: {tiles: "..", things: {0 0: gate}}}
)");
    CHECK(contains(play("out"), "locked"));
    CHECK_EQ(play.place(), "hut");
}

} // namespace
} // namespace frupal::testing
