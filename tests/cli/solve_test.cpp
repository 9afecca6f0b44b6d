// `frupal solve`: its exit statuses, which stream gets what, and Ctrl-C.
#include "cli/program.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>

#include <thread>

namespace frupal::testing {
namespace {

struct WithPuzzles {
    WithPuzzles() {
        const std::string start = "format: 1\ntitle: Puzzle\nuse: frupal\n";
        const std::string rooms = start + "hero: {start: hall}\nrooms:\n  vault: {things: royal_diamonds}\n";
        folder.write("fair.yaml", rooms + "  hall: {exits: {east: vault}}\n");
        folder.write("trap.yaml", rooms + "  hall: {exits: {east: vault, down: pit}}\n  pit: {}\n");
        folder.write("shut.yaml", rooms + "  hall: {}\n");
        folder.write("endless.yaml", rooms + R"(  hall: {}
vars: {hare: 1, tortoise: 0}
rules: {each: turn, do: [{set: hare += 2}, {set: tortoise += 1}, {if: hare == tortoise, then: {win: Caught.}}]}
)");
        folder.write("wood.yaml", start + R"(stats: {energy: 8}
hero: {start: lane 0 0}
maps: {lane: {tiles: "...", things: {0 0: axe, 1 0: oak, 2 0: royal_diamonds}}}
)");
    }

    Finished run(Words arguments, std::string_view input = "") const {
        return run_program(folder, std::move(arguments), input);
    }

    ScratchFolder folder;
};

TEST_CASE_FIXTURE(WithPuzzles, "solve prints only the game, and play wins with it as it stands") {
    const Finished solved = run({"solve", "wood.yaml"});
    CHECK_EQ(solved.status, 0);
    CHECK_EQ(solved.out, "buy axe\ngo east\naxe\ngo east\n");
    CHECK(solved.err.starts_with("Won in 3 moves"));
    CHECK(contains(run({"play", "wood.yaml", "--json"}, solved.out).out, R"("status":"won")"));
}

TEST_CASE_FIXTURE(WithPuzzles, "solve finds a named ending, and judges each of them") {
    folder.write("ends.yaml", R"(format: 1
title: Ends
hero: {start: hall}
rooms: {hall: {exits: {east: den}}, den: {}, vault: {}}
procedures: {doze: {do: {end: {name: slept, say: Zzz.}}}}
rules:
  - {instead: sing, do: {win: {name: sang, say: La.}}}
  - {after: arrive den, do: {schedule: doze in 1}}
  - {after: arrive vault, do: {lose: {name: robbed, say: Oh.}}}
)");
    CHECK_EQ(run({"solve", "ends.yaml", "--ending", "slept"}).out, "go east\nwait\n");
    CHECK_EQ(run({"solve", "ends.yaml", "--ending", "robbed"}).status, 1);
    const Finished all = run({"solve", "ends.yaml", "--endings"});
    CHECK_EQ(all.out, "sang: reached in 1 move.\nrobbed: unreachable.\nslept: reached in 2 moves.\n");
    CHECK_EQ(all.status, 1);
    const Finished unknown = run({"solve", "ends.yaml", "--ending", "flew"});
    CHECK_EQ(unknown.status, 2);
    CHECK(contains(unknown.err, "sang, robbed, slept"));
    CHECK_EQ(run({"solve", "fair.yaml", "--endings"}).status, 2);
}

TEST_CASE_FIXTURE(WithPuzzles, "a game for any seed but 0 starts with that seed") {
    CHECK_EQ(run({"solve", "fair.yaml", "--seed", "7"}).out, "# seed 7\ngo east\n");
    CHECK_EQ(run({"solve", "--dead-ends", "trap.yaml", "--seed", "7"}).out, "# seed 7\ngo down\n");
    CHECK_EQ(run({"solve", "fair.yaml", "--seed", "0"}).out, "go east\n");
}

TEST_CASE_FIXTURE(WithPuzzles, "solve exits 1 for a proof, 2 for no world, and 3 when it gives up") {
    const Finished proved = run({"solve", "shut.yaml"});
    CHECK_EQ(proved.status, 1);
    CHECK(contains(proved.out, "Rooms that can never be reached: vault."));
    CHECK_EQ(run({"solve", "missing.yaml"}).status, 2);
    CHECK_EQ(run({"solve", "fair.yaml", "--seconds", "-1"}).status, 2);
    const Finished late = run({"solve", "endless.yaml", "--seconds", "0"});
    CHECK_EQ(late.status, 3);
    CHECK_EQ(late.out, "");
    CHECK(contains(late.err, "the time ran out"));
}

TEST_CASE_FIXTURE(WithPuzzles,
                  "solve --dead-ends exits 0 for none, 1 with the game, and 3 when it gives up") {
    const Finished none = run({"solve", "--dead-ends", "fair.yaml"});
    CHECK_EQ(none.status, 0);
    CHECK_EQ(none.out, "");
    const Finished found = run({"solve", "--dead-ends", "trap.yaml"});
    CHECK_EQ(found.status, 1);
    CHECK_EQ(found.out, "go down\n");
    const Finished hopeless = run({"solve", "--dead-ends", "shut.yaml"});
    CHECK_EQ(hopeless.status, 1);
    CHECK_EQ(hopeless.out, "");
    CHECK_EQ(run({"solve", "--dead-ends", "endless.yaml", "--seconds", "0"}).status, 3);
}

TEST_CASE_FIXTURE(WithPuzzles, "solve --goal exits 0 with the game, 1 for a proof, and 2 for a mistake") {
    const Finished reached = run({"solve", "trap.yaml", "--goal", "here == pit"});
    CHECK_EQ(reached.status, 0);
    CHECK_EQ(reached.out, "go down\n");
    const Finished never = run({"solve", "trap.yaml", "--goal", "visited(pit) and visited(vault)"});
    CHECK_EQ(never.status, 1);
    CHECK(never.out.starts_with("No game reaches the goal"));
    const Finished mistake = run({"solve", "trap.yaml", "--goal", "here == pitt"});
    CHECK_EQ(mistake.status, 2);
    CHECK(mistake.err.starts_with("--goal:1:9: error: "));
}

TEST_CASE_FIXTURE(WithPuzzles, "solve says that a win needs luck only if other seeds show it") {
    const auto solved = [&](const std::string& rules) {
        folder.write("luck.yaml", "format: 1\ntitle: Luck\nhero: {start: hall}\nvars: {code: 0}\n"
                                  "rooms: {hall: {exits: {east: yard}}, yard: {}}\n"
                                  "verbs: {dial: {forms: [dial NUMBER]}}\nrules: " +
                                      rules);
        const Finished finished = run({"solve", "luck.yaml", "--seed", "5"});
        CHECK(contains(run({"play", "luck.yaml", "--json"}, finished.out).out, R"("status":"won")"));
        return finished.err;
    };
    CHECK(contains(solved("[{after: start, do: {set: 'code = random(1, 1000000)'}}, {instead: dial, if: "
                          "number == code, do: {win: Open.}}]"),
                   "It needs the luck of seed 5: the same commands failed with each of"));
    CHECK(contains(solved("[{after: arrive yard, if: chance(50) or true, do: {win: Out.}}]"),
                   "also worked with each of"));
    CHECK_FALSE(contains(solved("[{after: arrive yard, do: {win: Out.}}]"), "luck"));
}

#ifndef _WIN32
TEST_CASE_FIXTURE(WithPuzzles, "a long search shows its progress, and Ctrl-C stops it cleanly") {
    folder.write("stderr", "");
    Program program(folder, {"solve", "endless.yaml"});
    for (int waits = 0; waits < 3000 && !contains(folder.read("stderr"), "Searching: "); ++waits) {
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    program.interrupt();
    const Finished finished = program.finish();
    CHECK_EQ(finished.status, 3);
    CHECK_EQ(finished.out, "");
    CHECK(finished.err.starts_with("Searching: "));
    CHECK(contains(finished.err, "it was interrupted"));
}
#endif

} // namespace
} // namespace frupal::testing
