// What a sound file means: inheritance, mentions, legends and ids.
#include "load/mistakes.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

std::string copies_in(const World& world) {
    Words ids;
    for (const Copy& copy : world.copies) {
        ids.push_back(world.definitions[copy.definition].id);
    }
    return join(ids, " ");
}

TEST_CASE("an heir has its parent's keys, but not its name, whichever comes first in the file") {
    Play play(R"(
things:
  tin_mug: {is: cup, words: tankard}
  cup: {name: china cup, words: [vessel], description: Chipped.}
hero: {start: a}
rooms: {a: {things: tin_mug}})");
    CHECK_EQ(play("examine tankard"), "Chipped.");
    play("examine vessel");
    CHECK_NE(play.error(), "");
    CHECK_EQ(play("take mug"), "You take the tin mug.");
}

TEST_CASE("vars and topics are inherited by key, and contents are replaced") {
    Play play(R"(
things:
  hat: {}
  pike: {}
  guard: {is: person, things: hat, vars: {pay: 3, rank: 1}, topics: {gate: Shut., king: Asleep.}}
  captain:
    is: guard
    things: pike
    vars: {rank: 5}
    topics: {king: Busy.}
    description: "{captain.pay} and {captain.rank}"
hero: {start: a}
rooms: {a: {things: captain}})");
    CHECK(play("examine captain").starts_with("3 and 5"));
    CHECK_EQ(play("ask captain about the gate"), "Shut.");
    CHECK_EQ(play("ask captain about the king"), "Busy.");
    CHECK_EQ(copies_in(play.game.world()), "captain pike");
}

TEST_CASE("an unnamed definition goes by its parent's id and name, and changes no other copy") {
    Play play(R"(
things: {note: {name: damp note, text: Hello.}}
hero: {start: a}
rooms:
  a: {things: {is: note, text: Goodbye.}, exits: {up: b}}
  b: {things: [note, {name: pebble}]})");
    CHECK_EQ(play.here(), "note");
    CHECK_EQ(play("read damp note"), "Goodbye.");
    play("up");
    CHECK_EQ(play.here(), "note thing");
    CHECK_EQ(play("read note"), "Hello.");
    CHECK_EQ(play("take pebble"), "You take the pebble.");
}

TEST_CASE("each mention makes one copy, in an order that saves depend on") {
    const auto world = world_from(R"(
use: frupal
things: {coin: {}, purse: {things: [coin, coin]}, gate: {is: door}, sky: {found_in: [a, b]}, ghost: {}, unused: {}}
maps: {m: {tiles: .TT, legend: {T: [meadow, oak]}, things: {0 0: axe}}}
rooms: {a: {things: purse, exits: {up: {to: b, door: gate}}}, b: {exits: {down: {to: a, door: gate}}}}
hero: {start: a, things: hammer}
rules: {instead: wait, do: {move: ghost to here}})");
    CHECK_EQ(copies_in(*world), "gate sky hammer purse coin coin oak oak axe ghost");
}

TEST_CASE("a legend gives a terrain and things, beats a terrain's glyph, and holds for its own map") {
    Play play(R"(
use: frupal
hero: {start: m 0 0}
maps:
  m:
    tiles: ".♣~."
    legend: {"♣": [swamp, axe, {is: chest, worth: 1}], "~": meadow}
    things: {1 0: hammer}
    exits: {3 0: n 0 0}
  n: {tiles: ".~"})");
    play("east");
    CHECK_EQ(play.here(), "axe hammer");
    CHECK_EQ(play.value("energy"), 98);
    CHECK_EQ(play.value("whiffles"), 1001);
    play("east. east. east");
    CHECK_EQ(play.place(), "n 0 0");
}

TEST_CASE("where a space is a tile, rows that an editor has trimmed are filled out") {
    const auto world =
        world_from("use: frupal\nhero: {start: m 0 0}\nmaps:\n  m:\n    legend: {\" \": water}\n"
                   "    tiles: |\n      .\n\n      ...\n\n");
    const Map& map = *world->maps.begin();
    CHECK_EQ(map.width, 3);
    REQUIRE_EQ(map.height, 3);
    CHECK_EQ(world->terrains[map.terrain_at({2, 0})].id, "water");
    CHECK_EQ(world->terrains[map.terrain_at({0, 1})].id, "water");
    CHECK_EQ(world->terrains[map.terrain_at({0, 2})].id, "meadow");
}

TEST_CASE("letter case does not matter in an id, and terrains have their own") {
    Play play(R"(
use: Frupal
stats: {Score: 4}
things: {Water: {is: FOOD, restores: 2}, raft: {is: Vehicle, crosses: terrain.WATER}}
hero: {start: POND 0 0, things: [wAtEr, Raft]}
maps: {Pond: {tiles: .~}})");
    CHECK_EQ(play.carrying(), "water raft");
    CHECK_EQ(play.value("score"), 4);
    play("east");
    CHECK_EQ(play.place(), "pond 1 0");
}

} // namespace
} // namespace frupal::testing
