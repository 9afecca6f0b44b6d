#include "game/world_tests.hpp"
#include "load/mistakes.hpp"
#include "platform/files.hpp"
#include "world/limits.hpp"

#include <doctest/doctest.h>

#include <filesystem>

namespace frupal::testing {
namespace {

/// The YAML blocks of a page that start with `format` and `title`.
Words whole_worlds(const std::string& page) {
    constexpr std::string_view opening = "```yaml\nformat: 1\ntitle:";
    Words worlds;
    for (std::size_t start = page.find(opening); start != std::string::npos;
         start = page.find(opening, start)) {
        start = page.find('\n', start) + 1;
        worlds.push_back(page.substr(start, page.find("```", start) - start));
    }
    return worlds;
}

void check_example(const std::string& yaml) {
    CAPTURE(yaml);
    // Named as if it stood in worlds/, so that it can use one of those.
    const LoadResult result = load_world_text(yaml, FRUPAL_SOURCE_DIR "/worlds/example.yaml");
    REQUIRE_MESSAGE(result.world, result.errors());
    CHECK_EQ(places_of(result), "");
    for (const WorldTest& test : result.world->tests) {
        CHECK_EQ(run_world_test(result.world, test).value_or("passed"), "passed");
    }
}

TEST_CASE("every whole world in the docs loads with no warning, and passes its own tests") {
    int examples = 0;
    for (const auto& entry : std::filesystem::directory_iterator(FRUPAL_SOURCE_DIR "/docs")) {
        if (entry.path().extension() != ".md") {
            continue;
        }
        const std::string page = entry.path().string();
        CAPTURE(page);
        for (const std::string& yaml : whole_worlds(read_file(page, limits::yaml_bytes))) {
            check_example(yaml);
            ++examples;
        }
    }
    CHECK_GE(examples, 2);
}

} // namespace
} // namespace frupal::testing
