#include "cli/program.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

constexpr const char* two_rooms =
    "format: 1\ntitle: Two\nhero: {start: hall}\nrooms: {hall: {}, attic: {}}\n";

TEST_CASE("only --debug adds the debugging commands") {
    const ScratchFolder folder;
    folder.write("two.yaml", two_rooms);
    CHECK(contains(run_program(folder, {"play", "two.yaml", "--debug"}, "teleport attic\nstate\n").out,
                   "Turn 0, playing, at attic."));
    CHECK(contains(run_program(folder, {"play", "two.yaml", "--json"}, "teleport attic\n").out,
                   "unknown_verb"));
}

TEST_CASE("reload needs no flag, and replays a save's teleport") {
    const ScratchFolder folder;
    folder.write("two.yaml", two_rooms);
    run_program(folder, {"play", "two.yaml", "--debug"}, "teleport attic\nsave ./two.save\n");
    folder.write("two.yaml", replace_all(two_rooms, "attic: {}", "attic: {description: Bats.}"));
    for (const char* mode : {"--plain", "--json"}) {
        const std::string out = run_program(folder, {"play", "--load", "./two.save", mode}, "reload\n").out;
        CHECK(contains(out, "Bats."));
        CHECK(contains(out, "Reloaded two.yaml and replayed 1 command."));
    }
}

} // namespace
} // namespace frupal::testing
