#include "cli/in_folder.hpp"
#include "import/classic.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

TEST_CASE_FIXTURE(InFolder, "import writes a world that passes check, and says what it guessed") {
    folder.write("mill.dat", mill_text());
    const Finished made = run("import mill.dat -o mill.yaml");
    CHECK_EQ(made.status, 0);
    CHECK(contains(made.out, "Guessed that action 55 wins"));
    CHECK_EQ(run("check mill.yaml").status, 0);
    CHECK(run("import mill.dat").out == folder.read("mill.yaml"));
    CHECK(contains(run("import mill.dat -o mill.yaml").err, "only --force replaces it"));
    CHECK(contains(run("import --win 8 --win 55 mill.dat -o mill.yaml --force").out, "Action 8 wins"));
}

TEST_CASE_FIXTURE(InFolder, "a Scott Adams game is played, solved, checked, drawn and saved as it is") {
    folder.write("mill.dat", mill_text());
    const Finished solved = run("solve mill.dat");
    CHECK_EQ(solved.status, 0);
    CHECK(contains(run("play mill.dat --json", solved.out).out, R"("status":"won")"));
    CHECK_EQ(run("check mill.dat").status, 0);
    CHECK(contains(run("map mill.dat").out, "By the wheel"));
    CHECK(contains(run("play mill.dat", "get key\nreload\ni\n").out, "I'm carrying: Storm lamp - Iron key."));
    // The swap leaves `hero` in a var.
    run("mill.dat", "get rope\npull sand\nsave ./mill.save\n");
    folder.write("mill.dat", "");
    CHECK(contains(run("play mill.save", "i\n").out, "I'm carrying: Storm lamp - Iron key."));
}

TEST_CASE_FIXTURE(InFolder, "import writes nothing for a damaged game or a wrong --win") {
    folder.write("cut.dat", mill_text().substr(0, 100));
    folder.write("mill.dat", mill_text());
    for (const auto& [arguments, error] :
         {std::pair{"import cut.dat -o out.yaml", "cut.dat:4:"},
          {"play cut.dat", "cut off"},
          {"import none.dat -o out.yaml", "cannot read none.dat"},
          {"import mill.dat --win 1 -o out.yaml", "action 1 does not end the game"},
          {"edit mill.dat", "`frupal import` makes a world of it"}}) {
        const Finished failed = run(arguments);
        CHECK_EQ(failed.status, 2);
        CHECK(contains(failed.err, error));
    }
    CHECK(contains(run("check out.yaml").err, "cannot read"));
}

} // namespace
} // namespace frupal::testing
