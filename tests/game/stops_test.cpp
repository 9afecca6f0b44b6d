// What stops a walk, a run or a journey, and what does not.
#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

std::string lane(const std::string& things, const std::string& more = "") {
    return R"(
use: frupal
hero: {start: lane 0 1}
maps:
  lane:
    tiles: ["....................", "...................#", "...................."]
    things: {)" +
           things + "}\n" + more;
}

TEST_CASE("a counted walk passes obstacles and wares, and mentions the wares") {
    Play play(lane("2 0: oak, 3 2: boulder, 4 0: axe, 5 1: baked_ham"));
    CHECK_EQ(play("east 12"), "You go 12 steps, for 12 energy.\nOn the way you saw an axe and a baked ham.");
}

TEST_CASE("a walk stops beside what matters, unless it is nearly over") {
    for (const std::string thing : {"chest", "clue", "binoculars", "ship"}) {
        CAPTURE(thing);
        Play play(lane("4 0: " + thing));
        CHECK(contains(play("east 12"), thing + ", 1 north."));
        CHECK_EQ(play.place(), "lane 4 1");
        CHECK(contains(play("undo. east 6"), "You go 6 steps"));
    }
}

TEST_CASE("a walk stops at the first sight of a person or of the prize") {
    for (const std::string thing : {"{is: person, name: wolf}", "royal_diamonds"}) {
        Play play(lane("4 0: " + thing));
        CHECK(contains(play("east 6"), "You stop at the sight of"));
        CHECK_EQ(play.place(), "lane 3 1");
    }
}

TEST_CASE("a walk collects what lies on it, and stops to read a clue only once") {
    Play play(lane("3 1: chest, 6 1: {is: clue, text: Hello.}"));
    CHECK(contains(play("east 12"), "You go 6 steps, for 6 energy. You stop to read the clue."));
    CHECK_EQ(play.value("whiffles"), 1100);
    CHECK_EQ(play("west 3. east 9"), "You go 3 steps, for 3 energy.\nYou go 9 steps, for 9 energy.");
}

TEST_CASE("food stops a walk only if the hero is hungry and the price is fair") {
    Play play(lane("3 0: caviar, 6 0: baked_ham", "rules: [{after: start, do: {set: energy = 45}}]"));
    CHECK(contains(play("east 15"), "a baked ham, 1 north."));

    Play peckish(lane("3 1: baked_ham, 12 1: baked_ham", "rules: [{after: start, do: {set: energy = 90}}]"));
    CHECK(contains(peckish("east 18"),
                   "You go 12 steps, for 12 energy. You stop, as you have come to a baked ham."));
}

TEST_CASE("a tool stops a walk if it fits an obstacle that is too much for bare hands") {
    Play play(lane("1 0: {is: oak, effort: 500}, 8 0: axe"));
    CHECK(contains(play("east. east 15"), "an axe, 1 north."));
}

TEST_CASE("a run goes on until something is in the way") {
    Play play(lane("4 0: oak"));
    CHECK_EQ(play("run east"), "You go 18 steps, for 18 energy. The wall is in the way.");

    Play indoors(R"(
hero: {start: a}
rooms: {a: {exits: {east: b}}, b: {exits: {east: c, west: a}}, c: {exits: {west: b}}}
)");
    indoors("e. e. run west");
    CHECK_EQ(indoors.place(), "b");
    indoors("e. keep going west");
    CHECK_EQ(indoors.place(), "a");
}

TEST_CASE("a run that starts low stops long before it is fatal") {
    Play play(lane("", "rules: [{after: start, do: {set: energy = 16}}]"));
    CHECK(contains(play("run east"), "running low"));
    CHECK_EQ(play.value("energy"), 8);
}

TEST_CASE("the world's routine is told once, and stops no walk") {
    Play play(lane("", "rules: [{each: turn, if: turn % 4 == 0, do: {say: The tide turns.}}]"));
    CHECK_EQ(play("east 14"), "The tide turns.\nYou go 14 steps, for 14 energy.");
    CHECK(contains(play("wait 9"), "You wait 2 turns."));
}

TEST_CASE("a warning, a hurt and a single event each stop a walk") {
    for (const std::string rules : {"{each: turn, if: turn % 4 == 0, do: {say: Hark.}}, "
                                    "{each: turn, if: turn == 25, do: {lose: Boom.}}",
                                    "{each: turn, if: turn % 4 == 0, do: {say: Hark., set: energy -= 1}}",
                                    "{each: turn, if: turn == 4, do: {say: Hark.}}"}) {
        CAPTURE(rules);
        Play play(lane("", "rules: [" + rules + "]"));
        CHECK(contains(play("east 14"), "You stop because of"));
        CHECK_EQ(play.place(), "lane 4 1");
    }
}

TEST_CASE("each stop gives its reason") {
    const auto reply_with = [](const std::string& rule) {
        return Play(lane("", "rules: [" + rule + "]"))("east 9");
    };
    CHECK(contains(reply_with("{before: go, in: lane 2 1, do: {refuse: Mud.}}"), "no further east.\nMud."));
    CHECK(contains(reply_with("{after: arrive lane 2 1, do: {move: hero to lane 9 0}}"), "somewhere else"));
    CHECK(contains(reply_with("{after: arrive lane 2 1, do: {set: whiffles -= 1}}"), "cost you money"));
    CHECK(contains(reply_with("{after: arrive lane 2 1, do: {lose: A pit.}}"), "could be your last"));
}

TEST_CASE("a journey goes round a way that closes") {
    Play play(lane("", "rules: [{each: turn, if: turn == 12, do: {terrain: lane 3 1 to water}}]"));
    play("east 10. go to 0 1");
    CHECK_EQ(play.place(), "lane 0 1");
}

TEST_CASE("in line mode, where am i gives the cell") {
    Play play(lane(""), {.describe_surroundings = true});
    CHECK(contains(play("east 3. where am i"), "You are at 3,1."));
}

} // namespace
} // namespace frupal::testing
