#include "rules/probe.hpp"

namespace frupal::testing {
namespace {

const std::string arena = R"(
hero: {start: ring, things: [ball]}
things:
  beast: {fixed: true}
  boar: {is: beast}
  ball: {}
  stone: {}
  post: {fixed: true}
rooms:
  ring: {things: [boar, stone, stone, post], exits: {west: stalls}}
  stalls: {things: [post], exits: {east: ring}}
)";

TEST_CASE("a custom verb's forms fill the noun, the second, the direction, the number and the topic") {
    Play play(arena + R"(
verbs:
  hurl: {forms: [hurl THING at THING, hurl THING DIRECTION, lob THING NUMBER yards, hurl THING crying TOPIC]}
rules: [{instead: hurl, do: {say: "{noun}/{second}/{direction}/{number}/{topic}"}}])");
    CHECK_EQ(play("hurl the ball at the boar"), "ball/boar/nowhere/0/");
    CHECK_EQ(play("hurl ball ne"), "ball/nowhere/northeast/0/");
    CHECK_EQ(play("lob ball 12 yards"), "ball/nowhere/nowhere/12/");
    CHECK_EQ(play("hurl ball crying look out"), "ball/nowhere/nowhere/0/look out");
}

TEST_CASE("a verb that no rule handles refuses with its reply, and takes a turn") {
    Play play(arena + "verbs: {tickle: {forms: [tickle THING], reply: '{The noun} is unmoved.'}, hum: {}}");
    CHECK_EQ(play("tickle boar"), "The boar is unmoved.");
    CHECK_EQ(play.error(), "refused");
    CHECK_EQ(error_of(play, "hum"), "refused");
    CHECK_EQ(play.turn(), 2);
}

TEST_CASE(
    "a slot that names a definition takes only its copies, and the only one that fits may be left out") {
    Play play(arena + "verbs: {tame: {forms: [tame BEAST]}}\nrules: [{instead: tame, do: {say: '{noun}'}}]");
    CHECK_EQ(play("tame boar"), "boar");
    CHECK_EQ(play("tame"), "boar");
    CHECK_NE(error_of(play, "tame post"), "");
}

TEST_CASE("a world's forms add to a standard verb, and identical copies count as one") {
    Play play(arena + "verbs: {take: {forms: [nab THING]}}");
    play_through(play, "nab;take stone");
    CHECK_EQ(play.carrying(), "ball stone stone");
}

TEST_CASE("a world's forms beat the standard ones, and a word beats a slot") {
    Play play(arena + R"(
verbs:
  wrestle: {forms: [grab THING], reply: wrestle}
  cheer: {forms: [shout TOPIC], reply: cheer}
  yield: {forms: [shout enough], reply: yield})");
    CHECK_EQ(play("grab stone"), "wrestle");
    CHECK_EQ(play("shout more"), "cheer");
    CHECK_EQ(play("shout enough"), "yield");
}

TEST_CASE("a `free` verb meets its own rules but takes no turn") {
    Play play(arena + R"(verbs: {tally: {free: true}, look: {free: true}}
rules: [{instead: tally, do: {say: <tally>}}, {each: turn, do: {say: <each>}}])");
    CHECK_EQ(marks_in(play("tally")), "tally");
    CHECK_EQ(marks_in(play("look")), "");
    CHECK_EQ(play.turn(), 0);
}

TEST_CASE("a `hidden` verb works but is kept out of the help, and a `hotkey` is kept for the screen") {
    Play play(arena + "verbs: {plugh: {hidden: true, reply: Hollow.}, juggle: {hotkey: j}}");
    CHECK(contains(play("help"), "juggle"));
    CHECK_FALSE(contains(play("help"), "plugh"));
    CHECK_EQ(play("plugh"), "Hollow.");
    const World& world = play.game.world();
    CHECK(world.verbs[world.find_verb("juggle")].hotkey == U'j');
}

TEST_CASE("`false` removes a verb in all its forms") {
    Play play(arena + "verbs: {drop: false}");
    CHECK_EQ(error_of(play, "discard ball"), "unknown_verb");
    CHECK_NE(error_of(play, "drop ball"), "");
    CHECK_NE(error_of(play, "put down ball"), "");
    CHECK_EQ(play.carrying(), "ball");
    CHECK_EQ(play.turn(), 0);
}

TEST_CASE("`directions` adds words, for the player and for patterns") {
    Play play(arena +
              "directions: {west: [left], east: right}\nrules: [{after: go left, do: {say: <left>}}]");
    CHECK_EQ(marks_in(play("left")), "left");
    play_through(play, "go right");
    CHECK_EQ(marks_in(play("west")), "left");
}

TEST_CASE("with `describe: always` every reply ends with what is here, once") {
    Play play(arena + "describe: always\nmessages: {room_contents: '<{list}>'}");
    for (const char* line : {"west", "help", "gibber", "take post", "look", "inventory", ""}) {
        CAPTURE(line);
        const std::string text = play(line);
        CHECK(text.ends_with("<a post>"));
        CHECK_EQ(marks_in(text), "a post");
    }
}

TEST_CASE("`messages` replaces replies, the prompt and the layout of a room") {
    Play play(arena + R"(messages:
  prompt: "Turn {turn}? "
  taken: "{noun}: yours."
  room_name: "[{name}]"
  room: "{exits} | {contents}"
  room_exits: "Ways: {list}"
  room_contents: "Things: {list}")");
    CHECK_EQ(play("take stone"), "stone: yours.");
    CHECK_EQ(play.game.prompt(), "Turn 1? ");
    CHECK_EQ(play("west"), "[stalls]\nWays: east | Things: a post");
}

} // namespace
} // namespace frupal::testing
