#include "check/world_tests.hpp"
#include "load/load.hpp"
#include "platform/bundle.hpp"

#include <doctest/doctest.h>

#include <filesystem>

namespace frupal {
namespace {

void check_own_tests(const std::string& name) {
    CAPTURE(name);
    const LoadResult result = load_world(name);
    REQUIRE_MESSAGE(result.world, result.errors());
    for (const Diagnostic& diagnostic : result.diagnostics) {
        FAIL_CHECK(diagnostic.format());
    }
    for (const WorldTest& test : result.world->tests) {
        CAPTURE(test.name);
        CHECK_EQ(run_world_test(result.world, test).value_or("passed"), "passed");
    }
}

TEST_CASE("each bundled world is in the catalogue, loads with no warning and passes its own tests") {
    CHECK_EQ(bundled_worlds().size(), bundled_names("worlds").size());
    for (const WorldSummary& summary : bundled_worlds()) {
        check_own_tests(summary.name);
        const std::shared_ptr<const World> world = load_world(summary.name).world;
        CHECK_EQ(world->title, summary.title);
        CHECK_EQ(world->blurb, summary.blurb);
    }
}

TEST_CASE("the recorded games of the bundled worlds still play as recorded") {
    int files = 0;
    for (const auto& entry : std::filesystem::directory_iterator(FRUPAL_SOURCE_DIR "/tests/worlds")) {
        check_own_tests(entry.path().string());
        ++files;
    }
    CHECK_GT(files, 0);
}

} // namespace
} // namespace frupal
