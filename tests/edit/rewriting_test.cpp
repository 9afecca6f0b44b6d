// What an edit does to a file's bytes.
#include "load/yaml/source_text.hpp"
#include "support/play.hpp"
#include "support/scratch_editor.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace frupal::testing {
namespace {

const std::string pond = R"(# A pond.
format: 1
title: 'The  Pond'   # two spaces
use: frupal
hero: {start: pond 0 0}   # the corner

maps:
  pond:
    legend:
      'T': [meadow, oak]
    tiles: |   # north is up
      ..T.~  
      .::.~
    things:
      1 0: axe   # sharp
      # Riches.
      3, 1: {is: chest, worth: 250}
      0 1:
        - is: clue
          text: >-
            Go
            east.
rules: [{after: wait, do: {say: "Café."}}]
)";

/// The edits change `from` into `to`, and no other byte.
void check_rewrite(const std::string& file, std::initializer_list<const char*> lines, std::string_view from,
                   std::string_view to) {
    REQUIRE(contains(file, from));
    ScratchEditor edit(file);
    std::ranges::for_each(lines, std::ref(edit));
    CHECK_EQ(edit.bytes(), replace_all(file, from, to));
}

TEST_CASE("an edit to a map rewrites only itself") {
    check_rewrite(pond, {"paint wall 3 0"}, "..T.~", "..T#~");
    check_rewrite(pond, {"start 1 1"}, "pond 0 0", "pond 1 1");
    check_rewrite(pond, {"place oak 1 1", "remove 1 1"}, "axe", "axe");
    check_rewrite(pond, {"place oak 3 0"}, "..T.~", "..TT~");
    check_rewrite(pond, {"remove 2 0"}, "..T.~", "....~");
    check_rewrite(pond, {"place hammer 1 0"}, "1 0: axe", "1 0: [axe, hammer]");
    check_rewrite(pond, {"place axe 3 1"}, "{is: chest, worth: 250}", "[{is: chest, worth: 250}, axe]");
    check_rewrite(pond, {"place axe 0 1"}, "east.\n", "east.\n        - axe\n");
    check_rewrite(pond, {"place axe 2 1"}, "east.\n", "east.\n      2 1: axe\n");
    check_rewrite(pond, {"move 1 0 3 0"}, "1 0: axe", "3 0: axe");
    check_rewrite(pond, {"remove 1 0"}, "1 0: axe   #", "#");
    check_rewrite(pond, {"remove 3 1"}, "      3, 1: {is: chest, worth: 250}\n", "");
    check_rewrite(pond, {"set 3 1 worth: 5"}, "250", "5");
    check_rewrite(pond, {"set 3 1 worth:"}, ", worth: 250", "");
    check_rewrite(pond, {"set 1 0 price: 7"}, "1 0: axe", "1 0: {is: axe, price: 7}");
    check_rewrite(pond, {"set 0 1 truthful: false"}, "east.\n", "east.\n          truthful: false\n");
    check_rewrite(pond, {"set 0 1 text: West"}, ">-\n            Go\n            east.", "West");
    check_rewrite(pond, {"resize 6 3"}, "..T.~  \n      .::.~\n", "..T.~.  \n      .::.~.\n      ......\n");
    check_rewrite(pond, {"title Mere: a tale"}, "'The  Pond'", "\"Mere: a tale\"");
}

TEST_CASE("a thing of the legend stays when its cell is painted") {
    ScratchEditor edit(pond);
    edit("paint swamp 2 0");
    CHECK(contains(edit.bytes(), "..:.~"));
    CHECK(contains(edit.bytes(), "      2 0: oak\n"));
}

TEST_CASE("edits keep a file's line ends, byte-order mark, encoding and accents") {
    const std::string file = replace_all(pond, "é", "e\u0301");
    const std::string edited =
        replace_all(replace_all(file, ".::.~", ".#:.~"), "east.\n", "east.\n      2 1: axe\n");
    for (const char* ending : {"\n", "\r\n", "\r"}) {
        for (const Encoding encoding :
             {Encoding::utf8, Encoding::utf16_little_endian, Encoding::utf16_big_endian}) {
            const auto stored = [&](const std::string& text) {
                return encode_source(std::string(byte_order_mark) + replace_all(text, "\n", ending),
                                     encoding);
            };
            ScratchEditor edit(stored(file));
            edit("paint wall 1 1");
            edit("place axe 2 1");
            CHECK(edit.bytes() == stored(edited));
        }
    }
}

TEST_CASE("edits cope with the other ways to write YAML") {
    const std::string json = R"({"format": 1, "title": "J", "use": "frupal", "hero": {"start": "m 0 0"},
 "maps": {"m": {"tiles": ["..", ".."], "things": {"1 0": "axe", "1 1": ["axe", "oak",],}}}})";
    check_rewrite(json, {"paint water 0 1"}, R"(".."], )", R"("~."], )");
    check_rewrite(json, {"remove 1 0"}, R"("1 0": "axe", )", "");
    check_rewrite(json, {"remove oak 1 1"}, R"(, "oak",])", "]");
    check_rewrite(json, {"resize 2 3"}, R"(".."], )", R"("..", ".."], )");

    const std::string rooms =
        "---\nformat: 1\ntitle: R\nhero:\n    start: Hall\nthings:\n    pot:\nrooms:\n"
        "    Hall:   # empty\n    loft:\n        things:\n        - pot\n        exits: {down: hall}";
    check_rewrite(rooms, {"describe Bare."}, "Hall:   # empty", "Hall: {description: Bare.}   # empty");
    check_rewrite(rooms, {"open loft", "place pot"}, "- pot\n", "- pot\n        - pot\n");
    check_rewrite(rooms, {"open loft", "remove pot"}, "        - pot\n", "");
    check_rewrite(rooms, {"open loft", "dark"}, "{down: hall}", "{down: hall}\n        dark: true");
    check_rewrite(rooms, {"define pot fixed: true"}, "pot:\n", "pot: {fixed: true}\n");
}

TEST_CASE("a section that is added and removed leaves no blank line") {
    for (const char* ending : {"", "\n"}) {
        const std::string file =
            std::string("format: 1\ntitle: R\nhero: {start: a}\n\nrooms:\n  a: {}") + ending;
        check_rewrite(file, {"region all: a", "region all:"}, "R", "R");
    }
}

TEST_CASE("a list that is typed anew keeps its layout") {
    const std::string file = "format: 1\ntitle: R\nhero: {start: a}\nrooms: {a: {}}\n"
                             "things:\n  pot:\n    words:\n    - pan   # flat\n    - jar\n";
    check_rewrite(file, {"define pot words: [pan, urn]"}, "jar", "urn");
}

TEST_CASE("a value that an anchor shares is not changed behind the author's back") {
    const std::string file = "format: 1\ntitle: R\nhero: {start: a}\nrooms:\n"
                             "  a: {description: &same Bare.}\n  b: {description: *same}\n";
    CHECK(contains(ScratchEditor(file).refusal("describe Full."), "anchor"));
    check_rewrite(file, {"open b", "describe Full."}, "*same", "Full.");
}

TEST_CASE("any text comes back as it was typed") {
    ScratchEditor edit("format: 1\ntitle: R\nhero: {start: a}\nrooms:\n  a:\n    name: A\n");
    for (const std::string& text :
         Words{"null", "~", "a: b", "#1", "Room #3", "\"quoted\" \\n", "- x", "it's [so], yes?", "010",
               "*star", "naïve", join(Words(40, "long words"), " ")}) {
        edit("describe " + text);
        const Node& room = *edit.editor.document().tree().find("rooms")->find("a");
        CHECK_EQ(room.find("description")->text, text);
    }
    CHECK(contains(edit.bytes(), "description: >-\n      long words"));
}

} // namespace
} // namespace frupal::testing
