// Things to sit on, ride, look under and push, and things that are parts or far away.
#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

const std::string study = R"(
hero: {start: study}
things:
  dais: {is: supporter, enterable: true, fixed: true, things: chair}
  chair: {is: supporter, enterable: true}
  wardrobe: {is: container, enterable: true, fixed: true, openable: true, open: false}
  cart: {is: container, rideable: true, fixed: true}
  rug: {under: coin}
  portrait: {fixed: true, behind: safe}
  engine: {parts: lever}
  crate: {pushable: true}
  moon: {is: scenery, distant: true, description: Pale.}
  coin: {}
  safe: {}
  lever: {}
rooms:
  study:
    things: [dais, wardrobe, cart, rug, portrait, engine, crate, moon]
    exits: {east: yard, west: {say: Shut.}}
  yard: {exits: {west: study}}
)";

std::string seat_in(const Play& play) {
    const View view = play.game.view();
    return view.hero_holder() ? view.definition(view.hero_holder()).id : "";
}

TEST_CASE("the hero sits in a place, cannot take the seat, and gets off each seat to walk") {
    Play play(study + R"(
rules:
  - {instead: jump, if: here == study and location(hero) == chair and hero in dais, do: {say: High.}}
  - {after: get_off, do: {say: "Off {the noun}."}}
)");
    play("sit on chair");
    CHECK_EQ(seat_in(play), "chair");
    CHECK_EQ(play("jump"), "High.");
    play("take chair");
    CHECK_EQ(play.error(), "refused");
    SUBCASE("out") {
        play("out");
        CHECK_EQ(seat_in(play), "dais");
    }
    SUBCASE("walking") {
        const std::string reply = play("east");
        CHECK(contains(reply, "Off the chair."));
        CHECK(contains(reply, "Off the dais."));
        CHECK_EQ(play.place(), "yard");
        CHECK_EQ(seat_in(play), "");
    }
}

TEST_CASE("a shut container is dark inside, and keeps the room out of reach") {
    Play play(study + "rules: {instead: jump, do: {say: '{lit}'}}");
    play("enter wardrobe. close wardrobe");
    CHECK_EQ(play("jump"), "false");
    play("take rug");
    CHECK_EQ(play.carrying(), "");
    play("open wardrobe. take rug");
    CHECK_EQ(play.carrying(), "rug");
}

TEST_CASE("a ride is there before the `arrive` rules run, and a rule moves a seat with its sitter") {
    Play play(study + R"(
rules:
  - {after: arrive yard, if: cart in yard and hero in cart, do: {say: Rolling.}}
  - {instead: jump, do: [move: hero to chair, move: dais to yard]}
)");
    SUBCASE("riding") {
        CHECK(contains(play("enter cart. east"), "Rolling."));
        CHECK_EQ(seat_in(play), "cart");
    }
    SUBCASE("moved") {
        play("jump");
        CHECK_EQ(seat_in(play), "chair");
    }
    CHECK_EQ(play.place(), "yard");
}

TEST_CASE("what is under or behind a thing comes out when it is looked for or disturbed") {
    for (const std::string line : {"look under rug", "search rug", "take rug", "push rug", "pull rug"}) {
        CAPTURE(line);
        Play play(study);
        play("take coin");
        CHECK_EQ(play.carrying(), "");
        CHECK(contains(play(line), "Under the rug you find a coin."));
        play("take coin");
        CHECK(contains(play.carrying(), "coin"));
    }
    Play play(study);
    CHECK(contains(play("look behind portrait"), "safe"));
    CHECK_FALSE(contains(play("look behind portrait"), "safe"));
}

TEST_CASE("a part is in reach and goes along, but cannot be taken") {
    Play play(study + "rules: {instead: pull lever, do: {say: Clunk.}}");
    CHECK(contains(play("take lever"), "part of the engine"));
    play("take engine. east");
    CHECK_EQ(play("pull lever"), "Clunk.");
}

TEST_CASE("a distant thing is refused before any rule, unless the verb needs no touch") {
    Play play(study + "rules: [{before: any, except: examine, do: {say: Rule.}}]");
    CHECK_EQ(play("examine moon"), "Pale.");
    CHECK_EQ(play("touch moon"), "The moon is too far away.");
    CHECK(contains(play("listen to moon"), "Rule."));
}

TEST_CASE("a pushed thing goes through an exit with the hero, or not at all") {
    Play play(study + "rules: {after: push crate east, if: crate in here, do: {say: Phew.}}");
    CHECK_EQ(play("push crate west"), "Shut.");
    CHECK(contains(play.here(), "crate"));
    CHECK(contains(play("push crate east"), "Phew."));
    CHECK_EQ(play.place(), "yard");
    play("west");
    CHECK_FALSE(contains(play.here(), "crate"));
}

TEST_CASE("on a map, walking into a crate pushes it, and walking into a solid thing is a bump") {
    Play play(R"(
hero: {start: shed 0 0}
terrain: {floor: {glyph: "."}}
things: {crate: {pushable: true}, post: {solid: true, fixed: true}, rat: {is: person, solid: true}}
vars: {steps: 0, pushes: 0}
maps: {shed: {tiles: ["....", "...."], things: {1 0: crate, 3 0: post, 0 1: post, 1 1: rat}}}
rules:
  - {after: go, do: {set: steps += 1}}
  - {after: push crate east, do: {set: pushes += 1}}
  - {instead: bump rat, do: {say: Squeak.}}
)");
    CHECK_EQ(play("south"), "The post is in the way.");
    play("east");
    CHECK_EQ(play.place(), "shed 1 0");
    play("east");
    CHECK_EQ(play.error(), "refused");
    CHECK_EQ(play("south"), "Squeak.");
    CHECK_EQ(play.place(), "shed 1 0");
    CHECK_EQ(play.value("steps"), 1);
    CHECK_EQ(play.value("pushes"), 1);
}

TEST_CASE("getting on a solid seat costs the step into its cell") {
    Play play(R"(
use: frupal
hero: {start: fen 0 0}
things: {sofa: {is: supporter, enterable: true, solid: true, fixed: true}}
maps: {fen: {tiles: ".:", things: {1 0: sofa}}}
)");
    play("sit on sofa");
    CHECK_EQ(play.place(), "fen 1 0");
    CHECK_EQ(play.value("energy"), 98);
}

TEST_CASE("a dead monster keeps its parts") {
    Play play(R"(
use: creatures
hero: {start: cave}
things:
  troll: {is: monster, parts: head, holds: club, vars: {health: 1, wanders: false}}
  head: {}
  club: {}
rooms: {cave: {things: troll}}
)");
    play("attack troll");
    CHECK(contains(play.here(), "club"));
    CHECK_FALSE(contains(play.here(), "head"));
}

} // namespace
} // namespace frupal::testing
