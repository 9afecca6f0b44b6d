// Procedures, timers, named endings, and vars that hold a text or a direction.
#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

const std::string hall = R"(hero: {start: hall}
rooms: {hall: {exits: {north: loft}}, loft: {exits: {south: hall}}}
stats: {score: 0}
)";

TEST_CASE("a procedure has its arguments, sees the action, and keeps its own through a call to itself") {
    Play play(hall + R"(
things: {bell: {found_in: hall}}
procedures:
  count_down:
    takes: {left: number, who: location, way: direction, word: text, loud: flag}
    do:
      - if: left > 0
        then:
          call: count_down(left - 1, who, way, word, false)
      - say: "{left} {the who} {the noun} {way}{if loud}!{end}"
      - if: word == "ho"
        then: {set: score += 1}
rules:
  - instead: touch bell
    do:
      call: count_down(2, loft, north, "Ho", true)
)");
    CHECK_EQ(play("touch bell"),
             "0 the loft the bell north\n1 the loft the bell north\n2 the loft the bell north!");
    CHECK_EQ(play.value("score"), 3);
    CHECK_EQ(play.game.view().state().facts(Fact::Sort::variable).size(), 1);
}

TEST_CASE("a refusal in a procedure ends the rule that called it, and endless calls are a fault") {
    Play play(hall + R"(
procedures: {demur_now: {do: {refuse: No.}}, spin: {do: [set: score += 1, call: spin]}}
rules: [{before: go, do: [call: demur_now, set: score = 9]}, {instead: jump, do: {call: spin}}]
)");
    CHECK_EQ(play("north"), "No.");
    CHECK_EQ(play.place(), "hall");
    play("jump");
    CHECK_EQ(play.error(), "world_error");
    CHECK_EQ(play.value("score"), 0);
    play("demur_now");
    CHECK_EQ(play.error(), "unknown_verb");
}

TEST_CASE("a timer runs after the `each` rules of its turn, and can be moved or cancelled") {
    Play play(hall + R"(
procedures: {flood: {do: {say: Flood.}}}
rules:
  - {instead: jump, do: {schedule: flood in 2}}
  - {instead: sing, do: {cancel: flood}}
  - {each: turn, do: {say: "{due(flood)}"}}
)");
    CHECK_EQ(play("jump"), "2");
    CHECK(play("wait").ends_with("\n1"));
    SUBCASE("it runs once") {
        CHECK(play("wait").ends_with("\n0\nFlood."));
        CHECK(play("wait").ends_with("\n0"));
    }
    SUBCASE("moved") {
        CHECK_EQ(play("jump"), "2");
        CHECK(play("wait").ends_with("\n1"));
        CHECK(play("wait").ends_with("Flood."));
    }
    SUBCASE("cancelled") {
        CHECK_EQ(play("sing"), "0");
        CHECK_FALSE(contains(play("wait"), "Flood"));
    }
}

TEST_CASE("an ending has its name, and may be neither won nor lost") {
    Play play(hall + R"(
rules: [{instead: jump, do: {win: {name: aloft, say: Up.}}}, {instead: sleep, do: {end: {name: abed}}}]
)");
    CHECK(contains(play("jump"), "Up."));
    CHECK_EQ(play.game.view().ending(), "aloft");
    play("undo");
    CHECK_EQ(play.game.view().ending(), "");
    play("sleep");
    CHECK_EQ(play.status(), "ended");
    CHECK_EQ(play.game.view().ending(), "abed");
}

TEST_CASE("a text var holds what was typed, equals in any case, and is found in a topic") {
    Play play(hall + R"(
vars: {name: {text: ""}, other: {text: "ÉLODIE of the Nine Gates"}, heading: north}
rules:
  - {instead: say, if: not name, do: {set: name = topic}}
  - {instead: say, if: topic == name, do: {set: score += 10}}
  - {instead: jump, if: name == other and name != "Élodie", do: [set: score += 1, try: go heading]}
)");
    play("say Élodie of the nine gates");
    CHECK_EQ(play.game.view().string(play.value("name")), "Élodie of the nine gates");
    play("say I am Élodie of the nine gates");
    play("jump");
    CHECK_EQ(play.value("score"), 11);
    CHECK_EQ(play.place(), "loft");
    play("undo. undo. undo");
    CHECK(play.game.view().state().facts(Fact::Sort::string).empty());
}

TEST_CASE("a world's own ids come before the new words") {
    Play play(R"(
hero: {start: hall}
vars: {actor: 4, bold: 5, cycle: 6}
things: {pin: {vars: {x: 7}}}
rooms: {hall: {things: pin}}
rules: {instead: jump, do: {say: "{actor}{bold}{cycle}{pin.x}"}}
)");
    CHECK_EQ(play("jump"), "4567");
}

TEST_CASE("mistakes with procedures, timers, questions and texts are named") {
    const std::string known =
        hall + "vars: {n: 0}\nprocedures: {award: {takes: {points: number}, do: {say: Hm.}}}\n";
    for (const auto& [effect, message] : std::vector<std::pair<std::string, std::string>>{
             {"{call: awrad(1)}", "did you mean 'award'"},
             {"{call: award}", "takes 1 value, but is given 0"},
             {"{call: award(hall)}", "expected a number"},
             {"{schedule: award in 3}", "only a procedure with no parameters"},
             {"{schedule: award}", "expected `PROCEDURE in TURNS`"},
             {"{set: points = 1}", "nothing is called 'points'"},
             {"{ask: Well}", "needs one sort of answer"},
             {"{ask: Well, into: n}", "expected a text"},
             {"{by: hero, say: Hm.}", "goes beside a `try`"},
             {"{win: {name: won}}", "choose another name"},
             {"{say: '{cycle}a{or}b'}", "needs an {end}"},
             {"{say: 'a{or}b'}", "no open {cycle}"},
             {"{say: '{color rde}a{end}'}", "red"},
             {"{say: '{digits(n)}'}", "`digits` takes"}}) {
        CAPTURE(effect);
        const std::string problems = problems_in(known + "rules: {instead: jump, do: " + effect + "}");
        CAPTURE(problems);
        CHECK(contains(problems, message));
    }
    CHECK(contains(
        problems_in(hall + "procedures: {p: {takes: {n: number}, do: {ask: '{n}?', yes: {set: score = n}}}}"),
        "has ended by the time of the answer"));
}

} // namespace
} // namespace frupal::testing
