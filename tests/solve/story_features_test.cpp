// Procedures, timers, questions, seats, orders and the like: wins that need them, and proofs despite them.
#include "analysis/operator.hpp"
#include "analysis/reach.hpp"
#include "solve/verdict.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <fstream>
#include <sstream>

namespace frupal::testing {
namespace {

TEST_CASE("a story that needs questions, seats, orders, sales and timers is won") {
    std::ostringstream text;
    text << std::ifstream(FRUPAL_SOURCE_DIR "/tests/solve/lighthouse.yaml").rdbuf();
    const Solved solved(text.str().substr(text.str().find("hero:")));
    CHECK_EQ(solved.verdict, "won");
    CHECK_FALSE(solved.solution.luck_matters);
}

TEST_CASE("a timer that winds itself up again does not make every turn a new state") {
    const Solved solved(R"(
hero: {start: hall}
rooms: {hall: {}}
procedures: {tick: {do: {schedule: tick in 3}}}
rules:
  - {after: start, do: {call: tick}}
  - {instead: sing, if: due(tick) == 7, do: {win: Never.}}
)");
    CHECK_EQ(solved.verdict, "unwinnable");
    CHECK_LE(solved.solution.distinct_states, 4);
}

TEST_CASE("a recursive procedure wins only at the right depth") {
    const auto with_depth = [](const std::string& depth) {
        return verdict_on(R"(
hero: {start: hall}
rooms: {hall: {}}
procedures:
  dig: {takes: {left: number}, do: {if: left > 0, then: {call: dig(left - 2)}, else: {if: left == 0, then: {win: Gold.}}}}
rules: {instead: sing, do: {call: dig()" +
                          depth + ")}}");
    };
    CHECK_EQ(with_depth("6"), "won");
    CHECK_EQ(with_depth("5"), "unwinnable");
}

TEST_CASE("a free answer is each string that is compared, and one other") {
    const auto with_test = [](const std::string& test) {
        return Solved(R"(
hero: {start: hall}
vars: {name: {text: ""}}
rooms: {hall: {}}
rules:
  - {after: start, do: {ask: Who is it, into: name, insist: true}}
  - {instead: sing, do: {win: Known.}, if: ")" +
                      test + "\"}");
    };
    CHECK_EQ(with_test("name == 'Old Tom'").lines, "Old Tom; sing");
    CHECK_EQ(with_test("name and name != 'something'").verdict, "won");
    CHECK_EQ(with_test("not name").verdict, "unwinnable");
}

TEST_CASE("a wrong answer is a dead end") {
    const auto world = world_from(R"(
hero: {start: hall}
vars: {friends: false}
rooms: {hall: {}}
rules:
  - {after: start, do: {ask: Friend, yes: {set: friends = true}, no: {say: Pity.}, insist: true}}
  - {instead: sing, if: friends, do: {win: Welcome.}}
)");
    const State state = opening_state(*world, 0);
    const DeadEnd dead_end = find_dead_end(View(*world, state), {});
    REQUIRE(dead_end.verdict == DeadEnd::Verdict::found);
    REQUIRE_EQ(dead_end.plan.size(), 1);
    CHECK_EQ(dead_end.plan.front().number, 2);
}

TEST_CASE("a solid thing is bumped") {
    CHECK_EQ(verdict_on(R"(
hero: {start: yard 0 0}
terrain: {grass: {glyph: "."}}
things: {gong: {solid: true, fixed: true}}
maps: {yard: {tiles: "...", things: {2 0: gong}}}
rules: {instead: bump gong, do: {win: Boom.}}
)"),
             "won");
}

TEST_CASE("many topics with effects still allow a proof") {
    std::string topics;
    for (const char* word :
         {"ants", "bees", "cats", "dogs", "eels", "figs", "gnus", "hens", "ibis", "jays"}) {
        topics += std::string(word) + ": {do: {set: asked = true}}, ";
    }
    CHECK_EQ(verdict_on("hero: {start: hall}\nvars: {asked: false}\nrooms: {hall: {things: sage}}\n"
                        "things: {sage: {is: person, topics: {" +
                        topics +
                        "any: Hm.}}}\n"
                        "rules: {instead: sing, if: asked and turn == 1, do: {win: Never.}}"),
             "unwinnable");
}

TEST_CASE("seats, questions and hiding places do not put everything within reach") {
    const auto world = world_from(R"(
hero: {start: hall}
things: {coin: {}, chair: {is: supporter, enterable: true, under: coin}, crate: {pushable: true}}
rooms: {hall: {things: [chair, crate]}, vault: {}}
rules: {instead: sing, do: {ask: Again, yes: {say: La.}}}
)");
    const State state = opening_state(*world, 0);
    const Possibilities possible = find_possibilities(View(*world, state), Operators(*world));
    CHECK_FALSE(possible.can_win);
    CHECK_EQ(std::ranges::count(possible.reach.rooms, true), 1);
    CHECK_EQ(std::ranges::count(possible.reach.things, false), 0);
}

} // namespace
} // namespace frupal::testing
