#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

std::string heath_with(const std::string& tiles, const std::string& rules) {
    return R"(
use: frupal
stats: {energy: 500, health: 9}
vars: {falls: 0}
hero: {start: heath 0 0}
terrain: {embers: {glyph: "^"}}
things: {snare: {is: scenery}}
maps: {heath: {things: {2 0: snare}, tiles: )" +
           tiles + "}}\nrules:\n" + rules;
}

TEST_CASE("explore stops short of a place that has thrown the hero back") {
    Play play(heath_with(
        R"("......")", "  - {after: arrive heath 2 0, do: [{set: falls += 1}, {move: hero to heath 0 0}]}"));
    play("explore");
    CHECK(contains(play("explore"), "You hold back."));
    play("explore");
    CHECK_EQ(play.value("falls"), 1);
    play("east");
    CHECK_EQ(play.value("falls"), 2);
}

TEST_CASE("a journey goes round a place that has done harm") {
    for (const char* rule : {"after: arrive heath 2 0", "after: arrive, if: present(snare)",
                             "each: turn, in: heath 2 0", "before: go, if: destination == heath 2 0"}) {
        CAPTURE(rule);
        Play play(
            heath_with(R"([".....", "....."])", "  - {" + std::string(rule) + ", do: {set: health -= 1}}"));
        play("e e e e. go to 0 0");
        CHECK_EQ(play.place(), "heath 0 0");
        CHECK_EQ(play.value("health"), 8);
    }
}

TEST_CASE("a journey goes round every cell of a terrain that has done harm") {
    Play play(heath_with(R"([".^.^.", "....."])", "  - {each: turn, in: embers, do: {set: health -= 1}}"));
    play("e e. go to 3 1. north. undo. east. north. go to 0 0");
    CHECK_EQ(play.place(), "heath 0 0");
    CHECK_EQ(play.value("health"), 8);
}

TEST_CASE("hunger makes no place a hazard, and a trap that is spent is walked through") {
    Play hungry(heath_with(R"([".....", "....."])", "  - {each: turn, do: {set: energy -= 1}}"));
    CHECK(contains(hungry("e e e e. go to 0 0"), "You go 4 steps"));

    Play play(
        heath_with(R"(".....")", "  - {after: arrive heath 2 0, if: health == 9, do: {set: health -= 1}}"));
    CHECK(contains(play("e e e e. go to 0 0"), "You go 4 steps"));
}

constexpr const char* lane_with_a_hut = R"(
use: frupal
hero: {start: lane 0 0}
things: {hut_door: {is: scenery}}
maps: {lane: {name: Long Lane, tiles: ["....~", "....."], things: {1 1: hut_door}, exits: {1 1: hut}}}
rooms: {hut: {exits: {out: lane 1 1}}}
)";

TEST_CASE("going to a doorway underfoot stops short of death") {
    Play play(std::string(lane_with_a_hut) + "rules: [{after: arrive hut, if: turn > 2, do: {lose: Gone.}}]");
    play("east. south. out");
    CHECK(contains(play("go to hut door"), "You hold back."));
    CHECK_EQ(play.status(), "playing");
}

TEST_CASE("explore takes a map's doorway once the map is done") {
    Play play(lane_with_a_hut);
    for (int tries = 0; tries < 4 && play.place() != "hut"; ++tries) {
        play("explore");
    }
    CHECK_EQ(play.place(), "hut");
    CHECK(play.game.knowledge().discovered(Location(MapId(0), {4, 0})));
    CHECK(contains(play("explore"), "nothing more to explore"));
}

TEST_CASE("a doorway and a terrain can be asked for in the game's own words") {
    Play play(lane_with_a_hut);
    play("e e e");
    CHECK_EQ(play("where is the way in"), "The nearest way in is 1 south 2 west.");
    CHECK_EQ(play("where is the entrance"), "The nearest way in is 1 south 2 west.");
    CHECK_EQ(play("where is water"), "The nearest water is 1 east.");
    play("go to the way in");
    CHECK_EQ(play.place(), "hut");
}

TEST_CASE("explore does not keep coming back to a way that it will not take") {
    Play play(R"(
hero: {start: hall}
rooms: {hall: {exits: {down: pit, west: maze, east: den}}, pit: {}, maze: {}, den: {}}
rules:
  - {after: arrive pit, do: {lose: Gone.}}
  - {instead: go west, do: [{move: hero to maze}, {move: hero to hall}]}
)");
    play("explore");
    play("explore");
    play("explore");
    CHECK_EQ(play.place(), "den");
}

TEST_CASE("a journey tells the walk, then the room, then what happens there") {
    Play play(R"(
hero: {start: hall}
rooms: {hall: {exits: {east: den}}, den: {exits: {west: hall}}}
rules: [{each: turn, in: den, do: {say: Tick.}}]
)");
    play("east. west");
    CHECK_EQ(play("go to den"), "You go one step.\nden\nExits: west.\nTick.");
}

TEST_CASE("a convenience keeps its usual meaning whenever the world's rules pass it by") {
    Play play(R"(
hero: {start: hut}
vars: {seated: false, waves: 0}
rooms: {hut: {exits: {out: yard}}, yard: {exits: {in: hut}}}
rules:
  - {instead: sit, do: {set: seated = true}}
  - {instead: leave, if: seated, do: {set: seated = false, say: You get up.}}
  - {before: back, do: {set: waves += 1, say: You wave.}}
  - {instead: score, in: yard, do: {say: No points out here.}}
)");
    CHECK_EQ(play("sit. leave"), "You get up.");
    CHECK_EQ(play("score"), "Turn 2.");
    play("leave");
    CHECK_EQ(play.place(), "yard");
    CHECK_EQ(play("score"), "No points out here.");
    CHECK(play("go back").starts_with("You wave.\nhut"));
    CHECK_EQ(play.turn(), 5);
    play("undo");
    CHECK_EQ(play.place(), "yard");
    CHECK_EQ(play.value("waves"), 0);
}

} // namespace
} // namespace frupal::testing
