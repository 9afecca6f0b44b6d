// Each subcommand's exit status, and which stream gets what.
#include "cli/program.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

struct WithWorlds {
    WithWorlds() {
        const std::string start = "format: 1\ntitle: Lane\nuse: frupal\nhero: {start: lane 0 0}\n";
        const std::string lane = start + "maps: {lane: {tiles: \".:#\", things: {1 0: axe}}}\n";
        folder.write("good.yaml", lane + "tests: {shop: {play: \"> east\\nfor sale\"}}\n");
        folder.write("failing.yaml", lane + "tests: {shop: {play: \"> east\\nfree\"}}\n");
        folder.write("lucky.yaml", lane + "rules: {instead: wait, do: {say: \"{random(1, 1000000000)}\"}}\n");
        folder.write("odd.yaml", start + "maps: {lane: {tiles: \".:#\", things: {2 0: axe}}}\n");
        folder.write("broken.yaml", start + "maps: {lane: {tiles: \".:#\", things: {1 0: axx}}}\n");
    }

    Finished run(Words arguments, std::string_view input = "") const {
        return run_program(folder, std::move(arguments), input);
    }

    ScratchFolder folder;
};

TEST_CASE_FIXTURE(WithWorlds, "check says nothing of a sound world, and passes one with a warning") {
    const Finished sound = run({"check", "good.yaml", "kingdom"});
    CHECK_EQ(sound.status, 0);
    CHECK_EQ(sound.out + sound.err, "");
    const Finished odd = run({"check", "odd.yaml"});
    CHECK_EQ(odd.status, 0);
    CHECK(odd.out.starts_with("odd.yaml:5:43: warning: "));
}

TEST_CASE_FIXTURE(WithWorlds, "check prints an error with its line and a caret, and exits 1") {
    const Finished finished = run({"check", "broken.yaml", "good.yaml"});
    CHECK_EQ(finished.status, 1);
    CHECK_EQ(finished.out, "broken.yaml:5:43: error: there is no thing called 'axx'; did you mean 'axe'?\n"
                           "  maps: {lane: {tiles: \".:#\", things: {1 0: axx}}}\n"
                           "                                            ^\n");
    CHECK_EQ(finished.err, "");
}

TEST_CASE_FIXTURE(WithWorlds, "test exits 0 when all pass, and 1 with the place of a failure") {
    const Finished passing = run({"test", "good.yaml"});
    CHECK_EQ(passing.status, 0);
    CHECK(contains(passing.out, "1 passed, 0 failed"));
    const Finished failing = run({"test", "good.yaml", "failing.yaml"});
    CHECK_EQ(failing.status, 1);
    CHECK(contains(failing.out, "failing.yaml:6: expected \"free\""));
    CHECK(contains(failing.out, "1 passed, 1 failed"));
    CHECK_EQ(passing.err + failing.err, "");
}

TEST_CASE_FIXTURE(WithWorlds, "what cannot run exits 2, with the reason on standard error") {
    const std::vector<std::pair<Words, std::string>> cases{
        {{"play", "broken.yaml"}, "broken.yaml:5:43: error: "},
        {{"play", "broken.yaml", "--json"}, "broken.yaml:5:43: error: "},
        {{"test", "broken.yaml"}, "broken.yaml:5:43: error: "},
        {{"play", "missing.yaml"}, "missing.yaml:1:1: error: cannot read"},
        {{"check", "missing.yaml"}, "missing.yaml:1:1: error: cannot read"},
        {{"check", "."}, "cannot read"},
        {{"play", "kingdon"}, "kingdom"},
        {{"play", "--load", "missing"}, "no such save"},
        {{"play", "--load", "good.yaml"}, "good.yaml"},
        {{"play", "good.yaml", "--load", "one"}, "--load"},
        {{"play", "good.yaml", "--script", "missing.txt"}, "missing.txt"},
        {{"play", "good.yaml", "--record", "odd.yaml"}, "odd.yaml"},
        {{"dance"}, "dance"},
        {{"play"}, "WORLD"},
        {{"check"}, "WORLD"},
        {{"play", "good.yaml", "--fast"}, "--fast"},
        {{"play", "good.yaml", "--plain", "--json"}, "--json"},
        {{"play", "good.yaml", "--seed", "lucky"}, "lucky"},
        {{"play", "good.yaml", "--seed=-1"}, "-1"}};
    for (const auto& one : cases) {
        const Finished finished = run(one.first);
        INFO(join(one.first, " "), ": ", finished.err);
        CHECK_EQ(finished.status, 2);
        CHECK(contains(finished.err, one.second));
        CHECK_EQ(finished.out, one.first.front() == "test" ? "0 passed, 0 failed\n" : "");
    }
}

TEST_CASE_FIXTURE(WithWorlds, "--help has an example for each subcommand, and --version a number") {
    const Finished top = run({"--help"});
    CHECK_EQ(top.status, 0);
    CHECK(contains(top.out, "Example"));
    for (const std::string command : {"play", "check", "test"}) {
        const Finished help = run({command, "--help"});
        CHECK(contains(top.out, "\n  " + command + " "));
        CHECK_EQ(help.status, 0);
        CHECK(contains(help.out, "\n  frupal " + command + " "));
        CHECK_EQ(help.err, "");
    }
    const Finished version = run({"--version"});
    CHECK_EQ(version.status, 0);
    CHECK(version.out.starts_with("frupal "));
    CHECK_EQ(version.out.find_first_of("0123456789"), 7);
}

TEST_CASE_FIXTURE(WithWorlds,
                  "--plain reads as a transcript, says what is around, and is the default in a pipe") {
    const Finished plain = run({"play", "good.yaml", "--plain"}, "east\nbuy axe\nquit\nwest\n");
    CHECK_EQ(plain.status, 0);
    CHECK_EQ(plain.err, "");
    CHECK(plain.out.starts_with("Lane\n"));
    for (const char* part : {"East: swamp", "> east\nAn axe is for sale here: 30 whiffles.\n", "East: wall",
                             "Energy 98, Whiffles 970"}) {
        CAPTURE(part);
        CHECK(contains(plain.out, part));
    }
    CHECK_FALSE(contains(plain.out, "> west"));
    CHECK_FALSE(contains(plain.out, "\x1B"));
    CHECK_EQ(run({"play", "good.yaml"}, "east\nbuy axe\nquit\nwest\n").out, plain.out);
}

TEST_CASE_FIXTURE(WithWorlds, "--plain answers a line before it is sent the next") {
    Program program(folder, {"play", "good.yaml", "--plain"});
    program.send("east\n");
    while (!program.read_line().value_or("> ").starts_with("> ")) {
    }
    CHECK_EQ(program.read_line().value_or(""), "An axe is for sale here: 30 whiffles.");
    CHECK_EQ(program.finish().status, 0);
}

TEST_CASE_FIXTURE(WithWorlds, "the seed is 0 in a pipe, and --seed changes the luck") {
    const std::string unseeded = run({"play", "lucky.yaml"}, "wait\n").out;
    CHECK(contains(unseeded, "> wait\n"));
    CHECK_EQ(run({"play", "lucky.yaml", "--seed", "0"}, "wait\n").out, unseeded);
    CHECK_NE(run({"play", "lucky.yaml", "--seed", "1"}, "wait\n").out, unseeded);
}

TEST_CASE_FIXTURE(WithWorlds, "--script plays again what --record wrote, with its seed") {
    const Finished first = run({"play", "lucky.yaml", "--seed", "7", "--record", "game.txt"}, "east\nwait\n");
    CHECK_EQ(folder.read("game.txt"), "# seed 7\neast\nwait\n");
    CHECK_EQ(run({"play", "lucky.yaml", "--script", "game.txt"}).out, first.out);
    CHECK_NE(run({"play", "lucky.yaml", "--script", "game.txt", "--seed", "8"}).out, first.out);
}

TEST_CASE_FIXTURE(WithWorlds, "--script passes over comments and blank lines, and then input is read") {
    folder.write("start.txt", "# To the shop.\r\n\r\neast\r\n");
    CHECK_EQ(run({"play", "good.yaml", "--json", "--script", "start.txt"}, "buy axe\n").out,
             run({"play", "good.yaml", "--json"}, "east\nbuy axe\n").out);
}

TEST_CASE_FIXTURE(WithWorlds, "--load goes on from a slot or a path after the world's file is ruined") {
    run({"play", "good.yaml"}, "east\nsave one\nsave ./two.save\n");
    folder.write("good.yaml", "");
    for (const char* save : {"one", "two.save"}) {
        const Finished finished = run({"play", "--load", save}, "buy axe\n");
        CHECK_EQ(finished.status, 0);
        CHECK(contains(finished.out, "Energy 98, Whiffles 970"));
    }
}

TEST_CASE_FIXTURE(WithWorlds, "a bundled world plays by name from any folder") {
    const Finished finished = run({"play", "kingdom"});
    CHECK_EQ(finished.status, 0);
    CHECK(contains(finished.out, "Kingdom of Frupal"));
}

} // namespace
} // namespace frupal::testing
