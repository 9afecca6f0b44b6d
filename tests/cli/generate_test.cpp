#include "cli/in_folder.hpp"
#include "generate/kinds.hpp"
#include "platform/files.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

TEST_CASE_FIXTURE(InFolder, "generate writes the world of its options, to standard output or a file") {
    const Finished printed = run("generate island --seed 7 --size 32 --difficulty easy");
    CHECK_EQ(printed.status, 0);
    CHECK_EQ(printed.err, "");
    CHECK(printed.out == generate_island({7, Difficulty::easy, 32}).text);

    const Finished written = run("generate island --seed 7 --size 32 --difficulty easy -o isle.yaml");
    CHECK_EQ(written.status, 0);
    CHECK_EQ(written.out + written.err, "");
    CHECK(folder.read("isle.yaml") == printed.out);
    CHECK(contains(run("play isle.yaml", "seed\n").out,
                   "frupal generate island --seed 7 --size 32 --difficulty easy"));
}

TEST_CASE_FIXTURE(InFolder, "generate in a pipe takes seed 0, and its tower is sound and can be won") {
    CHECK_EQ(run("generate tower -o keep.yaml").err, "");
    CHECK(folder.read("keep.yaml") == generate_tower({0, Difficulty::normal, 8}).text);
    const Finished checked = run("check keep.yaml");
    CHECK_EQ(checked.out + checked.err, "");
    CHECK(contains(run("play keep.yaml", run("solve keep.yaml").out).out, "The prize is yours"));
}

TEST_CASE_FIXTURE(InFolder, "generate replaces a file only when forced") {
    folder.write("mine.yaml", "my work");
    const Finished refused = run("generate tower -o mine.yaml");
    CHECK_EQ(refused.status, 2);
    CHECK(contains(refused.err, "'mine.yaml': It exists already, and only --force replaces it"));
    CHECK_EQ(folder.read("mine.yaml"), "my work");
    CHECK_EQ(run("generate tower -o mine.yaml --force").status, 0);
    CHECK(folder.read("mine.yaml").starts_with("# Made by: frupal generate tower"));
}

TEST_CASE_FIXTURE(InFolder, "generate names what a bad option may be") {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"", "island or tower"},
        {"castle", "KIND has to be island or tower, but it is 'castle'"},
        {"tower --difficulty brutal", "--difficulty has to be easy, normal or hard, but it is 'brutal'"},
        {"tower --size 4", "--size has to be from 5 to 16 rooms a floor, but it is '4'"},
        {"tower --size 17", "from 5 to 16"},
        {"island --size 31", "from 32 to 1024 cells a side"},
        {"island --size big", "but it is 'big'"},
        {"island --size 4294967424", "from 32 to 1024"},
        {"tower --seed -1", "a whole number from 0"},
        {"tower -o no/such/folder.yaml", "cannot write the tower to 'no/such/folder.yaml'"}};
    for (const auto& mistake : mistakes) {
        const Finished refused = run("generate " + mistake.first);
        CAPTURE(refused.err);
        CHECK_EQ(refused.status, 2);
        CHECK_EQ(refused.out, "");
        CHECK(contains(refused.err, mistake.second));
    }
}

TEST_CASE_FIXTURE(InFolder, "generate has help of its own") {
    const Finished help = run("generate --help");
    CHECK_EQ(help.status, 0);
    CHECK(contains(help.out, "Example:\n  frupal generate"));
    CHECK(contains(help.out, "5 to 16 rooms a floor"));
}

} // namespace
} // namespace frupal::testing
