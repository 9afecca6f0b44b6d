#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

constexpr const char* grocer = R"(
stats: {pence: 25}
hero: {start: shop, money: pence, things: [hat, bag]}
things:
  hat: {}
  bag: {is: container}
  hamper: {is: container, price: 20, things: [bun, scarf, note, pearl, torch, tin]}
  bun: {is: food}
  scarf: {wearable: true}
  note: {text: SECRET}
  pearl: {is: treasure, worth: 9}
  torch: {is: device}
  tin: {is: container, things: ring}
  ring: {price: 70}
rooms: {shop: {things: hamper, exits: {south: street}}, street: {exits: {north: shop}}}
)";

TEST_CASE("what is in an unbought holder cannot be had or used") {
    for (const char* line : {"take bun", "eat bun", "buy bun", "wear scarf", "read note", "take pearl",
                             "turn on torch", "put scarf in bag", "take tin", "empty hamper"}) {
        CAPTURE(line);
        Play play(grocer);
        CHECK(contains(play(line), "The hamper is for sale, at 20 pence."));
        CHECK_EQ(play.carrying(), "hat bag");
        CHECK_EQ(play.value("pence"), 25);
    }
    CHECK_FALSE(contains(Play(grocer)("examine note"), "SECRET"));
}

TEST_CASE("buying a holder leaves behind whatever has a price of its own") {
    Play play(grocer);
    CHECK(contains(play("buy hamper"), "The ring is sold separately, at 70 pence"));
    CHECK_EQ(play.here(), "ring");
    CHECK(contains(play("south. eat bun"), "You eat the bun"));
}

TEST_CASE("the hero's own thing does not become part of the goods") {
    Play play(grocer);
    CHECK(contains(play("put hat in hamper. take hat"), "You take the hat."));
}

TEST_CASE("two holders can change places in the dark") {
    Play play(R"(
hero: {start: pit, things: crate}
things: {crate: {is: container, things: tub}, tub: {is: container}}
rooms: {pit: {dark: true}}
)");
    CHECK(contains(play("take tub. put crate in tub"), "You put the crate in the tub."));
    CHECK(contains(play("look"), "too dark"));
}

TEST_CASE("a thing in a holder has its appearance in the place's description") {
    Play play(R"(
hero: {start: den}
things:
  desk: {is: supporter, things: [pen, dish]}
  pen: {appearance: A pen leaks.}
  dish: {is: container, things: moth}
  moth: {is: scenery, appearance: A moth stirs.}
rooms: {den: {things: desk}}
)");
    CHECK(contains(play("look"), "On the desk you see a dish.\nA pen leaks.\nA moth stirs."));
    CHECK(contains(play("search desk"), "On the desk you see a pen and a dish."));
}

TEST_CASE("a holder with only scenery in it is not called empty") {
    Play play(R"(
hero: {start: den}
things: {hatch: {is: container, things: wire}, ledge: {is: supporter, things: wire}, wire: {is: scenery}}
rooms: {den: {things: [hatch, ledge]}}
)");
    for (const char* line : {"look in hatch", "examine hatch", "empty hatch"}) {
        CHECK_EQ(play(line), "There is nothing loose in the hatch.");
    }
    CHECK_EQ(play("search ledge"), "There is nothing loose on the ledge.");
}

TEST_CASE("no cost is named in a world without stamina") {
    Play play(R"(
hero: {start: lane 0 0, things: net}
terrain: {road: {glyph: "."}}
things: {wasp: {is: obstacle, effort: 3}, net: {is: tool, removes: wasp}}
maps: {lane: {tiles: "...", things: {1 0: wasp, 2 0: wasp}}}
)");
    CHECK_EQ(play("east"), "The wasp blocks the way. What will you use?\n  1. net\n  2. bare hands");
    CHECK_EQ(play("net"), "You clear the wasp out of your way, and the net is used up.");
    CHECK_EQ(play("east"), "You clear the wasp out of your way with your bare hands.");
}

} // namespace
} // namespace frupal::testing
