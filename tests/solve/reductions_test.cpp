// Each reduction keeps a proof small.
#include "solve/verdict.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

/// The states that it takes to prove the world unwinnable. It has a win that looks possible, but never comes.
std::uint64_t states_to_refute(const std::string& yaml) {
    const Solved solved(yaml + "  - {instead: jump, if: here == nowhere, do: {win: Never.}}\n");
    CHECK_EQ(solved.verdict, "unwinnable");
    return solved.solution.distinct_states;
}

TEST_CASE("things, vars and rules that cannot matter add no states") {
    const std::string world = R"(
hero: {start: hall}
stats: {score: 0}
things: {vase: {}, hat: {wearable: true}, radio: {is: device}}
rooms: {hall: {things: [vase, hat, radio], exits: {east: yard}}, yard: {exits: {west: hall}}}
rules:
  - {each: turn, do: [{set: score += 1}, {say: "{turn} {previous} {random(1, 6)}"}]}
)";
    CHECK_EQ(states_to_refute(world), 2);
}

TEST_CASE("a counter that only grows is capped above the constants that it is compared with") {
    const std::string world = R"(
hero: {start: hall}
vars: {songs: 0}
rooms: {hall: {}}
rules:
  - {instead: sing, do: {set: songs += 1}}
  - {instead: dance, if: songs == 3, do: {lose: Out of breath.}}
)";
    CHECK_EQ(states_to_refute(world), 5);
}

TEST_CASE("a clock that is read modulo a number goes round") {
    const std::string world = R"(
hero: {start: hall}
rooms: {hall: {}}
rules:
  - {instead: dance, if: turn % 4 == 0, do: {lose: Off the beat.}}
)";
    CHECK_EQ(states_to_refute(world), 5);
}

TEST_CASE("identical things are counted, not told apart") {
    const std::string world = R"(
hero: {start: hall}
things: {coin: {}}
rooms: {hall: {things: [coin, coin, coin, coin]}}
rules:
  - {instead: dance, if: count(coin in hero) == 9, do: {lose: Too heavy.}}
  - {instead: drop, do: {refuse: "No."}}
)";
    CHECK_EQ(states_to_refute(world), 5);
}

TEST_CASE("a state with less stamina than one like it is dropped") {
    const std::string world = R"(
use: frupal
hero: {start: lane 0 0}
maps: {lane: {tiles: "....."}}
rules:
)";
    CHECK_EQ(states_to_refute(world), 5);
}

TEST_CASE("a map is searched from thing to thing, not cell by cell") {
    std::string rows;
    for (int row = 0; row < 30; ++row) {
        rows += "\"" + std::string(30, '.') + "\", ";
    }
    const Solved solved("use: frupal\nstats: {energy: 58}\nhero: {start: moor 0 0}\nmaps: {moor: {tiles: [" +
                        rows + "], things: {9 9: chest, 29 29: royal_diamonds}}}");
    CHECK_EQ(solved.verdict, "unwinnable");
    CHECK_EQ(solved.solution.distinct_states, 2);
}

TEST_CASE("a capped counter still reaches the greatest constant") {
    const Solved solved(R"(
hero: {start: hall}
vars: {songs: 0}
rooms: {hall: {}}
rules:
  - {instead: sing, do: {set: songs += 1}}
  - {instead: dance, if: songs > 40 and songs % 7 == 3, do: {win: Encore.}}
)");
    CHECK_EQ(solved.verdict, "won");
    CHECK_EQ(solved.solution.plan.size(), 46);
}

TEST_CASE("a prize that is walled off is ruled out with no search") {
    const Solved solved(R"(
use: frupal
hero: {start: bay 0 0}
maps: {bay: {tiles: "..~.", things: {1 0: chest, 3 0: [ship, royal_diamonds]}}}
)");
    CHECK_EQ(solved.verdict, "unwinnable");
    CHECK_EQ(solved.solution.states, 0);
}

} // namespace
} // namespace frupal::testing
