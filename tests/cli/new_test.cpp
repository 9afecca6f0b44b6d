#include "cli/in_folder.hpp"
#include "load/load.hpp"
#include "platform/bundle.hpp"
#include "platform/files.hpp"
#include "support/play.hpp"
#include "world/limits.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

TEST_CASE_FIXTURE(InFolder, "each new world passes check, solve and test") {
    const Words kinds = bundled_names("worlds/templates");
    REQUIRE_GE(kinds.size(), 2);
    for (const std::string& kind : kinds) {
        CAPTURE(kind);
        const std::string file = kind + ".yaml";
        const Finished made = run_program(folder, {"new", file, "--kind", kind});
        REQUIRE_EQ(made.status, 0);
        CHECK(contains(made.out, "frupal play " + file));
        const Finished checked = run("check " + file);
        CHECK_EQ(checked.out + checked.err, "");
        CHECK(contains(run("play --json " + file, run("solve " + file).out).out, R"("status":"won")"));
        const Finished tested = run("test " + file);
        CHECK(contains(tested.out, "1 passed, 0 failed"));
        CHECK_FALSE(contains(tested.out, "No test reached"));
    }
}

TEST_CASE_FIXTURE(InFolder, "new makes a grid unless it is asked for rooms") {
    CHECK(run("new -").out == bundled_text("worlds/templates/grid.yaml"));
    CHECK(run("new - --grid").out == bundled_text("worlds/templates/grid.yaml"));
    CHECK(run("new - --rooms").out == bundled_text("worlds/templates/rooms.yaml"));
    CHECK(run("new - --kind Rooms").out == bundled_text("worlds/templates/rooms.yaml"));
}

TEST_CASE_FIXTURE(InFolder,
                  "a new world is titled after its file, and the advice can be typed as it stands") {
    struct Case {
        std::string file;
        std::string title;
        std::string typed;
    };
    folder.write("v1.2/notes", "");
    for (const Case& one :
         std::vector<Case>{{"v1.2/old-mill_race.yaml", "Old Mill Race", "v1.2/old-mill_race.yaml"},
                           {"tower", "Tower", "./tower"},
                           {"null.yml", "Null", "null.yml"},
                           {"été #2: {x}.yaml", "Été #2: {x}", "\"été #2: {x}.yaml\""},
                           {"a\"b's.yaml", "A\"b's", R"('a"b'\''s.yaml')"},
                           {"_.yaml", "A New Map", "_.yaml"}}) {
#ifdef _WIN32
        if (one.file.find_first_of("\":") != std::string::npos) {
            continue; // No file can have such a name there.
        }
#endif
        CAPTURE(one.file);
        CHECK(contains(run_program(folder, {"new", one.file}).out, "frupal check " + one.typed + " "));
        const LoadResult loaded = load_world(folder.path(one.file));
        REQUIRE_MESSAGE(loaded.world, loaded.errors());
        CHECK(loaded.diagnostics.empty());
        CHECK_EQ(loaded.world->title, one.title);
    }
}

TEST_CASE_FIXTURE(InFolder, "new replaces a file only when forced") {
    folder.write("mine.yaml", "my work");
    const Finished refused = run("new mine.yaml");
    CHECK_EQ(refused.status, 2);
    CHECK_EQ(refused.out, "");
    CHECK(contains(refused.err, "'mine.yaml': It exists already, and only --force replaces it"));
    CHECK_EQ(folder.read("mine.yaml"), "my work");
    CHECK_EQ(run("new mine.yaml --force").status, 0);
    CHECK(contains(folder.read("mine.yaml"), "title: \"Mine\"\n"));
}

TEST_CASE_FIXTURE(InFolder, "new says what is wrong with its arguments, and writes nothing") {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"", "FILE is required"},
        {"a.yaml --kind castle", "has to be grid or rooms, but it is 'castle'"},
        {"a.yaml --grid --rooms", "excludes"},
        {"a.yaml --kind grid --rooms", "excludes"},
        {"no/such/a.yaml", "cannot write the new world to 'no/such/a.yaml'"},
        {". --force", "cannot write the new world to '.'"}};
    for (const auto& mistake : mistakes) {
        const Finished refused = run("new " + mistake.first);
        CAPTURE(refused.err);
        CHECK_EQ(refused.status, 2);
        CHECK(contains(refused.err, mistake.second));
        CHECK_FALSE(file_exists(folder.path("a.yaml")));
    }
}

TEST_CASE_FIXTURE(InFolder, "schema prints the schema, and it and new have help of their own") {
    const Finished printed = run("schema");
    CHECK_EQ(printed.status, 0);
    CHECK_MESSAGE(
        (printed.out == read_file(FRUPAL_SOURCE_DIR "/grammar/world.schema.json", limits::yaml_bytes)),
        "the checked-in copy is out of date; run `frupal schema > grammar/world.schema.json`");
    CHECK(contains(run("schema --help").out, "Example:\n  frupal schema"));
    CHECK(contains(run("new --help").out, "Example:\n  frupal new"));
}

} // namespace
} // namespace frupal::testing
