#include "cli/program.hpp"
#include "platform/files.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

TEST_CASE("edit reads its commands from standard input") {
    const ScratchFolder folder;
    const Finished edited = run_program(
        folder, {"edit", "level.yaml"},
        "paint swamp 2 1\npaint wall 3 1\nundo\nplace royal_diamonds 3 1\nstart 1 1\nsave\nquit\n");
    CHECK_EQ(edited.status, 0);
    CHECK(contains(edited.out, "Saved level.yaml."));
    CHECK_EQ(run_program(folder, {"solve", "level.yaml"}).out, "go east\ngo east\n");
}

TEST_CASE("edit keeps unsaved work when its input ends") {
    const ScratchFolder folder;
    const Finished edited = run_program(folder, {"edit", "level.yaml"}, "paint swamp 2 1\nquit\n");
    CHECK(contains(edited.out, "level.yaml.recovery"));
    CHECK_FALSE(file_exists(folder.path("level.yaml")));
    CHECK(contains(read_file(folder.path("level.yaml.recovery"), 9999), "..:."));
}

TEST_CASE("edit cannot run on a broken file, or save into a missing folder") {
    const ScratchFolder folder;
    replace_file(folder.path("bad.yaml"), "title: [\n");
    const Finished broken = run_program(folder, {"edit", "bad.yaml"});
    CHECK_EQ(broken.status, 2);
    CHECK(contains(broken.err, "bad.yaml:"));
    CHECK_EQ(read_file(folder.path("bad.yaml"), 99), "title: [\n");

    const Finished lost = run_program(folder, {"edit", "no/such.yaml"}, "save\nquit\n");
    CHECK_EQ(lost.status, 2);
    CHECK(contains(lost.err, "Cannot write no/such.yaml"));
}

TEST_CASE("edit fails if its input ends and the unsaved work cannot be kept") {
    const ScratchFolder folder;
    folder.write("home/frupal", "A file stands where the data folder would be.");
    const Finished lost = run_program(folder, {"edit", "no/such.yaml"}, "paint swamp 2 1\n");
    CHECK_EQ(lost.status, 2);
    CHECK(contains(lost.out, "Cannot keep a recovery copy"));
}

} // namespace
} // namespace frupal::testing
