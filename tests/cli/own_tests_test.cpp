// `frupal test`: what it says of a failure and of coverage, and tests made from recorded games.
#include "cli/program.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

constexpr const char* house = R"(format: 1
title: House
hero: {start: hall}
rooms:
  hall: {exits: {up: loft}, description: The clock shows ten past four.}
  loft: {exits: {down: hall, east: roof}}
  roof: {exits: {west: loft}}
rules:
  - after: arrive loft
    do: {say: Dust.}
  - instead: wait
    do: {say: "You roll {random(1, 1000000000)}."}
  - instead: jump
    do:
      - say: "> not a command\n! no denial\n# no remark\n#\n   key: 'a' \"b\" #c\n---\n...\n- \\ {{"
      - say: "tab\there, e\u0301, \u2028 \uFEFF \u732B"
      - win: Done.
  - instead: sing
    do: {say: "{1 / (turn - turn)}"}
)";

struct WithHouse {
    WithHouse() { folder.write("house.yaml", house); }

    Finished run(Words arguments, std::string_view input = "") const {
        return run_program(folder, std::move(arguments), input);
    }

    Finished run_tests(const std::string& tests) const {
        folder.write("house.yaml", house + tests);
        return run({"test", "house.yaml"});
    }

    ScratchFolder folder;
};

TEST_CASE_FIXTURE(WithHouse, "test shows the command, the reply, and where it parts from what was expected") {
    const Finished finished =
        run_tests("tests:\n  time:\n    play: |\n      > look\n      clock shows ten to four\n");
    CHECK_EQ(finished.status, 1);
    CAPTURE(finished.out);
    CHECK(finished.out.starts_with("FAILED time\nhouse.yaml:23: expected \"clock shows ten to four\"\n"
                                   "  command:  look\n  reply:    "));
    CHECK(contains(finished.out,
                   "\n  expected: clock shows ten to four\n  actual:   clock shows ten past four."));
    CHECK(contains(finished.out, "\n                            ^\n"));
    CHECK(contains(run_tests("tests: {short: {ends: won, play: '> up'}}").out,
                   "house.yaml:20: expected the game to be won, but it is playing after the last command\n"
                   "  command:  up\n"));
}

TEST_CASE_FIXTURE(WithHouse, "test lists the rooms and rules that no test reached") {
    const Finished finished = run_tests("tests:\n  one: {play: '> up. down. undo. undo'}\n"
                                        "  two: {play: \"> save\\n> restore\\n> wait\"}\n");
    CHECK_EQ(finished.status, 0);
    CHECK_EQ(finished.out, "ok     one\nok     two\n"
                           "The tests reached 2 of 3 rooms and 2 of 4 rules. No test reached:\n"
                           "  house.yaml:7: room roof\n"
                           "  house.yaml:13: rule instead: jump\n"
                           "  house.yaml:18: rule instead: sing\n"
                           "2 passed, 0 failed\n");
}

TEST_CASE_FIXTURE(WithHouse, "test says so when a world has no tests") {
    const Finished finished = run({"test", "house.yaml"});
    CHECK_EQ(finished.status, 0);
    CHECK(finished.out.starts_with("house.yaml has no tests."));
}

TEST_CASE_FIXTURE(WithHouse, "a recorded game becomes a test that passes, whatever it prints and is called") {
    run({"play", "house.yaml", "--seed", "18446744073709551615", "--record", "game.txt"},
        "up. wait\nsave\nwait\nrestore\nsay \"a: b\" #c\nnorth\njump\n");
    const Finished first = run({"test", "house.yaml", "--from", "game.txt"});
    CHECK_EQ(first.status, 0);
    CHECK_EQ(first.err, "");
    CAPTURE(first.out);
    CHECK(first.out.starts_with("tests:\n  recorded game:\n    seed: 18446744073709551615\n    ends: won\n"
                                "    play: |\n      > up\n"));
    for (const char* part :
         {"\n      Dust.\n", "\n      You roll ", "\n      not a command\n", "key: 'a' \"b\" #c\n"}) {
        CHECK(contains(first.out, part));
    }
    std::string tests = first.out;
    CHECK_EQ(run_tests(tests).status, 0);
    tests += run({"test", "house.yaml", "--from", "game.txt"}).out;
    for (const char* name : {"it's: #1 {x}", "null", "* \"y\""}) {
        tests += run({"test", "house.yaml", "--from", "game.txt", "--name", name}).out;
    }
    CHECK(run_tests(tests).out.starts_with(
        "ok     recorded game\nok     recorded game 2\nok     it's: #1 {x}\nok     null\nok     * \"y\"\n"));
    CHECK_EQ(run_tests(replace_all(first.out, "18446744073709551615", "1")).status, 1);
}

TEST_CASE_FIXTURE(WithHouse, "a game that is recorded from a save replays from that save") {
    run({"play", "house.yaml"}, "up\nsave high\n");
    run({"play", "--load", "high", "--record", "game.txt"}, "east\n");
    CHECK_EQ(folder.read("game.txt"), "restore high\neast\n");
    CHECK(contains(run({"play", "house.yaml", "--json", "--script", "game.txt"}).out, "\"place\":\"roof\""));
    const Finished finished = run({"test", "house.yaml", "--from", "game.txt"});
    CHECK_EQ(finished.status, 2);
    CHECK(contains(finished.err, "'restore high' needs a save"));
}

TEST_CASE_FIXTURE(WithHouse,
                  "test --from says why it cannot make a test, or why the test may be a poor one") {
    run_tests("tests: {mine: {play: '> up'}}\n");
    folder.write("empty.txt", "# seed 3\n");
    folder.write("fault.txt", "sing\n");
    folder.write("odd.txt", "up\ntake piano\n");
    const std::vector<std::pair<Words, std::string>> cases{
        {{"--from", "missing.txt"}, "missing.txt"},
        {{"--from", "empty.txt"}, "no commands"},
        {{"--from", "fault.txt"}, "house.yaml:1"},
        {{"--from", "odd.txt", "--name", "mine"}, "already"},
        {{"--from", "odd.txt", "--name", " "}, "empty"},
        {{"cave", "--from", "odd.txt"}, "one world"},
        {{"--name", "lone"}, "--from"}};
    for (const auto& one : cases) {
        Words arguments{"test", "house.yaml"};
        arguments.insert(arguments.end(), one.first.begin(), one.first.end());
        const Finished finished = run(arguments);
        INFO(join(arguments, " "), ": ", finished.err);
        CHECK_EQ(finished.status, 2);
        CHECK(contains(finished.err, one.second));
        CHECK_EQ(finished.out, "");
    }
    const Finished odd = run({"test", "house.yaml", "--from", "odd.txt"});
    CHECK_EQ(odd.status, 0);
    CHECK(contains(odd.err, "'take piano'"));
}

TEST_CASE_FIXTURE(WithHouse, "check prints a warning of its own with the line and a caret, and exits 0") {
    folder.write("house.yaml", replace_all(house, ", east: roof", ""));
    const Finished finished = run({"check", "house.yaml"});
    CHECK_EQ(finished.status, 0);
    CHECK_EQ(finished.out, "house.yaml:7:3: warning: the room 'roof' cannot be reached: no exit leads there\n"
                           "    roof: {exits: {west: loft}}\n"
                           "    ^\n");
}

TEST_CASE_FIXTURE(WithHouse, "test gives up when its time has run out, and says where") {
    CHECK_EQ(run_tests("tests:\n  upstairs:\n    play: |\n      > up\n").status, 0);
    const Finished hurried = run({"test", "house.yaml", "--seconds", "0"});
    CHECK_EQ(hurried.status, 3);
    CHECK(contains(hurried.err, "house.yaml:2"));
    CHECK(contains(hurried.err, "gave up in the test 'upstairs': the time ran out"));
    CHECK(contains(hurried.out, "0 passed, 0 failed"));
}

constexpr const char* stall = R"(format: 1
title: Stall
hero: {start: a}
rooms: {a: {}}
procedures: {dusk: {do: {lose: {name: too_late}}}}
rules:
  - instead: wait
    do: {end: {name: sold_out, say: All gone.}}
  - instead: jump
    do:
      - schedule: dusk in 5
      - ask: Again?
        yes: {say: Later.}
)";

TEST_CASE("a test can name an ending, and coverage counts answers and timers apart from rules") {
    const ScratchFolder folder;
    const auto run = [&](const std::string& ends) {
        folder.write("w.yaml", stall + ("tests: {t: {play: '> wait', ends: " + ends + "}}\n"));
        return run_program(folder, {"test", "w.yaml"});
    };
    CHECK_EQ(run("ended").status, 0);
    CHECK_EQ(run("lost").status, 1);
    const Finished wrong = run("too_late");
    CHECK_EQ(wrong.status, 1);
    CHECK(contains(wrong.out, "expected the ending too_late, but the game has the ending sold_out"));
    CHECK_EQ(run("sold_out").out, "ok     t\nThe tests reached 1 of 1 rooms, 1 of 2 rules, 0 of 1 answers "
                                  "and 0 of 1 timers. No test reached:\n"
                                  "  w.yaml:9: rule instead: jump\n  w.yaml:5: timer dusk\n  w.yaml:12: "
                                  "answer yes to ask: Again?\n1 passed, 0 failed\n");
}

TEST_CASE("a test made from a recording names the game's ending") {
    const ScratchFolder folder;
    folder.write("w.yaml", stall);
    folder.write("game.txt", "wait\n");
    const Finished made = run_program(folder, {"test", "w.yaml", "--from", "game.txt"});
    CHECK(contains(made.out, "ends: sold_out"));
    folder.write("w.yaml", stall + made.out);
    CHECK_EQ(run_program(folder, {"test", "w.yaml"}).status, 0);
}

} // namespace
} // namespace frupal::testing
