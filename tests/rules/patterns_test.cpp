#include "rules/probe.hpp"

namespace frupal::testing {
namespace {

const std::string parlour = R"(
hero: {start: hall, things: [cloak, hat, penny]}
things:
  garment: {wearable: true}
  cloak: {is: garment}
  hat: {is: garment}
  penny: {}
  hook: {is: supporter, fixed: true}
  shelf: {is: supporter, fixed: true, things: [jar]}
  jar: {}
  porter: {is: person}
rooms:
  hall: {things: [hook, shelf, porter], exits: {north: attic, up: attic, in: attic}}
  attic: {exits: {south: hall}}
verbs:
  dial: {forms: [dial NUMBER]}
)";

/// Whether a line sets off a `before` rule with these keys.
bool sets_off(const std::string& keys, std::string_view line) {
    Play play(parlour + "rules: [{" + keys + ", do: {say: <hit>}}]");
    const std::string text = play(line);
    REQUIRE_MESSAGE((play.error().empty() || play.error() == "refused"), text);
    return marks_in(text) == "hit";
}

TEST_CASE("a pattern's verb id matches every way of typing the verb") {
    CHECK(sets_off("before: take", "take jar"));
    CHECK(sets_off("before: take", "pick the jar up"));
    CHECK(sets_off("before: TAKE Jar", "grab jar"));
    CHECK_FALSE(sets_off("before: take", "examine jar"));
}

TEST_CASE("a pattern's slots match a definition and its heirs") {
    CHECK(sets_off("before: drop cloak", "drop cloak"));
    CHECK_FALSE(sets_off("before: drop cloak", "drop hat"));
    CHECK(sets_off("before: drop garment", "drop hat"));
    CHECK_FALSE(sets_off("before: drop garment", "drop penny"));
    CHECK(sets_off("before: examine supporter", "examine hook"));
    CHECK(sets_off("before: put cloak on hook", "hang cloak on hook"));
    CHECK_FALSE(sets_off("before: put cloak on hook", "put cloak on shelf"));
    CHECK_FALSE(sets_off("before: put cloak on hook", "put hat on hook"));
    CHECK(sets_off("before: give penny to porter", "give porter penny"));
}

TEST_CASE("a preposition in a pattern is only for the reader") {
    CHECK(sets_off("before: put cloak hook", "put cloak on hook"));
    CHECK(sets_off("before: put cloak in hook", "put cloak on hook"));
    CHECK(sets_off("before: put the cloak under the hook", "put cloak on hook"));
}

TEST_CASE("`any` and a slot left out match every verb or thing") {
    CHECK(sets_off("before: any", "wait"));
    CHECK(sets_off("before: any hat", "examine hat"));
    CHECK_FALSE(sets_off("before: any hat", "examine cloak"));
    CHECK(sets_off("before: put any on hook", "put hat on hook"));
    CHECK_FALSE(sets_off("before: put any on hook", "put hat on shelf"));
    CHECK(sets_off("before: put cloak", "put cloak on shelf"));
    CHECK(sets_off("before: any any porter", "show hat to porter"));
    CHECK(sets_off("before: go any", "north"));
}

TEST_CASE("`take` has the thing's holder as its second, however it was typed") {
    CHECK(sets_off("before: take any from shelf", "take jar"));
    CHECK(sets_off("before: take any from shelf", "take jar from shelf"));
    CHECK_FALSE(sets_off("before: take any from hook", "take jar"));
}

TEST_CASE("a pattern may hold a direction or a number") {
    CHECK(sets_off("before: go north", "n"));
    CHECK_FALSE(sets_off("before: go north", "up"));
    CHECK(sets_off("before: go up", "up"));
    CHECK(sets_off("before: go in", "in"));
    CHECK_FALSE(sets_off("before: go in", "north"));
    CHECK(sets_off("before: go west", "west"));
    CHECK(sets_off("before: dial 42", "dial 42"));
    CHECK_FALSE(sets_off("before: dial 42", "dial 43"));
}

TEST_CASE("quoted words match a topic that contains them") {
    CHECK(sets_off("before: 'say \"grey heron\"'", "say I saw a GREY heron today"));
    CHECK_FALSE(sets_off("before: 'say \"grey heron\"'", "say heron"));
    CHECK_FALSE(sets_off("before: 'say \"hero\"'", "say heron"));
    CHECK(sets_off("before: 'ask porter about \"tide\"'", "ask porter about the tide"));
    CHECK_FALSE(sets_off("before: 'ask porter about \"tide\"'", "ask porter about the moon"));
}

TEST_CASE("a rule with several patterns runs once, if any matches") {
    CHECK(sets_off("before: [drop hat, examine hat]", "examine hat"));
    CHECK(sets_off("before: [drop hat, drop garment, any]", "drop hat"));
    CHECK_FALSE(sets_off("before: [drop hat, examine hat]", "wear hat"));
}

TEST_CASE("`except`, `in` and `if` narrow a rule") {
    CHECK(sets_off("before: any, except: [look, go north]", "up"));
    CHECK_FALSE(sets_off("before: any, except: [look, go north]", "north"));
    CHECK_FALSE(sets_off("each: turn, except: wait", "wait"));
    CHECK(sets_off("each: turn, except: wait", "look"));
    CHECK(sets_off("before: wait, in: [attic, hall]", "wait"));
    CHECK_FALSE(sets_off("before: wait, in: attic", "wait"));
    CHECK(sets_off("before: wait, if: carrying(hat)", "wait"));
    CHECK_FALSE(sets_off("before: wait, if: carrying(jar)", "wait"));
}

TEST_CASE("a `once` rule is spent by running, not by being passed over, and undo gives it back") {
    Play play(parlour + "rules: [{before: wait, if: turn > 1, once: true, do: {say: <hit>}}]");
    CHECK_EQ(marks_in(play("wait")), "");
    CHECK_EQ(marks_in(play("wait")), "hit");
    play("undo");
    CHECK_EQ(marks_in(play("wait")), "hit");
    CHECK_EQ(marks_in(play("wait")), "");
}

const std::string shore = R"(
hero: {start: hut}
terrain: {sand: {glyph: .}, reeds: {glyph: ":"}}
things: {reeds: {}}
rooms: {hut: {exits: {out: shore 0 0}}}
maps: {shore: {tiles: "..::."}}
)";

TEST_CASE("`in` takes a room, a cell, a map or a terrain") {
    Play play(shore + R"(rules:
  - {each: turn, in: hut, do: {say: <room>}}
  - {each: turn, in: shore 1 0, do: {say: <cell>}}
  - {each: turn, in: shore, do: {say: <map>}}
  - {each: turn, in: terrain.reeds, do: {say: <terrain>}})");
    CHECK_EQ(marks_in(play("wait")), "room");
    CHECK_EQ(marks_in(play("out")), "map");
    CHECK_EQ(marks_in(play("east")), "cell map");
    CHECK_EQ(marks_in(play("east")), "map terrain");
}

TEST_CASE("`arrive` is on coming into a place, a map or a terrain, not on each step inside") {
    Play play(shore + R"(rules:
  - {after: arrive hut, do: {say: <room>}}
  - {after: arrive shore, do: {say: <map>}}
  - {after: arrive at shore 1 0, do: {say: <cell>}}
  - {after: arrive reeds, do: {say: <terrain>}}
  - {after: arrive, except: arrive sand, do: {say: <step>}})");
    CHECK_EQ(marks_in(play.reply.text()), "");
    CHECK_EQ(marks_in(play("out")), "map");
    CHECK_EQ(marks_in(play("east")), "cell step");
    CHECK_EQ(marks_in(play("east")), "terrain step");
    CHECK_EQ(marks_in(play("east")), "step");
    CHECK_EQ(marks_in(play("east")), "");
    CHECK_EQ(marks_in(play("west")), "terrain step");
}

TEST_CASE("`start` runs in the opening and at a restart, and `any` is not an event") {
    Play play(parlour + R"(rules:
  - {after: start, do: [say: "<start {turn}>", move: jar to hero]}
  - {after: any, do: {say: <any>}})");
    CHECK_EQ(marks_in(play.reply.text()), "start 0");
    CHECK_EQ(places_of(play, "jar"), "hero");
    CHECK_EQ(marks_in(play("north")), "any");
    CHECK_EQ(marks_in(play("restart")), "start 0");
}

const std::string gossip = R"(
hero: {start: inn, things: [lantern]}
things:
  lantern: {name: storm lantern, words: lamp}
  brass_key: {}
  iron_key: {}
  weapon: {}
  pike: {is: weapon}
  ostler: {is: person}
rooms: {inn: {things: [cook, ostler]}}
)";

TEST_CASE("a thing in a topic's slot matches any of its words") {
    Play play(replace_all(gossip, "  ostler:", "  cook: {is: person, topics: {any: Eh.}}\n  ostler:") +
              R"(rules:
  - {instead: [ask cook about the lantern, say lantern, say ostler to cook], do: {say: One.}}
  - {instead: ask cook about brass_key, do: {say: Two.}}
  - {instead: tell about weapon, do: {say: Three.}}
  - {instead: say cook, do: {say: Four.}}
  - {instead: wait, do: {try: ask cook about lantern}}
)");
    for (const char* line : {"ask cook about lamp", "ask cook about the storm lantern", "say lantern",
                             "say ostler to cook", "wait"}) {
        CHECK_EQ(play(line), "One.");
    }
    CHECK_EQ(play("ask cook about key"), "Two.");
    CHECK_EQ(play("ask cook about iron key"), "Eh.");
    CHECK_EQ(play("tell cook about pike"), "Three.");
    CHECK_EQ(play("say boo to cook"), "Four.");
}

TEST_CASE("a word that very many names share is the topic of none") {
    std::string things;
    std::string rules;
    for (int number = 0; number < 100; ++number) {
        things += replace_all("  k#: {name: w# key}\n", "#", std::to_string(number));
        rules += replace_all("  - {instead: say k#, do: {say: Key #.}}\n", "#", std::to_string(number));
    }
    Play play("hero: {start: a}\nrooms: {a: {}}\nthings:\n" + things + "rules:\n" + rules);
    CHECK_EQ(play("say w99 key"), "Key 99.");
}

TEST_CASE("a thing as a key of `topics` matches any of its words") {
    Play play(replace_all(gossip, "  ostler:",
                          "  cook: {is: person, topics: {lantern: One., brass_key: Two., storm: Three., any: "
                          "Eh.}}\n  ostler:"));
    CHECK_EQ(play("ask cook about lamp"), "One.");
    CHECK_EQ(play("ask cook about storm lantern"), "One.");
    CHECK_EQ(play("ask cook about key"), "Two.");
    CHECK_EQ(play("ask cook about storm"), "Three.");
    CHECK_EQ(play("ask cook about iron key"), "Eh.");
}

} // namespace
} // namespace frupal::testing
