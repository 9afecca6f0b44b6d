#include "cli/program.hpp"
#include "platform/files.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

std::string lane_of(const std::string& tiles) {
    return "format: 1\ntitle: Lane\nuse: frupal\nhero: {start: lane 0 0}\n"
           "maps: {lane: {tiles: \"" +
           tiles + "\", things: {2 0: royal_diamonds}}}\n";
}

struct WithLanes {
    WithLanes() {
        folder.write("open.yaml", lane_of("..."));
        folder.write("walled.yaml", lane_of(".#."));
    }

    Finished run(Words arguments) const { return run_program(folder, std::move(arguments)); }

    ScratchFolder folder;
};

TEST_CASE_FIXTURE(WithLanes, "map writes the same picture to a file or to standard output") {
    const Finished to_file = run({"map", "open.yaml", "-o", "lane.svg"});
    CHECK_EQ(to_file.status, 0);
    CHECK_EQ(to_file.out + to_file.err, "");
    const std::string picture = folder.read("lane.svg");
    CHECK(picture.ends_with("</svg>\n"));
    CHECK_EQ(run({"map", "open.yaml"}).out, picture);
    CHECK_EQ(run({"map", "open.yaml", "-o", "-"}).out, picture);

    CHECK_FALSE(contains(picture, "won in"));
    CHECK_EQ(run({"map", "open.yaml", "--solution", "-o", "lane.svg"}).status, 0);
    CHECK(contains(folder.read("lane.svg"), "won in 2 moves"));
}

TEST_CASE_FIXTURE(WithLanes, "map draws a world that it cannot win, and says why") {
    const Finished unwinnable = run({"map", "walled.yaml", "--solution", "-o", "lane.svg"});
    CHECK_EQ(unwinnable.status, 1);
    CHECK(contains(unwinnable.err, "royal"));
    CHECK(contains(folder.read("lane.svg"), "cannot be won"));

    const Finished hurried = run({"map", "smugglers", "--solution", "--seconds", "0"});
    CHECK_EQ(hurried.status, 3);
    CHECK(contains(hurried.err, "Gave up"));
    CHECK(contains(hurried.out, "no win was found"));
}

TEST_CASE_FIXTURE(WithLanes, "map does not call a world unwinnable that another seed can win") {
    folder.write("toss.yaml", R"(format: 1
title: Toss
hero: {start: hall}
vars: {heads: false}
rooms: {hall: {}}
rules:
  - {after: start, do: {set: heads = chance(50)}}
  - {each: turn, if: heads, do: {win: Heads.}}
)");
    std::set<int> statuses;
    for (const std::string seed : {"0", "1", "2", "3", "4", "5"}) {
        statuses.insert(run({"map", "toss.yaml", "--solution", "--seed", seed}).status);
    }
    CHECK((statuses == std::set{0, 3}));
}

TEST_CASE_FIXTURE(WithLanes, "map replaces nothing but an SVG") {
    folder.write("notes.svg", "Not a picture.");
    folder.write("world.svg", lane_of("..."));
    for (const auto& [output, cause] : {std::pair{"./world.svg", "the world itself"},
                                        {"notes.svg", "not an SVG"},
                                        {"walled.yaml", "not an SVG"},
                                        {".", "folder"},
                                        {"absent/lane.svg", "absent/lane.svg"}}) {
        const Finished refused = run({"map", "world.svg", "-o", output});
        CHECK_EQ(refused.status, 2);
        CHECK_MESSAGE(contains(refused.err, cause), refused.err);
    }
    CHECK_EQ(folder.read("notes.svg"), "Not a picture.");
    CHECK_EQ(folder.read("world.svg"), lane_of("..."));
    CHECK_EQ(folder.read("walled.yaml"), lane_of(".#."));
}

TEST_CASE_FIXTURE(WithLanes, "map writes nothing for a world that does not load") {
    folder.write("broken.yaml", lane_of("..X"));
    const Finished failed = run({"map", "broken.yaml", "-o", "lane.svg"});
    CHECK_EQ(failed.status, 2);
    CHECK(contains(failed.err, "broken.yaml:5:"));
    CHECK_FALSE(file_exists(folder.path("lane.svg")));
}

} // namespace
} // namespace frupal::testing
