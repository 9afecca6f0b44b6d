#include "check/check.hpp"
#include "check/world_tests.hpp"
#include "load/mistakes.hpp"
#include "platform/files.hpp"
#include "ui/settings.hpp"
#include "world/limits.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <filesystem>
#include <iterator>

namespace frupal::testing {
namespace {

/// A page's YAML blocks, without the indentation of their fences.
Words examples_in(const std::string& path) {
    const std::string page = read_file(path, limits::yaml_bytes);
    Words examples;
    std::optional<std::size_t> indent;
    for (const std::string_view line : split(page, '\n')) {
        if (trim(line) == "```yaml" || trim(line) == "```yml") {
            indent = line.find('`');
            examples.emplace_back();
        } else if (trim(line) == "```") {
            indent.reset();
        } else if (indent) {
            examples.back().append(line.substr(std::min(*indent, line.size()))).append("\n");
        }
    }
    return examples;
}

bool has_key(const std::string& yaml, const std::string& key) {
    return contains("\n" + yaml, "\n" + key + ":");
}

void check_world(const LoadResult& result, const std::vector<Diagnostic>& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
        FAIL_CHECK(diagnostic.format());
    }
    REQUIRE(result.world);
    for (const WorldTest& test : result.world->tests) {
        CHECK_EQ(run_world_test(result.world, test).value_or("passed"), "passed");
    }
}

LoadResult load_whole(const std::string& yaml) {
    // Named as if it stood in worlds/, so that it can use one of those.
    return load_world_text(yaml, FRUPAL_SOURCE_DIR "/worlds/example.yaml");
}

/// Puts a part of a world where its first line shows that it belongs.
LoadResult load_part(const std::string& yaml) {
    const std::string indented = "    " + replace_all(yaml, "\n", "\n    ");
    std::string placed = yaml;
    if (yaml.starts_with("exits:")) {
        placed = "rooms:\n  example:\n" + indented;
    } else if (yaml.starts_with("do:")) {
        placed = "rules:\n  - each: turn\n" + indented;
    } else if (yaml.starts_with(' ')) {
        placed = "verbs:\n" + yaml;
    }
    return load_world_text("format: 1\ntitle: Example\nuse: docs_setting.yaml\n" + placed,
                           FRUPAL_SOURCE_DIR "/tests/load/example.yaml");
}

void check_example(const std::string& yaml) {
    CAPTURE(yaml);
    if (has_key(yaml, "title")) {
        const LoadResult result = load_whole(yaml);
        check_world(result, diagnose(result));
    } else if (has_key(yaml, "format")) {
        CHECK_EQ(join(read_settings("settings.yaml", yaml).warnings, "\n"), "");
    } else {
        const LoadResult result = load_part(yaml);
        check_world(result, result.diagnostics);
    }
}

TEST_CASE("every YAML example in the docs loads with no warning, and passes its own tests") {
    int examples = 0;
    for (const char* folder : {FRUPAL_SOURCE_DIR, FRUPAL_SOURCE_DIR "/docs/players",
                               FRUPAL_SOURCE_DIR "/docs/authors", FRUPAL_SOURCE_DIR "/docs/contributors"}) {
        for (const auto& entry : std::filesystem::directory_iterator(folder)) {
            if (entry.path().extension() != ".md") {
                continue;
            }
            const std::string page = entry.path().string();
            CAPTURE(page);
            for (const std::string& yaml : examples_in(page)) {
                check_example(yaml);
                ++examples;
            }
        }
    }
    CHECK_GE(examples, 20);
}

TEST_CASE("each example in the authoring guide is a whole world, with a test that wins it") {
    Words examples = examples_in(FRUPAL_SOURCE_DIR "/docs/authors/tutorial.md");
    std::ranges::move(examples_in(FRUPAL_SOURCE_DIR "/docs/authors/recipes.md"),
                      std::back_inserter(examples));
    CHECK_GE(examples.size(), 9);
    for (const std::string& yaml : examples) {
        CAPTURE(yaml);
        const LoadResult result = load_whole(yaml);
        REQUIRE(result.world);
        CHECK(std::ranges::any_of(result.world->tests,
                                  [](const WorldTest& test) { return test.ends == Status::won; }));
    }
}

} // namespace
} // namespace frupal::testing
