// The files that are parsed when the program is built.
#include "load/yaml/built_in.hpp"

#include "load/yaml/yaml_reader.hpp"
#include "platform/bundle.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace frupal::testing {
namespace {

/// A line for each node, with all that it holds.
void list_nodes(const Node& node, Words& lines) {
    lines.push_back(fmt::format("line {}, byte {}: shape {}, {} items, {} entries, '{}'", node.spot.line,
                                node.spot.offset, static_cast<int>(node.shape), node.items.size(),
                                node.entries.size(), node.text));
    for (const Node& item : node.items) {
        list_nodes(item, lines);
    }
    for (const Entry& entry : node.entries) {
        list_nodes(entry.key, lines);
        list_nodes(entry.value, lines);
    }
}

TEST_CASE("each built-in file is just what the loader would read, and it would find nothing wrong") {
    for (const BundledFile& file : bundled_files()) {
        const std::string path(file.path);
        if (!path.ends_with(".yaml")) {
            continue;
        }
        CAPTURE(path);
        Problems problems;
        Words built;
        Words parsed;
        list_nodes(read_built_in(problems, path), built);
        list_nodes(read_yaml(problems, 0), parsed);
        for (const Diagnostic& diagnostic : problems.diagnostics()) {
            FAIL_CHECK(diagnostic.format());
        }
        REQUIRE(parsed.size() > 1);
        for (std::size_t index = 0; index < std::min(built.size(), parsed.size()); ++index) {
            REQUIRE(built[index] == parsed[index]);
        }
        CHECK(built.size() == parsed.size());
    }
}

} // namespace
} // namespace frupal::testing
