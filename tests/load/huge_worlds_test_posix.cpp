// The real program on worlds at the limits and past them, with a cap on its memory.
// Each is so large that work in proportion to its square would not finish.
#include "load/mistakes.hpp"
#include "support/scratch_folder.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define FRUPAL_SANITIZED
#endif
#elif defined(__SANITIZE_ADDRESS__)
#define FRUPAL_SANITIZED
#endif

namespace frupal::testing {
namespace {

// The sanitizer needs terabytes of address space.
#ifdef FRUPAL_SANITIZED
constexpr bool sanitized = true;
#else
constexpr bool sanitized = false;
#endif

constexpr std::size_t most_bytes = std::size_t{16} << 20;

struct Capped {
    /// Runs a subcommand on the world, and gives its status. All that it printed is then in `output`.
    int run(const std::string& command, const std::string& world, const std::string& input = "") {
        constexpr int kibibytes = 384 * 1024;
        folder.write("w.yaml", world);
        folder.write("input", input);
        const std::string line =
            fmt::format("cd '{}' && ulimit -v {} && ulimit -t 120 && exec '{}' {} w.yaml <input >output 2>&1",
                        folder.path(), kibibytes, FRUPAL_PROGRAM, command);
        const int status = std::system(line.c_str());
        output = folder.read("output");
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }

    /// The first line that `check` prints of a world that it refuses.
    std::string refusal(const std::string& world) {
        CHECK_EQ(run("check", world), 1);
        return output.substr(0, output.find('\n'));
    }

    /// The same for one that it accepts.
    std::string warning(const std::string& world) {
        CHECK_EQ(run("check", world), 0);
        return output.substr(0, output.find('\n'));
    }

    ScratchFolder folder;
    std::string output;
};

std::string padded_to(std::size_t bytes) {
    const std::string world = with_room("") + "#";
    return world + std::string(bytes - world.size(), 'x');
}

std::string in_a_room(const std::string& things, const std::string& definitions) {
    return titled("hero: {start: a}\nrooms: {a: {things: [" + things + "]}}\nthings:\n" + definitions);
}

std::string open_map(int side, const std::string& keys, const std::string& things) {
    return titled("use: frupal\n" + keys + "\nmaps:\n  m:\n    things: {" + things + "}\n    tiles: |\n" +
                  repeated("      " + std::string(static_cast<std::size_t>(side), '.') + "\n", side));
}

TEST_SUITE("huge worlds" * doctest::skip(sanitized)) {

    TEST_CASE_FIXTURE(Capped, "past each limit, a world is refused in little memory") {
        CHECK(contains(refusal(padded_to(most_bytes + 1)), "16 MiB"));
        folder.write("half.yaml", "#" + std::string(most_bytes / 2, 'x'));
        CHECK(contains(refusal("use: half.yaml\n" + padded_to(most_bytes / 2)), "16 MiB"));
        CHECK(contains(
            refusal(with_room("a0: &a0 x\n" + repeated("a%: &a% [*a<, *a<, *a<, *a<, *a<, *a<]\n", 30))),
            "16 MiB"));
        CHECK(contains(refusal(map_of(2049, 2049)), "2048x2048"));
        CHECK(contains(refusal(map_of(8'000'000, 1)), "2048x2048"));
        CHECK(contains(refusal(titled("rooms:\n" + repeated("  r%:\n", 100'000))), "20,000"));
        CHECK(contains(refusal(map_of(2048, 2048, "    legend: {.: [meadow, axe]}")), "200,000"));
        CHECK(contains(refusal(with_room("intro: " + std::string(most_bytes / 2, '['))), "limit of 64"));
        CHECK(contains(refusal(with_room("intro:\n" + repeated("- ", 1'000'000))), "limit of 64"));
        CHECK(contains(refusal(with_room("intro: \"{" + std::string(most_bytes / 2, '(') + "}\"")), "64"));
        CHECK(contains(refusal(with_room("things:\n  t0: {words: [" + repeated("w%, ", 20'000) + "]}\n" +
                                         repeated("  t%: {is: t0}\n", 20'000))),
                       "4,000,000"));
        CHECK_EQ(run("play --plain", with_room(""), std::string(most_bytes, 'x') + "\nwait\n"), 0);
        CHECK(contains(output, "4096"));
    }

    TEST_CASE_FIXTURE(Capped, "just inside each limit, a world is checked in as little") {
        CHECK_EQ(warning(padded_to(most_bytes)), "");
        CHECK_EQ(warning(map_of(2048, 2048)), "");
        CHECK_EQ(warning(map_of(500, 400, "    legend: {.: [meadow, axe]}")), "");
    }

    TEST_CASE_FIXTURE(Capped, "check follows 20,000 rooms that rules open one by one") {
        constexpr int doors = 19'998;
        const std::string world =
            titled("hero: {start: r0}\nvars:\n  never: false\n" + repeated("  v%: false\n", doors) +
                   "rooms:\n" + repeated("  r<: {exits: {east: {to: r%, if: v%}, west: r0}}\n", doors) +
                   "  r19998: {exits: {east: {to: shut, if: never}, west: r0}}\n  shut: {}\nrules:\n" +
                   repeated("  - {after: wait, in: r<, do: {set: v% = true}}\n", doors));
        CHECK(contains(warning(world), "the room 'shut' cannot be reached"));
        CHECK_EQ(std::ranges::count(output, '\n'), 3);
    }

    TEST_CASE_FIXTURE(Capped, "map draws 20,000 tangled rooms on one floor") {
        constexpr int rooms = 20'000;
        std::string world = "hero: {start: r0}\nrooms:\n";
        for (int room = 0; room < rooms; ++room) {
            world += fmt::format("  r{}: {{exits: {{north: r{}, east: r{}}}}}\n", room,
                                 (room * 7 + 1) % rooms, (room * 13 + 5) % rooms);
        }
        CHECK_EQ(run("map -o -", titled(world)), 0);
        CHECK(contains(output, ">r19999<"));
    }

    TEST_CASE_FIXTURE(Capped, "long lines and long runs of one character take no special time") {
        CHECK_EQ(warning(repeated("\uFEFF", 2'000'000) + with_room("")), "");
        CHECK_EQ(warning(with_room("intro: a" + repeated("\u0301\u0316", 500'000))), "");
        CHECK_EQ(warning(with_room("intro: \"" + repeated("x #: ", 1'000'000) + "\"")), "");
        CHECK(contains(warning(on_map("maps: {m: {" + std::string(4'000'000, ' ') +
                                      "tiles: .#, things: {1 0: [" + repeated("axe, ", 1000) + "]}}}")),
                       "w.yaml:1:4000038: warning"));
    }

    TEST_CASE_FIXTURE(Capped, "a room of 50,000 different things can be described, and one of them named") {
        const std::string world =
            in_a_room(repeated("t%, ", 50'000), repeated("  t%: {words: pebble}\n", 50'000));
        CHECK_EQ(run("play --json", world, "take pebble\ntake t50000\n"), 0);
        CHECK(contains(output, R"("carrying":["t50000"])"));
    }

    TEST_CASE_FIXTURE(Capped, "a hero who sees all of a large map is told that there is nothing to explore") {
        const std::string world = open_map(1024, "hero: {start: m 0 0, sight: 1024}", "");
        CHECK_EQ(run("play --plain", world, "explore\n"), 0);
        CHECK(contains(output, "nothing more to explore"));
    }

    TEST_CASE_FIXTURE(Capped, "a hero with 30,000 things finds the way over a wide sea") {
        const std::string world =
            titled("use: frupal\nhero: {start: m 0 0, sight: 512, things: [" + repeated("pea, ", 30'000) +
                   "ship]}\nthings: {pea: {}}\nmaps:\n  m:\n    tiles: |\n      ." + std::string(511, '~') +
                   "\n" + repeated("      " + std::string(512, '~') + "\n", 511));
        CHECK_EQ(run("play --plain", world, "go to 511 511\n"), 0);
        CHECK(contains(output, "You go 1022 steps"));
    }

    TEST_CASE_FIXTURE(Capped, "a long win is printed for a hero who sees all of a large map") {
        const std::string world = open_map(1024, "hero: {start: m 0 0, sight: 1024}\nstats: {energy: 9000}",
                                           "1023 1023: royal_diamonds");
        CHECK_EQ(run("solve", world), 0);
        CHECK(contains(output, "Won in 2046 moves"));
    }

    TEST_CASE_FIXTURE(Capped, "of 30,000 false clues about 30,000 things, the first are read out") {
        const std::string world = open_map(
            2048, "hero: {start: m 0 0}\nthings: {pea: {}, lie: {is: clue, about: pea, truthful: false}}",
            "1 0: [" + repeated("lie, ", 30'000) + "], 9 9: [" + repeated("pea, ", 30'000) + "]");
        CHECK_EQ(run("play --plain", world, "east\n"), 0);
        CHECK(contains(output, "western border"));
        CHECK(contains(output, "..."));
    }

    TEST_CASE_FIXTURE(Capped, "a wrong name among 20,000 still gets its hint") {
        CHECK(contains(refusal(in_a_room(repeated("the_thing_numbered_%_in_the_great_heep, ", 300),
                                         repeated("  the_thing_numbered_%_in_the_great_heap: {}\n", 20'000))),
                       "did you mean 'the_thing_numbered_1_in_the_great_heap'?"));
    }

} // TEST_SUITE

} // namespace
} // namespace frupal::testing
