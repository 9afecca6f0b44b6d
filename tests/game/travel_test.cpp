#include "narrate/clue_journal.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

/// All of it is in sight from the start.
std::string open_field(const std::string& more = "") {
    return R"(
use: frupal
hero: {start: field 0 0, sight: 9}
maps:
  field:
    tiles: |
      .:::.#.
      .....#.
    things: {4 0: axe, 2 1: baked_ham, 6 0: hammer}
)" + more;
}

constexpr const char* long_road = R"(
use: frupal
hero: {start: road 0 0}
maps:
  road:
    tiles: "........................................"
    things: {6 0: axe, 9 0: oak}
)";

constexpr const char* house = R"(
hero: {start: hall}
things: {vase: {}, sign: {name: study sign, fixed: true}, hatch: {is: door, locked: true}}
rooms:
  hall: {things: [sign], exits: {north: study, east: pantry, down: {to: vault, door: hatch}}}
  study: {name: Dusty Study, description: Books., brief: Still books., things: [vase], exits: {south: hall, up: attic}}
  attic: {exits: {down: study}}
  pantry: {exits: {west: hall}}
  vault: {}
)";

TEST_CASE("go to takes the cheapest known way, buys nothing, and is one step of undo") {
    Play play(open_field());
    CHECK(contains(play("go to the axe"), "You go 6 steps, for 6 energy."));
    CHECK_EQ(play.place(), "field 4 0");
    CHECK_EQ(play.value("whiffles"), 1000);
    play("undo");
    CHECK_EQ(play.place(), "field 0 0");
    CHECK_EQ(play.turn(), 0);
}

TEST_CASE("go to knows cells and the cursor, and says when there is no way") {
    Play play(open_field());
    play("go to 3 1");
    CHECK_EQ(play.place(), "field 3 1");
    play.game.point_at(Location(MapId(0), {0, 1}));
    play("go to cursor");
    CHECK_EQ(play.place(), "field 0 1");
    CHECK_EQ(play("go to hammer"), "You know of no open way there.");
    CHECK_EQ(play.error(), "refused");
}

TEST_CASE("a journey uses only what has been discovered") {
    Play play(long_road);
    CHECK_EQ(play("go to axe"), "You have not come across that.");
    CHECK_EQ(play.error(), "not_here");
    CHECK_EQ(play("where is axe"), "You have not come across that.");
    CHECK_EQ(play.turn(), 0);
}

TEST_CASE("a number of steps never clears an obstacle") {
    Play play(long_road);
    play("east 2");
    CHECK_EQ(play.place(), "road 2 0");
    CHECK(contains(play("go nine steps east"), "You go 6 steps, for 6 energy. The oak is in the way."));
    CHECK_EQ(play("east 3"), "The oak is in the way.");
    CHECK_EQ(play.value("energy"), 92);
    CHECK_EQ(play("north 2"), "The map ends there.");
    CHECK_EQ(play.value("energy"), 92);
    CHECK_EQ(play("where is the axe?"), "The axe is 2 west.");
}

TEST_CASE("a large cost is shown first, and a person is asked") {
    Play bot(open_field("stats: {energy: 20}"));
    CHECK(bot("go to axe").starts_with("That will cost 6 energy, and you have 20."));
    CHECK_EQ(bot.place(), "field 4 0");

    Play person(open_field("stats: {energy: 20}"), {.confirm = true});
    CHECK(contains(person("go to axe"), "Set out?"));
    CHECK_EQ(person.turn(), 0);
    person("y");
    CHECK_EQ(person.place(), "field 4 0");
}

TEST_CASE("a journey never kills the hero or spends money") {
    Play weak(open_field("stats: {energy: 6}"));
    CHECK_EQ(weak("go to axe"), "That would cost 6 energy, and you have only 6.");
    CHECK(contains(weak("east 4"), "One more step would kill you."));
    CHECK_EQ(weak.status(), "playing");

    for (const std::string effect : {"lose: A pit.", "set: whiffles -= 5", "set: energy -= 500"}) {
        Play play(open_field("rules: [{after: arrive field 1 1, do: [{" + effect + "}]}]"));
        CHECK(contains(play("go to ham"), "You hold back."));
        CHECK_EQ(play.place(), "field 0 1");
    }
}

TEST_CASE("a journey stops for a rule's text, but not for one that it hears every turn") {
    Play play(open_field(
        "rules: [{each: turn, do: {say: Drizzle.}}, {after: arrive field 3 1, do: {say: A crow!}}]"));
    play("wait");
    CHECK(contains(play("go to axe"), "A crow!"));
    CHECK_EQ(play.place(), "field 3 1");
}

TEST_CASE("explore walks a map until something turns up, or there is nothing more") {
    Play play(long_road);
    CHECK(contains(play("explore"), "an axe"));
    CHECK(contains(play("explore"), "nothing more to explore"));
    CHECK_EQ(play.place(), "road 8 0");
}

TEST_CASE("explore tries each untried exit, and go to finds rooms and things again") {
    Play play(house);
    CHECK(contains(play("explore"), "Books."));
    play("explore");
    play("explore");
    CHECK_EQ(play.place(), "pantry");
    CHECK(contains(play("explore"), "nothing more to explore"));
    CHECK_EQ(play("where is the attic"), "attic is 3 steps away, starting west.");
    CHECK_EQ(play("where is vase"), "The vase is in Dusty Study.");
    CHECK(contains(play("go to the study"), ".\nDusty Study\nStill books."));
    play("go to pantry then go to vase then take it");
    CHECK_EQ(play.carrying(), "vase");
    play("go back");
    CHECK_EQ(play.place(), "hall");
    CHECK_EQ(play("go to vault"), "You have not come across that.");
}

TEST_CASE("explore does not try again an exit that a rule has refused") {
    Play play(std::string(house) + "rules: [{before: go north, do: {refuse: Wet paint.}}]");
    CHECK_EQ(play("explore"), "Wet paint.");
    play("explore");
    CHECK_EQ(play.place(), "pantry");
}

TEST_CASE("a journey goes through a doorway that it has used, and out again") {
    Play play(R"(
use: frupal
hero: {start: m 0 0, sight: 5}
things: {tavern: {is: scenery}, gate: {is: door, open: true}}
rooms: {bar: {exits: {south: {to: m 2 1, door: gate}}}}
maps: {m: {tiles: [".....", ":...."], things: {2 0: tavern}, exits: {2 0: {to: bar, door: gate}}}}
)");
    CHECK(contains(play("close gate"), "is 2 east"));
    play("go to tavern");
    CHECK_EQ(play.place(), "bar");
    CHECK_EQ(play("go to tavern"), "You are there already.");
    play("go to swamp");
    CHECK_EQ(play.place(), "m 0 1");
    play("go to bar");
    CHECK_EQ(play.place(), "bar");
}

TEST_CASE("the journal marks a clue only once the discovered map contradicts it") {
    Play play(R"(
use: frupal
hero: {start: m 4 0}
maps:
  m:
    tiles: "..........:........."
    things: {5 0: clue, 6 0: {is: clue, truthful: false}, 7 0: {is: clue, text: Turn back., truthful: false},
             8 0: {is: binoculars, sight: 20}, 19 0: royal_diamonds}
)");
    const auto marks = [&] {
        std::string found;
        for (const JournalEntry& entry : journal_entries(play.game.view(), play.game.knowledge())) {
            found += entry.contradiction.empty() ? '.' : 'X';
        }
        return found;
    };
    CHECK_EQ(play("journal"), "You have not read any clues yet.");
    play("e");
    CHECK_EQ(marks(), ".");
    play("e. e. e. buy binoculars");
    CHECK_EQ(marks(), ".X.");
    CHECK(contains(play("journal"), "Clue, 1 west: \"Turn back.\""));
    CHECK(contains(play.reply.text(), "FALSE: your map shows no swamp there."));
    CHECK_EQ(play("map"), ".....???@.:........$");
}

TEST_CASE("the westmost discovered cell follows undo") {
    Play play("use: frupal\nhero: {start: m 5 0}\nmaps: {m: {tiles: \"........\"}}\n");
    const auto westmost = [&] { return play.game.knowledge().westmost(play.game.view().here().map()); };
    play("w. w. e. e. e");
    CHECK_EQ(westmost(), 2);
    play("undo 4");
    CHECK_EQ(westmost(), 3);
    play("undo");
    CHECK_EQ(westmost(), 4);
}

TEST_CASE("twice counts steps") {
    Play play(long_road);
    play("east twice");
    CHECK_EQ(play.place(), "road 2 0");
}

TEST_CASE("a long wait stops for an event and short of death, and is one undo") {
    Play play(R"(
hero: {start: hall}
rooms: {hall: {}}
rules:
  - {each: turn, if: turn == 5, do: {say: A bell rings.}}
  - {each: turn, if: turn == 9, do: {lose: Too late.}}
)");
    CHECK_EQ(play("wait 3"), "You wait 3 turns.");
    CHECK(contains(play("wait for ten turns"), "A bell rings."));
    CHECK_EQ(play.turn(), 5);
    CHECK(contains(play("wait 10"), "the end of you"));
    CHECK_EQ(play.turn(), 8);
    play("wait 2");
    CHECK_EQ(play.error(), "refused");
    CHECK_EQ(play.status(), "playing");
    play("undo");
    CHECK_EQ(play.turn(), 5);
}

} // namespace
} // namespace frupal::testing
