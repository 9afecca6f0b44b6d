// What the editor has after parsing only the text around an edit, against reading the whole file.
#include "edit/parse.hpp"
#include "edit/reparse.hpp"
#include "engine/state/random_generator.hpp"
#include "support/scratch_editor.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <cstdlib>

namespace frupal::testing {
namespace {

/// With the place of every value.
std::string dumped(const Node& node) {
    std::string text = fmt::format("{}@{}:{} {}(", static_cast<int>(node.shape), node.spot.line,
                                   node.spot.offset, node.text);
    for (const Node& item : node.items) {
        text += dumped(item);
    }
    for (const Entry& entry : node.entries) {
        text += dumped(entry.key) + dumped(entry.value);
    }
    return text + ")\n";
}

/// Its problems, and where its things were written.
std::string dumped(const LoadResult& loaded) {
    std::string text;
    for (const Diagnostic& problem : loaded.diagnostics) {
        text += problem.format() + "\n";
    }
    for (const Spot spot : loaded.origins.copies) {
        text += fmt::format("{}:{}:{} ", spot.file, spot.line, spot.offset);
    }
    return text;
}

std::int64_t effort() {
    const char* asked = std::getenv("FRUPAL_EDITS");
    return parse_integer(asked != nullptr ? asked : "").value_or(10);
}

std::string repeated(int times, std::string_view pattern) {
    std::string text;
    for (int number = 0; number < times; ++number) {
        text += replace_all(pattern, "@", std::to_string(number));
    }
    return text;
}

const std::string in_blocks =
    "# Blocks.\nformat: 1\ntitle: Blocks\nuse: frupal\nhero: {start: r0}\n\nthings:\n" +
    repeated(4, "  a@: {}\n") + "  odd:\n    name: Number #3\n" + repeated(4, "  b@: {}\n") + "\nrooms:\n" +
    repeated(8, "  r@:   # room @\n    description: >-\n      Café\n      number @.\n    things:\n" +
                    repeated(7, "    - axe\n")) +
    "\nmaps:\n  m:\n    legend: {T: [meadow, oak], \"*\": wall, \"&\": swamp}\n    tiles: |\n" +
    repeated(4, "      *..T.~..  \n      &.::..T.\n") + "    things:\n" + repeated(8, "      @ @: hammer\n");

const std::string in_brackets =
    R"({"format": 1, "title": "Brackets", "use": "frupal", "hero": {"start": "r0"}, "rooms": {)" +
    repeated(8, R"("r@": {"things": [axe, axe, axe, axe, axe, axe, axe]}, )") +
    "},\n\"maps\": {\"m\": {\"tiles\": [" + repeated(8, "\n \"..::....\",") + "], \"things\": {" +
    repeated(8, "@, @: hammer, ") + "}}}}";

const std::string with_anchors =
    "format: 1\ntitle: Anchors\nuse: frupal\nhero: {start: r0}\nrooms:\n" + repeated(3, "  r@: {}\n") +
    "  r3: {description: &bare Bare., things: &kit [axe, axe, axe, axe, axe, axe]}\n  r4: {}\n"
    "  r5: {description: *bare}\n  r6:\n    things: *kit\n  r7: {}\n" +
    repeated(3, "  s@: {}\n") + "maps:\n  m:\n    legend: {\" \": wall}\n    tiles: |\n" +
    repeated(4, "      ..:.....\n      . .:..\n");

std::string random_command(RandomGenerator& luck) {
    const auto cell = [&] {
        const Value x = luck.between(0, 7);
        return fmt::format("{} {}", x, luck.chance(50) ? x : luck.between(0, 7));
    };
    const std::string from = cell();
    const std::string ends = from + " " + cell();
    const std::string room = fmt::format("r{}", luck.between(0, 9));
    return luck.pick(Words{"paint wall " + from,
                           "line water " + ends,
                           "rectangle swamp " + ends,
                           "place oak " + from,
                           "remove " + from,
                           "move " + ends,
                           "set " + from + " price: 3",
                           "resize 8 9",
                           "resize 8 8",
                           "open " + room,
                           "open " + room,
                           "dig north " + room,
                           "dig up " + room,
                           "delete " + room,
                           "describe So: \"odd\", " + ends,
                           "place hammer",
                           "remove axe",
                           "move axe to " + room,
                           "define a2 words: [a, b]",
                           "region all: " + room,
                           "region all:",
                           "undo",
                           "undo",
                           "redo"});
}

TEST_CASE("after each random edit, the editor has what a fresh reading gives") {
    std::uint64_t seed = 0;
    for (const std::string& text :
         {in_blocks, replace_all(in_blocks, "\n", "\r\n"), in_brackets, with_anchors}) {
        RandomGenerator luck = RandomGenerator::seeded(++seed);
        ScratchEditor edit(text);
        const edit::Document& document = edit.editor.document();
        REQUIRE(document.loaded().world);
        for (int count = 0; count < 4 * effort(); ++count) {
            const std::string command = random_command(luck);
            edit.editor.run(command);
            CAPTURE(command);
            REQUIRE_EQ(dumped(document.tree()),
                       dumped(edit::parse_tree("", edit::text_of_file(edit.bytes()))));
            REQUIRE_EQ(dumped(document.loaded()), dumped(load_world_text(edit.bytes(), edit.path)));
        }
        CHECK_GT(document.revision(), 10);
        while (!edit.editor.run("undo").failed) {
        }
        CHECK_EQ(edit.bytes(), text);
    }
}

TEST_CASE("any text that is parsed in part gives the tree that the whole does") {
    const Words pieces{"",  "x",     " ", "\n", "#", ": ", ", ", "- ", "  r1: {}\n", "      ........\n",
                       "1", "*bare", "]", "\""};
    RandomGenerator luck = RandomGenerator::seeded(1);
    for (const std::string& text : {in_blocks, in_brackets, with_anchors}) {
        const ParsedFile before = edit::parse_file("", text);
        int parsed_in_part = 0;
        for (int count = 0; count < 30 * effort(); ++count) {
            const auto begin = static_cast<std::size_t>(luck.between(0, std::ssize(text) - 3));
            const std::size_t end = begin + static_cast<std::size_t>(luck.between(0, 2));
            const std::vector<edit::Splice> splices{{begin, end, luck.pick(pieces)}};
            const std::string after = edit::file_with(text, splices);
            if (const std::optional<ParsedFile> part =
                    edit::reparse(before, after, edit::replacements_of(splices))) {
                CAPTURE(after);
                const ParsedFile whole = edit::parse_file("", after);
                REQUIRE_EQ(dumped(part->root), dumped(whole.root));
                REQUIRE_EQ(part->warnings.size(), whole.warnings.size());
                ++parsed_in_part;
            }
        }
        CHECK_GT(parsed_in_part, 30);
    }
}

} // namespace
} // namespace frupal::testing
