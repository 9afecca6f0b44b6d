// Seats, parts, hidden and distant things, and what is solid or opaque, as they are typed and told.
#include "narrate/panel.hpp"
#include "support/exchanges.hpp"

namespace frupal::testing {
namespace {

constexpr const char* parlour = R"(
hero: {start: parlour, things: torch}
things:
  chair: {is: supporter, enterable: true, fixed: true}
  wardrobe: {is: container, enterable: true, fixed: true, openable: true, open: true}
  pony: {is: supporter, rideable: true, fixed: true}
  radio: {parts: [button, drawer]}
  button: {description: BUTTON}
  drawer: {is: container, things: stamp}
  stamp: {}
  rug: {is: supporter, fixed: true, under: coin, behind: letter}
  coin: {}
  letter: {}
  torch: {is: device, light: true}
  guard: {is: person, holds: pike, wears: cap}
  pike: {description: PIKE}
  cap: {wearable: true}
  moon: {distant: true, description: MOON}
  trunk: {pushable: true}
  cat: {announce: true}
rooms:
  parlour: {description: PARLOUR, things: [chair, wardrobe, radio, rug, guard, moon, trunk], exits: {north: yard}}
  yard: {things: [pony, cat], exits: {south: parlour}}
rules:
  - {instead: sing, do: {move: cat to here}}
  - {instead: dance, do: {move: cat to yard}}
)";

std::string menu_of(const Play& play) {
    std::string commands = "|";
    for (const Offer& offer : offers(play.game.view(), play.game.knowledge())) {
        commands += offer.command + "|";
    }
    return commands;
}

TEST_CASE("there are many ways to get on a seat, and off it") {
    Play play(parlour);
    for (const char* line : {"sit on chair", "stand on chair", "lie in chair", "climb chair", "mount chair",
                             "get on chair", "enter chair", "sit down on the chair"}) {
        check_exchanges(play, {{line, "=You get on the chair."}, {"get off", "=You get off the chair."}});
    }
    for (const char* line :
         {"get out", "stand up", "stand", "get up", "exit", "leave", "out", "get off chair", "get down",
          "jump off the chair", "leave chair", "climb out of chair", "dismount"}) {
        check_exchanges(play, {{"sit on chair", "You get on"}, {line, "=You get off the chair."}});
    }
    check_exchanges(play, {{"get off chair", "neither in nor on"}, {"hide under chair", "!You get on"}});
    CHECK(contains(menu_of(play), "|enter chair|"));
}

TEST_CASE("the hero's seat is told, offered and saved") {
    Play play(parlour, {.in_memory = true});
    check_exchanges(play, {{"sit on chair. look", "parlour (on the chair)"},
                           {"", "!a chair"},
                           {"save. n. restore", "(on the chair)"}});
    CHECK(contains(menu_of(play), "|get off chair|"));
    check_exchanges(play, {{"n. ride", "You get on the pony."}, {"go to parlour", "parlour (on the pony)"}});
}

TEST_CASE("a shut container is dark, and hides the room") {
    Play play(parlour);
    check_exchanges(play, {{"hide in wardrobe. close it", "The dark closes in."},
                           {"look", "=Darkness (in the wardrobe)\nIt is too dark to see anything."},
                           {"turn on torch", "!PARLOUR"},
                           {"x guard", "You see no"},
                           {"open wardrobe", "PARLOUR"}});
}

TEST_CASE("parts can be named, and are in no list") {
    Play play(parlour);
    check_exchanges(play, {{"look", "!button"},
                           {"", "In the drawer you see a stamp."},
                           {"x radio", "!button"},
                           {"x the radio's button", "=BUTTON"},
                           {"x button on the radio", "=BUTTON"},
                           {"x button of radio", "=BUTTON"},
                           {"x all", "!BUTTON"},
                           {"take all", "!button"},
                           {"", "!pike"},
                           {"", "!moon"},
                           {"i", "!button"},
                           {"objects", "!button"}});
    CHECK_FALSE(contains(menu_of(play), "button"));
}

TEST_CASE("parts that are alike are told apart by their wholes") {
    Play play(R"(
hero: {start: shop}
things: {radio: {parts: knob}, oven: {parts: knob}, knob: {description: "Of {the location(it)}."}}
rooms: {shop: {things: [radio, oven]}}
)");
    check_exchanges(play, {{"x knob", "2. knob (on the oven)"}, {"oven", "=Of the oven."}});
}

TEST_CASE("what is under or behind a thing shows only when it is found") {
    Play play(parlour);
    CHECK_FALSE(contains(menu_of(play), "coin"));
    check_exchanges(play, {{"look", "!coin"},
                           {"x rug", "=There is nothing on the rug."},
                           {"where is coin", "not come across"},
                           {"objects", "!coin"},
                           {"empty rug", "!coin"},
                           {"take coin", "You see no"},
                           {"look under rug", "=Under the rug you find a coin."},
                           {"look behind rug", "=Behind the rug you find a letter."}});
}

TEST_CASE("what a person holds is listed, and what is distant cannot be touched") {
    Play play(parlour);
    check_exchanges(play, {{"look", "!pike"},
                           {"x guard", "=The guard is carrying a pike, and wearing a cap."},
                           {"x guard's pike", "=PIKE"},
                           {"x moon", "=MOON"},
                           {"take it", "=The moon is too far away."}});
    CHECK_EQ(play.error(), "refused");
    CHECK_FALSE(contains(menu_of(play), "take moon"));
    CHECK_FALSE(contains(menu_of(play), "take pike"));
}

TEST_CASE("comings and goings are told, and things are pushed through exits") {
    Play play(parlour);
    CHECK(contains(menu_of(play), "|push trunk north|"));
    check_exchanges(play, {{"sing", "=The cat arrives from the north."},
                           {"dance", "=The cat goes north."},
                           {"push the trunk to the north", "You push the trunk north.\nyard"}});
}

TEST_CASE("on a map, a creature is announced as it comes into sight, and not at each step") {
    Play play(R"(
use: frupal
hero: {start: moor 0 0, sight: 2}
things: {rat: {announce: true}}
maps: {moor: {tiles: ".....", things: {3 0: rat}}}
rules: [{each: turn, do: {move: rat west}}]
)");
    check_exchanges(
        play,
        {{"wait", "The rat comes into view, 2 east."}, {"wait", "!rat"}, {"wait", "arrives from the east"}});
}

TEST_CASE("there is no question between creatures that look alike") {
    Play play(R"(
hero: {start: cellar}
things: {rat: {announce: true, vars: {wounds: 0}}}
rooms: {cellar: {things: [rat, rat]}}
rules: [{instead: attack rat, do: [set: noun.wounds += 1, say: "{noun.wounds}"]}]
)");
    check_exchanges(play, {{"hit second rat", "=1"}, {"hit rat", "=2"}, {"hit first rat", "=1"}});
}

TEST_CASE("a journey goes round what is solid, and explores behind what is opaque") {
    Play play(R"(
hero: {start: vault 0 1, sight: 5}
terrain: {floor: {glyph: "."}, wall: {glyph: "#", blocks: true, opaque: true}}
things: {crate: {pushable: true}, gem: {}}
maps:
  vault:
    tiles: ["....#..", "....#..", "....#..", "......."]
    things: {1 1: crate, 5 0: gem}
)");
    const Location crate(MapId(0), {1, 1});
    CHECK_FALSE(play.game.knowledge().discovered(Location(MapId(0), {5, 0})));
    CHECK(contains(menu_of(play), "|push crate east|"));
    check_exchanges(play, {{"look", "!gem"},
                           {"east 2", "=The crate is in the way."},
                           {"go to 2 1", "You go 4 steps"},
                           {"explore", "gem"}});
    CHECK_EQ(play.game.view().contents(crate).size(), 1);
}

} // namespace
} // namespace frupal::testing
