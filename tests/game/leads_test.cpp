// Going by what the prose and the map show.
#include "command/sentences.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

std::shared_ptr<const World> farm() {
    return world_from(R"(
hero: {start: yard}
things:
  way_in: {is: door, name: kitchen door, open: true}
  key: {name: dairy key}
  statue: {is: scenery}
rooms:
  yard:
    description: >-
      Rails run north, and a window looks south. A path leads south toward a mill. A ladder goes down to the
      river bed.
    things: [key, statue]
    exits: {north: cutting, south: lane, east: {to: kitchen, door: way_in}, down: river_bed, up: loft}
  cutting: {description: The rails run north and south., exits: {north: tunnel, south: yard}}
  tunnel: {exits: {south: cutting}}
  lane: {exits: {north: yard, south: mill}}
  mill: {}
  loft: {exits: {down: yard}}
  river_bed: {name: Dry River Bed, exits: {up: yard}}
  kitchen: {exits: {west: {to: yard, door: way_in}, north: dairy}}
  dairy: {exits: {south: kitchen}}
)");
}

TEST_CASE("a way is found by the words of a description") {
    check_sentences(farm(), {
                                {"follow the rails", "@cutting"},
                                {"follow the rails now", "@cutting"},
                                {"follow the rails | g", "@tunnel"},
                                {"go along the path", "@lane"},
                                {"s | follow the lane", "@mill"},
                                {"follow the statue", "!refused", "which way"},
                                {"follow the zeppelin", "!not_understood"},
                                {"climb down to the river bed", "@river_bed"},
                                {"go to the river bed", "@river_bed"},
                                {"head for the mill", "@lane"},
                                {"go to the window", "!refused", "try going south"},
                                {"go up to the statue", "", "as near to the statue"},
                                {"go to the tunnel", "!not_here"},
                                {"go downstairs", "@river_bed"},
                                {"u | go back downstairs", ""},
                                {"u | take the stairs", ""},
                                {"take the stairs", "!not_understood"},
                                {"n | n | return to the yard", ""},
                            });
}

TEST_CASE("`in` and `out` go through the one door that they can mean") {
    check_sentences(farm(), {
                                {"in", "@kitchen"},
                                {"go inside", "@kitchen"},
                                {"enter", "@kitchen"},
                                {"in | in", "@kitchen !refused"},
                                {"in | out", ""},
                                {"out", "!refused"},
                            });
    check_sentences(field(), {{"in", "@bar"}});
}

TEST_CASE("a room's name beats a thing that only has the word in its own") {
    check_sentences(farm(), {
                                {"take key | e | n | s | enter dairy", "+key @dairy"},
                                {"enter kitchen", "@kitchen"},
                                {"e | enter kitchen", "@kitchen", "there already"},
                                {"enter dairy key", "!refused"},
                            });
}

std::shared_ptr<const World> common() {
    return world_from(R"(
use: frupal
hero: {start: common 0 0, sight: 3}
terrain: {road: {glyph: "+"}}
things:
  fruit: {glyph: "%"}
  plum: {is: fruit}
  rake: {glyph: R}
  hatchet: {is: axe}
  red_ball: {}
  blue_ball: {}
  far_off: {name: kite}
maps:
  common:
    tiles: |
      .......
      +++.:..
      ..+....
    things: {2 0: rake, 3 0: hatchet, 0 2: plum, 1 2: red_ball, 3 2: blue_ball, 4 0: far_off}
)");
}

TEST_CASE("a thing in sight is walked to first") {
    check_sentences(common(), {
                                  {"take the rake", "+rake @common 2 0", "You go 2 steps"},
                                  {"take rake and go south", "+rake @common 2 1"},
                                  {"take the hatchet", "@common 3 0 !refused", "for sale"},
                                  {"take rake | undo", ""},
                                  {"buy hatchet", "!not_here"},
                                  {"drop rake", "!not_here"},
                                  {"kiss rake", "!not_here"},
                                  {"take ball", "!not_here"},
                              });
}

TEST_CASE("whatever the map shows can be gone to") {
    check_sentences(common(), {
                                  {"go to fruit", "@common 0 2"},
                                  {"go to R | g", "@common 2 0"},
                                  {"e | go to the swamps", "@common 4 1"},
                                  {"follow the road", "@common 2 2"},
                              });
}

} // namespace
} // namespace frupal::testing
