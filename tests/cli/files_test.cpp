#include "cli/program.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

struct DiceFolder {
    DiceFolder() {
        folder.write("dice.yaml", R"(format: 1
title: Dice
hero: {start: den}
rooms: {den: {}}
rules: [{instead: jump, do: {say: "Rolled {random(1, 1000000)}."}}]
)");
    }

    Finished run(std::string_view arguments, std::string_view input = "") const {
        Program program(folder, split_at_spaces(arguments));
        program.send(input);
        return program.finish();
    }

    std::string roll(std::string_view arguments, std::string_view input) const {
        const std::string out = run(arguments, input).out;
        const std::size_t start = out.find("Rolled ");
        REQUIRE_NE(start, std::string::npos);
        return out.substr(start, out.find('.', start) - start);
    }

    ScratchFolder folder;
};

TEST_CASE_FIXTURE(DiceFolder, "a recording that is piped in brings its seed") {
    const std::string rolled = roll("play dice.yaml --seed 5 --record game.txt", "jump\n");
    const std::string recording = folder.read("game.txt");
    CHECK_EQ(roll("play dice.yaml", recording), rolled);
    CHECK_EQ(roll("play dice.yaml --json --record again.txt", "\xEF\xBB\xBF" + recording), rolled);
    CHECK_EQ(folder.read("again.txt"), recording);
    CHECK_NE(roll("play dice.yaml --seed 0", recording), rolled);
    CHECK_NE(roll("play dice.yaml", "wait\n" + recording), rolled);
}

TEST_CASE_FIXTURE(DiceFolder, "--record replaces only a recording, unless it is forced") {
    for (const char* text :
         {"Dear diary,\n", "buy milk\ntake out the bins\n", "# notes\n", "wait", "\x89PNG\r\n"}) {
        folder.write("mine.txt", text);
        const Finished refused = run("play dice.yaml --record mine.txt", "jump\n");
        CHECK_EQ(refused.status, 2);
        CHECK(contains(refused.err, "only --force replaces it"));
        CHECK_EQ(folder.read("mine.txt"), text);
    }
    for (const char* options : {"--force", "--seed 3", ""}) {
        CHECK_EQ(run(std::string("play dice.yaml --record mine.txt ") + options, "jump\n").status, 0);
    }
    CHECK_EQ(folder.read("mine.txt"), "jump\n");
}

TEST_CASE_FIXTURE(DiceFolder, "a world or a save opens with `play` or with no subcommand") {
    CHECK(contains(run("dice.yaml", "wait\nsave ./kept\n").out, "Saved as "));
    for (const char* arguments : {"play kept", "kept", "kept --plain"}) {
        CHECK(contains(run(arguments).out, "Back in Dice, at turn 1."));
    }
    CHECK(contains(run("solve kept").err, "kept is a saved game"));
}

} // namespace
} // namespace frupal::testing
