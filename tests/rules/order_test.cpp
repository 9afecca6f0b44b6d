#include "rules/probe.hpp"

namespace frupal::testing {
namespace {

const std::string yard = R"(
hero: {start: yard, things: [brass_key, scarf], money: pence, stamina: wind}
stats: {pence: 10, wind: 50}
vars: {armed: false}
things:
  brass_key: {}
  scarf: {worn: true}
  cap: {wearable: true}
  pie: {is: food, price: 3, restores: 5}
  pump: {is: scenery}
  gate: {is: door, locked: true, key: brass_key}
  torch: {is: device}
rooms:
  yard: {things: [cap, pie, pump, torch], exits: {north: {to: lane, door: gate}, east: lane}}
  lane: {}
)";

/// Rules that mark the start and the success of each of these verbs.
std::string tracing(const Words& verbs) {
    std::string rules;
    for (const std::string& verb : verbs) {
        rules += "  - {before: " + verb + ", do: {say: <" + verb + ">}}\n";
        rules += "  - {after: " + verb + ", do: {say: </" + verb + ">}}\n";
    }
    return rules + "  - {each: turn, do: {say: <each>}}\n";
}

TEST_CASE("a turn runs `before`, the behaviour, `after` and `each`, each in file order") {
    Play play(yard + R"(messages: {taken: <standard>}
rules:
  - {each: turn, do: {say: <e1>}}
  - {after: take cap, do: {say: <a1>}}
  - {before: take, in: yard, do: {say: <b1>}}
  - {before: any, do: {say: <b2>}}
  - {after: any, do: {say: <a2>}}
  - {before: take cap, do: {say: <b3>}}
  - {each: turn, in: yard, do: {say: <e2>}})");
    CHECK_EQ(marks_in(play("take cap")), "b1 b2 b3 standard a1 a2 e1 e2");
    CHECK_EQ(marks_in(play("take pump")), "b1 b2 e1 e2");
    CHECK_EQ(play.error(), "refused");
}

TEST_CASE("only the first matching `instead` runs, and no `after` follows it") {
    Play play(yard + R"(rules:
  - {instead: take cap, if: armed, do: {say: <unarmed>}}
  - {instead: take, if: not armed, do: {say: <first>}}
  - {instead: take cap, if: not armed, do: {say: <second>}}
)" + tracing({"take"}));
    CHECK_EQ(marks_in(play("take cap")), "take first each");
    CHECK_EQ(play.error(), "");
    CHECK_EQ(places_of(play, "cap"), "yard");
}

TEST_CASE("`refuse` stops the action and keeps what came before; the turn still passes") {
    Play play(yard + "rules:\n  - {before: take, do: [set: pence += 1, refuse: <no>, say: <late>]}\n" +
              tracing({"take"}));
    CHECK_EQ(marks_in(play("take cap")), "no each");
    CHECK_EQ(play.error(), "refused");
    CHECK_EQ(play.value("pence"), 11);
    CHECK_EQ(play.turn(), 1);
}

TEST_CASE("no rule runs and no turn passes for a line that is not understood or is about the game") {
    Play play(yard + "rules: [{before: any, do: {say: '<{turn}>'}}, {each: turn, do: {say: <each>}}]");
    for (const char* line : {"", "frobnicate", "take unicorn", "help", "undo", "seed", "examine"}) {
        CAPTURE(line);
        CHECK_EQ(marks_in(play(line)), "");
    }
    REQUIRE(play.game.question());
    CHECK_EQ(play.turn(), 0);
    CHECK_EQ(marks_in(play("cap")), "1 each");
}

TEST_CASE("a rule for a convenience makes it the world's own verb") {
    Play play(yard + "rules: [{instead: seed, do: {say: <sown>}}, {each: turn, do: {say: <each>}}]");
    CHECK_EQ(marks_in(play("seed")), "sown each");
}

TEST_CASE("`in` and `if` are tested when the rule is reached") {
    Play play(yard + R"(rules:
  - {before: wait, if: armed, do: {say: <early>}}
  - {before: wait, in: lane, do: {say: <early>}}
  - {before: wait, do: [set: armed = true, move: hero to lane]}
  - {before: wait, in: yard, do: {say: <left>}}
  - {before: wait, in: lane, do: {say: <lane>}}
  - {before: wait, if: armed, do: {say: <armed>}})");
    CHECK_EQ(marks_in(play("wait")), "lane armed");
}

TEST_CASE("the end of the game stops everything") {
    const std::string rules = "do: [win: <won>, say: <late>]}\n" + tracing({"take"});
    Play before(yard + "rules:\n  - {before: take, " + rules);
    CHECK_EQ(marks_in(before("take cap")), "won");
    CHECK_EQ(places_of(before, "cap"), "yard");
    CHECK_EQ(marks_in(Play(yard + "rules:\n  - {after: take, " + rules)("take cap")), "take won");
    CHECK_EQ(marks_in(Play(yard + "rules:\n  - {each: turn, " + rules)("take cap")), "take /take won");
    CHECK_EQ(marks_in(before("take cap")), "");
    CHECK_EQ(before.turn(), 1);
}

TEST_CASE("what an action implies is a nested action in the same turn") {
    Play play(yard + "rules:\n" +
              tracing({"eat", "buy", "wear", "take", "drop", "remove", "go", "unlock", "open"}));
    CHECK_EQ(marks_in(play("eat pie")), "eat buy /buy /eat each");
    CHECK_EQ(marks_in(play("wear cap")), "wear take /take /wear each");
    CHECK_EQ(marks_in(play("drop scarf")), "drop remove /remove /drop each");
    CHECK_EQ(marks_in(play("north")), "go unlock /unlock open /open /go each");
    CHECK_EQ(play.turn(), 4);
}

TEST_CASE("`open` unlocks, `lock` closes and `enter` goes, each as a nested action") {
    Play play(yard + "rules:\n" + tracing({"open", "unlock", "lock", "close", "enter", "go"}));
    CHECK_EQ(marks_in(play("open gate")), "open unlock /unlock /open each");
    CHECK_EQ(marks_in(play("enter gate")), "enter go /go /enter each");
    play("undo");
    CHECK_EQ(marks_in(play("lock gate")), "lock close /close /lock each");
}

TEST_CASE("a door that has been moved to nowhere bars no exit") {
    Play play(yard + "rules: [{instead: wait, do: {move: gate to nowhere}}]");
    play_through(play, "drop key;wait;north");
    CHECK_EQ(play.place(), "lane");
}

TEST_CASE("refusing or replacing an implied action stops the outer one too") {
    for (const std::string how : {"before: [buy, take, remove, open], do: {refuse: <no>}",
                                  "instead: [buy, take, remove, open], do: {say: <no>}"}) {
        CAPTURE(how);
        Play play(yard + "rules:\n  - {" + how + "}\n" + tracing({"eat", "wear", "drop", "go"}));
        CHECK_EQ(marks_in(play("eat pie")), "eat no each");
        CHECK_EQ(marks_in(play("wear cap")), "wear no each");
        CHECK_EQ(marks_in(play("drop scarf")), "drop no each");
        CHECK_EQ(marks_in(play("north")), "go no each");
        CHECK_EQ(play.error(), "refused");
        CHECK_EQ(play.place(), "yard");
        CHECK_EQ(play.carrying(), "brass_key scarf");
        CHECK_EQ(play.value("pence"), 10);
    }
}

TEST_CASE("a thing that is lost as it comes off is not dropped back into play") {
    Play play(yard + "rules: [{after: remove scarf, do: {move: scarf to nowhere}}]");
    play("drop scarf");
    CHECK_EQ(places_of(play, "scarf"), "nowhere");
}

TEST_CASE("`use` goes to the world's rules first, and otherwise becomes the fitting action") {
    Play play(yard + "rules:\n  - {instead: use brass_key on pump, do: {say: <own>}}\n" +
              tracing({"use", "unlock", "switch_on"}));
    CHECK_EQ(marks_in(play("use key on pump")), "use own each");
    CHECK_EQ(marks_in(play("use key on gate")), "use unlock /unlock /use each");
    CHECK_EQ(marks_in(play("use torch")), "use switch_on /switch_on /use each");
    CHECK_EQ(error_of(play, "use scarf on pump"), "refused");
}

const std::string wood = R"(
use: frupal
hero: {start: wood 0 0, things: [axe]}
things: {note: {is: clue, text: <read>}}
rooms: {cave: {}}
maps: {wood: {tiles: "..\n..", things: {1 0: oak, 0 1: [chest, note]}, exits: {0 1: cave}}}
)";

TEST_CASE("clearing is inside the `go` that enters the cell, however it was typed") {
    for (const char* line : {"east;axe", "use axe on oak", "chop oak with axe"}) {
        CAPTURE(line);
        Play play(wood + "rules:\n  - {after: clear tree with axe, do: {say: <axe>}}\n" +
                  tracing({"go", "clear"}));
        play_through(play, line);
        CHECK_EQ(marks_in(play.reply.text()), "go clear axe /clear /go each");
        CHECK_EQ(play.place(), "wood 1 0");
        CHECK_EQ(play.turn(), 1);
    }
}

TEST_CASE("no rule has run while the choice of a tool is open") {
    Play play(wood + "rules: [{before: go, do: [say: <go>, set: whiffles += 1]}]");
    CHECK_EQ(marks_in(play("east")), "");
    CHECK_EQ(play.value("whiffles"), 1000);
    CHECK_EQ(marks_in(play("hands")), "go");
    CHECK_EQ(play.value("whiffles"), 1001);
}

TEST_CASE("refusing a `clear` refuses the step, at no cost") {
    Play play(wood + "rules: [{before: clear oak, do: {refuse: <no>}}]");
    CHECK_EQ(error_of(play, "use axe on oak"), "refused");
    CHECK_EQ(play.place(), "wood 0 0");
    CHECK_EQ(play.value("energy"), 100);
    CHECK_EQ(play.carrying(), "axe");
}

TEST_CASE("arriving is pay, move, collect and read, `arrive`, the cell's exit, `after: go`") {
    const std::string rules = R"(rules:
  - {after: go, do: {say: "<go {here}>"}}
  - {after: arrive cave, do: {say: <cave>}}
  - {after: arrive wood 0 1, do: {say: "<cell {energy} {whiffles}>"}}
)";
    CHECK_EQ(marks_in(Play(wood + rules)("south")), "read cell 99 1100 cave go cave");

    Play weak(wood + rules + "stats: {energy: 1}");
    CHECK_EQ(marks_in(weak("south")), "");
    CHECK_EQ(weak.status(), "lost");
    CHECK_EQ(weak.value("whiffles"), 1000);
}

TEST_CASE("`refuse` on arrival cancels the cell's exit but not the move, and in `each` ends only its rule") {
    Play play(wood + R"(rules:
  - {after: arrive wood 0 1, do: {refuse: <stay>}}
  - {after: go, do: {say: <go>}}
  - {each: turn, do: [refuse: <first>, say: <late>]}
  - {each: turn, do: {say: <second>}})");
    CHECK_EQ(marks_in(play("south")), "read stay first second");
    CHECK_EQ(play.place(), "wood 0 1");
}

TEST_CASE("death is checked whenever the stamina changes") {
    Play play(yard + "rules: [{before: wait, do: [set: wind -= 50, set: wind = 9]}]");
    play("wait");
    CHECK_EQ(play.status(), "lost");
    CHECK_EQ(play.value("wind"), 0);

    for (const std::string goods :
         {"{price: 5}", "{is: food, price: 0, restores: -5}", "{is: treasure, price: 0, worth: -5}"}) {
        CAPTURE(goods);
        Play pact("hero: {start: den, stamina: life, money: life}\nstats: {life: 5}\n"
                  "rooms: {den: {things: charm}}\nthings: {charm: " +
                  goods + "}");
        pact("buy charm");
        CHECK_EQ(pact.status(), "lost");
    }
}

} // namespace
} // namespace frupal::testing
