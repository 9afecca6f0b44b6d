#include "narrate/memory.hpp"
#include "narrate/panel.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

constexpr const char* changing_moor = R"(
use: frupal
hero: {start: moor 0 0}
vars: {dug: false}
things: {fox: {is: person, glyph: f}, hare: {is: person, glyph: h}, egg: {glyph: e}, bin: {is: container, openable: true}}
maps:
  moor:
    tiles: [".........", "........."]
    things: {1 1: fox, 2 1: egg, 3 1: bin, 8 1: hare}
    exits: {0 1: {to: den, if: dug}}
rooms: {den: {}}
rules:
  - instead: sing
    do:
      - {move: fox to moor 2 0}
      - {move: hare to moor 1 0}
      - {move: egg to nowhere}
      - {terrain: moor 0 0 to water}
      - {create: chest in moor 3 0}
      - {set: dug = true}
      - {set: bin.open = false}
)";

TEST_CASE("the map shows what was last seen, through undo and a save, until it is seen again") {
    Play play(changing_moor, {.in_memory = true});
    const auto card = [&](int x, int y) {
        return *inspect(play.game.remembered(), play.game.knowledge(), Location(MapId(0), {x, y}));
    };
    play("e e e e e");
    const std::string before = play("map");
    for (const char* line : {"sing", "undo. redo", "save. restore"}) {
        CAPTURE(line);
        play(line);
        CHECK_EQ(play("map"), before);
        CHECK_EQ(play("where is fox"), "The fox is 1 south 4 west.");
        CHECK_EQ(play("where is egg"), "The egg is 1 south 3 west.");
        CHECK_EQ(play("where is hare"), "You have not come across that.");
        CHECK_EQ(card(3, 1).things.front().facts, "open");
        CHECK_EQ(card(0, 1).exits, "");
    }
    play("w w w w");
    CHECK_EQ(play("map"), "~@f....\n...&...");
    CHECK_EQ(play("where is egg"), "You last saw the egg 1 south 1 east.");
    CHECK_EQ(card(0, 1).exits, "Leads in");
}

TEST_CASE("a room is remembered as it was left") {
    Play play(R"(
hero: {start: hall}
vars: {found: false}
things: {vase: {}}
rooms: {hall: {things: vase, exits: {east: den, north: {to: den, if: found}}}, den: {exits: {west: hall}}}
rules: [{instead: sing, do: [{move: vase to nowhere}, {set: found = true}]}]
)");
    play("east. sing");
    CHECK_EQ(play("where is vase"), "The vase is in hall.");
    const PlaceCard card = *inspect(play.game.remembered(), play.game.knowledge(), Location(RoomId(0)));
    CHECK_EQ(card.things.size(), 1);
    CHECK_EQ(card.exits, "Exits: east.");
}

TEST_CASE("a route goes by the remembered map, and stops at what has changed") {
    Play play(R"(
use: frupal
hero: {start: lane 0 0}
maps: {lane: {tiles: "......"}}
rules: [{instead: sing, do: {terrain: lane 1 0 to water}}]
)");
    play("e e e e e. sing");
    CHECK(contains(play("go to 0 0"), "The water is in the way."));
    CHECK_EQ(play.place(), "lane 2 0");
}

TEST_CASE("what the hero takes on the way through a doorway is not remembered there") {
    Play play(R"(
use: frupal
hero: {start: lane 0 0}
maps: {lane: {tiles: "..", things: {1 0: chest}, exits: {1 0: hut}}}
rooms: {hut: {}}
)");
    play("east");
    CHECK(play.game.knowledge().remembered().empty());
}

} // namespace
} // namespace frupal::testing
