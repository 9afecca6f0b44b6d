// The three verdicts, with budgets, secrets and luck.
#include "game/typed_game.hpp"
#include "load/load.hpp"
#include "solve/verdict.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

TEST_CASE("what can be reached on a map takes in the empty cells, as far as stamina lasts") {
    const std::string yaml = R"(
use: frupal
stats: {energy: 4}
hero: {start: lane 4 0}
maps: {lane: {tiles: ".........", things: {6 0: boulder, 8 0: royal_diamonds}}}
)";
    const Solved solved(yaml);
    REQUIRE_EQ(solved.verdict, "unwinnable");
    const auto world = world_from(yaml);
    std::string cells;
    for (int x = 0; x < 9; ++x) {
        cells += solved.solution.reach->has(*world, Location(MapId(std::size_t{0}), {x, 0})) ? '+' : '-';
    }
    CHECK_EQ(cells, "-+++++---");
}

TEST_CASE("a small world gets a shortest win") {
    const Solved solved(R"(
use: frupal
hero: {start: hall}
things: {key: {}, gate: {is: door, locked: true, key: key}, vase: {}}
rooms:
  hall: {things: vase, exits: {north: {to: vault, door: gate}, west: shed}}
  shed: {things: key, exits: {east: hall}}
  vault: {things: royal_diamonds}
)");
    CHECK_EQ(solved.verdict, "won");
    CHECK_EQ(solved.lines, "go west; take key; go east; go north");
}

TEST_CASE("an unwinnable world says what could never be reached") {
    const Solved solved(R"(
use: frupal
hero: {start: hall}
things: {key: {}, gate: {is: door, locked: true, key: key}}
rooms:
  hall: {exits: {north: {to: vault, door: gate}}}
  vault: {things: [key, royal_diamonds]}
rules: {after: take key, do: {win: Got it.}}
)");
    CHECK_EQ(solved.verdict, "unwinnable");
    CHECK(contains(solved.report, "Rooms that can never be reached: vault."));
    CHECK(contains(solved.report, "reached: royal_diamonds (vault), key (vault)."));
    CHECK(contains(solved.report, "Wins that can never happen: world.yaml:8."));
}

TEST_CASE("a world with nothing that wins says so") {
    const Solved solved(R"(
hero: {start: hall}
rooms: {hall: {}}
)");
    CHECK_EQ(solved.verdict, "unwinnable");
    CHECK(contains(solved.report, "No rule has a `win`"));
}

TEST_CASE("a map's budget is exact to the last step and the last coin") {
    const auto verdict = [](int energy, int whiffles) {
        return verdict_on("stats: {energy: " + std::to_string(energy) +
                          ", whiffles: " + std::to_string(whiffles) + "}" + R"(
use: frupal
hero: {start: bay 0 0}
maps: {bay: {tiles: ".:..~~.", things: {0 0: axe, 2 0: oak, 3 0: ship, 6 0: royal_diamonds}}}
)");
    };
    CHECK_EQ(verdict(11, 530), "won");
    CHECK_EQ(verdict(10, 530), "unwinnable");
    CHECK_EQ(verdict(15, 529), "unwinnable");
    CHECK_EQ(verdict(16, 500), "won");
    CHECK_EQ(verdict(100, 499), "unwinnable");
}

TEST_CASE("a tool that is used once is saved for the worse obstacle") {
    const Solved solved(R"(
use: frupal
stats: {energy: 64}
hero: {start: lane 0 0, things: axe}
maps: {lane: {tiles: "....", things: {1 0: oak, 2 0: {is: oak, effort: 100}, 3 0: royal_diamonds}}}
)");
    CHECK_EQ(solved.verdict, "won");
    CHECK_EQ(solved.lines, "go east; hands; go east; axe; go east");
}

TEST_CASE("secret words are taken from the rules, and combined") {
    const Solved solved(R"(
hero: {start: hall}
rooms: {hall: {}}
rules: {instead: 'say "open sesame"', if: topic == "please", do: {win: It opens.}}
)");
    CHECK_EQ(solved.verdict, "won");
    CHECK(contains(solved.lines, "open sesame"));
}

TEST_CASE("secret numbers are taken from the rules") {
    const Solved solved(R"(
hero: {start: hall}
vars: {stage: 0}
verbs: {dial: {forms: [dial NUMBER]}}
rooms: {hall: {}}
rules:
  - {instead: dial 4711, do: {set: stage = 1}}
  - {instead: dial, if: stage == 1 and number < -20, do: {win: Click.}}
)");
    CHECK_EQ(solved.verdict, "won");
    CHECK_EQ(solved.lines, "dial 4711; dial -21");
}

TEST_CASE("a number that is worked on is no ground for a proof") {
    const Solved solved(R"(
hero: {start: hall}
verbs: {dial: {forms: [dial NUMBER]}}
rooms: {hall: {}}
rules: {instead: dial, if: number * 7 == 8638, do: {win: Click.}}
)");
    CHECK_EQ(solved.verdict, "gave up");
    CHECK(solved.solution.obstruction == Obstruction::open_input);
}

const char* const toss = R"(
hero: {start: hall}
vars: {heads: false}
rooms: {hall: {}}
rules:
  - {instead: sing, if: heads, do: {win: Lucky.}}
)";

TEST_CASE("a win holds for its seed, and a seed that loses proves nothing") {
    for (const std::string trigger : {"after: start", "each: turn, once: true"}) {
        CAPTURE(trigger);
        std::set<std::string> verdicts;
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            const Solved solved(toss + ("  - {" + trigger + ", do: {set: heads = chance(50)}}"), {}, seed);
            CHECK(solved.solution.luck_matters);
            CHECK((solved.verdict == "won" || solved.solution.obstruction == Obstruction::luck));
            verdicts.insert(solved.verdict);
        }
        CHECK_EQ(join(Words(verdicts.begin(), verdicts.end()), ", "), "gave up, won");
    }
}

TEST_CASE("a world that no luck can win is unwinnable for every seed") {
    for (const std::string trigger : {"after: start", "each: turn"}) {
        const Solved solved(toss + ("  - {" + trigger + ", do: {set: 'heads = random(1, 6) > 6'}}"));
        CHECK(solved.report.starts_with("Unwinnable, whatever the seed"));
    }
}

/// The two counters never meet, and never repeat.
const char* const endless = R"(
hero: {start: hall}
vars: {hare: 1, tortoise: 0}
rooms: {hall: {}, attic: {}}
rules: {each: turn, do: [{set: hare += 2}, {set: tortoise += 1}, {if: hare == tortoise, then: {win: Caught.}}]}
)";

TEST_CASE("a search that is out of time, out of memory or interrupted gives up, and says how far it got") {
    const Solved late(endless, {.time = {}});
    CHECK(late.solution.obstruction == Obstruction::time);
    CHECK(contains(late.report, "Rooms that it had not reached: attic."));
    CHECK(Solved(endless, {.bytes = 20'000}).solution.obstruction == Obstruction::memory);
    const Solved stopped(endless, {.on_progress = [](std::uint64_t) { return false; }});
    CHECK_EQ(stopped.verdict, "gave up");
    CHECK(stopped.solution.obstruction == Obstruction::interrupted);
}

TEST_CASE("a search that gives up names the rules and wins that it never reached") {
    const Solved solved(R"(
hero: {start: hall}
vars: {open: false}
verbs: {dial: {forms: [dial NUMBER]}}
rooms: {hall: {exits: {east: yard}}, yard: {exits: {west: hall}}}
rules:
  - {after: arrive yard, do: {set: open = true}}
  - {instead: dial, if: open and number * number == 1522756, do: {win: Open.}}
)");
    CHECK_EQ(solved.solution.rules_not_run, std::vector{RuleId(std::size_t{1})});
    CHECK(contains(solved.report, "Rules that had not run: "));
    CHECK(contains(solved.report, "Wins that it had not reached: "));
}

TEST_CASE("every bundled world is proved winnable, by a game that can be typed") {
    for (const WorldSummary& summary : bundled_worlds()) {
        CAPTURE(summary.name);
        const std::shared_ptr<const World> world = load_world(summary.name).world;
        const Solution solution = solve_world(*world, 0, {.time = std::chrono::minutes(10)});
        REQUIRE(solution.verdict == Solution::Verdict::won);
        Play play(world);
        for (const std::string& line : typed_game(world, 0, solution.plan).value_or(Words())) {
            play(line);
        }
        CHECK_EQ(play.status(), "won");
    }
}

} // namespace
} // namespace frupal::testing
