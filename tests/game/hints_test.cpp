#include "load/load.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

constexpr const char* vault = R"(
hero: {start: hall}
things: {key: {}, gate: {is: door, locked: true, key: key}, crown: {is: treasure, win: Yours.}}
rooms:
  hall: {exits: {north: study, east: {to: vault, door: gate}}}
  study: {things: [key], exits: {south: hall, down: pit}}
  pit: {}
  vault: {things: [crown]}
)";

/// So that a slow machine gives the same answers.
const GameOptions patient{.hint_time = std::chrono::minutes(5)};

/// Asks twice, and gives the command in the second answer.
std::string next_step(Play& play) {
    play("hint");
    const std::string text = play("hint");
    REQUIRE_MESSAGE(text.starts_with("Try \""), text);
    return std::string(split(text, '"')[1]);
}

TEST_CASE("a hint is a nudge, then the next step, and takes no turn") {
    Play play(vault, patient);
    CHECK_EQ(play("hint"),
             "What you need next is somewhere that you have not been. Ask again for the next step.");
    CHECK_EQ(play("hint"), "Try \"go north\".");
    CHECK_EQ(play.turn(), 0);
    play("n. s");
    CHECK_EQ(play("hint"), "Give some thought to the key. Ask again for the next step.");
}

TEST_CASE("following the hints wins") {
    for (const auto& world : {world_from(vault), load_world("tower").world}) {
        Play play(world, patient);
        for (int moves = 0; moves < 80 && play.status() == "playing"; ++moves) {
            play(next_step(play));
        }
        CHECK_EQ(play.status(), "won");
        CHECK(play("hint").starts_with("You have won."));
    }
}

TEST_CASE("on a map a hint gives a bearing, and names the tool to use") {
    Play play(R"(
use: frupal
stats: {energy: 10}
hero: {start: m 0 0, things: [axe]}
maps: {m: {tiles: ".....", things: {3 0: oak, 4 0: royal_diamonds}}}
)");
    CHECK(play("hint").starts_with("What you need next lies to the east."));
    play("e. e");
    CHECK(play("hint").starts_with("Give some thought to the oak."));
    CHECK_EQ(play("hint"), "Try \"go east\", and choose axe.");
}

TEST_CASE("a hint says how far to undo when the game can no longer be won") {
    Play play(vault, patient);
    play("n. take key. down. wait. wait");
    CHECK_EQ(play("hint"), "This game can no longer be won; undo 3 turns.");
    play("undo 3 turns");
    CHECK_EQ(next_step(play), "go south");

    Play hopeless("hero: {start: cell}\nrooms: {cell: {}}");
    hopeless("wait");
    CHECK_EQ(hopeless("hint"), "This game can no longer be won, and never could be.");
}

TEST_CASE("a hint says so when it does not know") {
    Play play(R"(
hero: {start: cell}
rooms: {cell: {}}
verbs: {dial: {forms: [dial NUMBER]}}
rules: [{instead: dial, if: number * number == 1522756, do: {win: Open.}}]
)");
    CHECK(play("hint").starts_with("I don't know, and cannot work it out from here."));
}

TEST_CASE("a nudge names what a command of keywords is about") {
    Play play(R"(
hero: {start: wood}
keywords: {letters: 3, nouns: [tree]}
verbs: {chop: {forms: chop TOPIC}}
things: {cypress: {name: cypress tree, fixed: true}}
rooms: {wood: {things: [cypress]}}
rules: {instead: chop "tree", do: {win: Timber.}}
)",
              patient);
    CHECK(play("hint").starts_with("Give some thought to the cypress tree."));
    CHECK_EQ(play("hint"), "Try \"chop tree\".");
}

TEST_CASE("a nudge says so when the way leads off in another direction") {
    Play play(R"(
use: frupal
hero: {start: m 1 0}
maps: {m: {tiles: "..#.....\n.##.....\n........", things: {7 0: royal_diamonds}}}
)",
              patient);
    CHECK(play("hint").starts_with(
        "What you need next lies to the east, but the way there starts by going west."));
    CHECK_EQ(play("hint"), "Try \"go west\".");
}

TEST_CASE("a nudge points to where a walk turns back, and says when to wait") {
    Play play(R"(
hero: {start: hall}
vars: {blessed: false}
rooms: {hall: {exits: {north: chapel}}, chapel: {exits: {south: hall}}}
verbs: {pray: {forms: [pray]}}
rules:
  - {after: arrive chapel, do: {set: blessed = true}}
  - {instead: pray, in: hall, if: blessed, do: {win: Amen.}}
)",
              patient);
    CHECK(play("hint").starts_with("What you need next is somewhere that you have not been."));
    Play idle("hero: {start: cell}\nrooms: {cell: {}}\nrules: {each: turn, if: turn == 3, do: {win: Free.}}",
              patient);
    CHECK(idle("hint").starts_with("Let a little time pass."));
}

TEST_CASE("written hints come one for each asking, from the first entry that holds, and then the solver's") {
    Play play(R"(hero: {start: a}
things: {key: {}}
rooms: {a: {things: key}}
rules: {instead: drop key, do: {win: Done.}}
hints:
  - {if: carrying(key), say: "Let go, on turn {turn}."}
  - say: [Look down., It is small.]
)");
    CHECK_EQ(play("hint"), "Look down.");
    play("take key");
    CHECK_EQ(play("hint"), "Let go, on turn 1.");
    CHECK(contains(play("hint"), "Give some thought to the key"));
    CHECK(contains(play("hint"), "drop key"));
    play("undo");
    CHECK_EQ(play("hint"), "It is small.");
    play("take key. drop key");
    CHECK(contains(play("hint"), "You have won"));
}

TEST_CASE("a written hint keeps its styles") {
    Play play("hero: {start: a}\nrooms: {a: {}}\nhints: {say: \"Go {bold}up{end}.\"}");
    CHECK_EQ(play("hint"), "Go up.");
    CHECK_EQ(play.reply.paragraphs.front().spans.size(), 1);
}

TEST_CASE("a hint leads through an order and an answer") {
    Play play(R"(hero: {start: a}
things: {robot: {is: person, obeys: true}, lever: {fixed: true}}
rooms: {a: {things: [robot, lever]}}
rules:
  - instead: pull lever
    by: robot
    do: {ask: Which way, choices: [{text: Back, do: {lose: Crunch.}}, {text: Forward, do: {win: Free.}}]}
)");
    CHECK(contains(play("hint"), "Perhaps the robot can do something for you."));
    CHECK(contains(play("hint"), "Try \"robot, pull lever\""));
    play("robot, pull lever");
    CHECK(contains(play("hint"), "Much depends on your answer."));
    CHECK(contains(play("hint"), "Try \"2\""));
}

} // namespace
} // namespace frupal::testing
