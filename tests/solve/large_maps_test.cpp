// Maps that are far too large to search cell by cell.
#include "solve/verdict.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace frupal::testing {
namespace {

/// A field of 60 by 60, with a swamp along rows 20 to 22, and a wall along row 40 with a gap at column 50.
/// The walk from 5 5 through the gap to the diamonds at 5 55 takes 140 steps.
struct Field {
    std::string hero;
    std::string things;
    std::string placed;
    std::string exits;
    std::string rest;

    Solved solve() const {
        std::string tiles;
        for (int row = 0; row < 60; ++row) {
            std::string line(60, row >= 20 && row <= 22 ? ':' : '.');
            tiles += "      " + (row == 40 ? std::string(50, '#') + "." + std::string(9, '#') : line) + "\n";
        }
        return Solved(fmt::format(R"(
use: frupal
hero: {{start: field 5 5, {}}}
things: {{feast: {{is: food, price: 10, restores: 400}}, {}}}
maps:
  field:
    tiles: |
{}
    things: {{6 5: feast, 5 55: royal_diamonds, {}}}
    exits: {{{}}}
{}
)",
                                  hero, things, tiles, placed, exits, rest));
    }
};

/// The walk, and buying the feast.
constexpr std::size_t shortest_crossing = 141;

std::string gap_is_shut_unless(const std::string& condition) {
    return fmt::format(
        "  - {{before: go, if: destination == field 50 40 and not ({}), do: {{refuse: Shut.}}}}\n",
        condition);
}

void check_is_won_directly(const Field& field, std::size_t most_moves) {
    const Solved solved = field.solve();
    REQUIRE_EQ(solved.verdict, "won");
    CHECK_LE(solved.solution.plan.size(), most_moves);
    CHECK_LT(solved.solution.states, 50'000);
}

TEST_CASE("a win on a large map takes no food, tool or treasure that it does not need") {
    const Solved solved = Field{.placed = "7 5: baked_ham, 8 5: axe, 2 2: chest, 30 30: baked_ham"}.solve();
    CHECK_EQ(solved.solution.plan.size(), shortest_crossing);
}

TEST_CASE("on a large map, treasure is fetched to pay for the tool that opens a gate") {
    const Solved solved = Field{.things = "troll: {is: obstacle, effort: 900}, "
                                          "horn: {is: tool, removes: [troll], rating: 900, price: 1050}",
                                .placed = "50 40: troll, 40 10: horn, 20 2: chest"}
                              .solve();
    CHECK_EQ(solved.verdict, "won");
    CHECK_EQ(solved.solution.plan.size(), shortest_crossing + 7);
}

TEST_CASE("a rule on a cell, a terrain or the clock does not stop a large map being won") {
    for (const char* rule :
         {"{after: [arrive field 50 39, arrive field 7 5], if: turn < 9, do: {lose: A pit.}}",
          "{after: arrive field 49 39, do: {lose: A pit.}}",
          "{after: arrive field 50 40, do: {set: whiffles -= 20}}",
          "{after: arrive, in: swamp, do: {set: energy -= 5}}",
          "{each: turn, if: turn % 10 == 0, do: {set: energy -= 5}}",
          "{each: turn, if: turn > 145, do: {lose: Too late.}}",
          "{each: turn, if: chance(5), do: {set: energy -= 5}}"}) {
        CAPTURE(rule);
        check_is_won_directly({.rest = fmt::format("rules: [{}]", rule)}, shortest_crossing + 2);
    }
}

TEST_CASE("a teleporter shortens the way over a large map") {
    check_is_won_directly({.rest = "rules: [{after: arrive field 15 5, do: {move: hero to field 5 50}}]"},
                          16);
}

TEST_CASE("a gate on a large map is opened by a lever, by a carried thing, or by repainting it") {
    check_is_won_directly(
        {.things = "lever: {fixed: true}",
         .placed = "55 10: lever",
         .rest = "vars: {pulled: false}\nrules:\n  - {instead: pull lever, do: {set: pulled = true}}\n" +
                 gap_is_shut_unless("pulled")},
        shortest_crossing + 11);
    check_is_won_directly({.hero = "capacity: 1",
                           .things = "pass: {}",
                           .placed = "55 10: pass, 20 5: binoculars",
                           .rest = "rules:\n" + gap_is_shut_unless("carrying(pass)")},
                          shortest_crossing + 11);
    check_is_won_directly({.things = "winch: {fixed: true}",
                           .placed = "6 30: winch",
                           .rest = "rules: [{instead: pull winch, do: {terrain: field 6 40 to meadow}}]"},
                          54);
}

TEST_CASE("a thing is carried over a large map to where a rule wants it") {
    check_is_won_directly({.things = "idol: {}, altar: {is: supporter, fixed: true}",
                           .placed = "20 10: idol, 40 30: altar",
                           .rest = "rules:\n" + gap_is_shut_unless("idol in altar")},
                          shortest_crossing + 2);
}

TEST_CASE("a timer on a large map is started last") {
    check_is_won_directly(
        {.things = "button: {fixed: true}, pass: {}",
         .placed = "40 30: button, 58 28: pass",
         .rest = "vars: {left: 0}\nrules:\n  - {instead: push button, do: {set: left = 22}}\n"
                 "  - {each: turn, if: left > 0, do: {set: left -= 1}}\n" +
                 gap_is_shut_unless("left > 0 and carrying(pass)")},
        shortest_crossing + 38);
}

TEST_CASE("the hero waits for the tide on a large map") {
    check_is_won_directly({.rest = R"(rules:
  - {each: [start, turn], if: turn % 100 == 0, do: {terrain: field 0 10 59 17 to water}}
  - {each: turn, if: turn % 100 == 85, do: {terrain: field 0 10 59 17 to meadow}}
  - {each: turn, in: water, do: {lose: Drowned.}})"},
                          shortest_crossing + 85);
}

TEST_CASE("a key is fetched from the rooms of a hut on a large map") {
    check_is_won_directly({.things = "key: {}, gate: {is: door, locked: true, key: key}",
                           .placed = "50 40: gate",
                           .exits = "30 10: hut",
                           .rest = "rooms: {hut: {exits: {out: field 30 10, up: loft}}, "
                                   "loft: {things: [key], exits: {down: hut}}}"},
                          shortest_crossing + 4);
}

} // namespace
} // namespace frupal::testing
