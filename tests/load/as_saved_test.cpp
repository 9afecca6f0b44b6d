// Worlds, libraries and scripts as editors really save them, and as people really type them.
#include "cli/in_folder.hpp"
#include "load/mistakes.hpp"
#include "load/yaml/source_text.hpp"
#include "ui/settings.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

const std::string clean = R"(format: 1
title: Café
use: frupal
intro: |
  Two
  lines.
hero: {start: moor 0 0}
stats: {score: 0}
things:
  cup:
    name: café cup
    description: >
      One line
      and more.

      The next.
    price: 10
  sky: {found_in: [hut, moor 2 1]}
maps:
  moor:
    tiles: |
      ..T.
      .:..
    legend:
      "T": [meadow, oak]
    things:
      1 0: cup
    exits: {3 1: hut, 0 1: moor 0 0, 3 0: hut}
rooms:
  hut: {exits: {out: moor 3 1}}
rules:
  - after: buy cup
    if: score == 0
    do:
      - set: score += 1
      - {move: hero to moor 2 1}
      - say: Now {score}.
)";

const std::string script = "east\nexamine café cup\nbuy cup\neast\nout\n";

std::string transcript_of(const LoadResult& loaded) {
    REQUIRE_MESSAGE(loaded.diagnostics.empty(), loaded.diagnostics.front().format());
    Play play(loaded.world);
    std::string all = play.reply.text();
    for (const std::string_view line : split(trim(script), '\n')) {
        all += "\n" + play(line);
        all += " @" + play.place() + " " + play.here();
    }
    return all;
}

/// The ways to save any text. None moves a word to another line or column.
Words as_saved(const std::string& text) {
    const std::string crlf = replace_all(text, "\n", "\r\n");
    return {crlf,
            replace_all(text, "\n", "\r"),
            "\uFEFF" + crlf,
            encode_source("\uFEFF" + crlf, Encoding::utf16_little_endian),
            encode_source("\uFEFF" + text, Encoding::utf16_big_endian),
            encode_source(text, Encoding::utf16_little_endian),
            replace_all(text, "é", "e\u0301"),
            replace_all(text, "\n", "         \n"),
            replace_all(text, "\n", " \t\r\n"),
            std::string(trim(text))};
}

Words as_typed() {
    Words all{"---\n" + clean, "%YAML 1.2\n---\n" + clean + "...\n", "\n \n" + clean + "\n\t\n"};
    for (const auto& [plain, other] :
         std::vector<std::pair<std::string, std::string>>{{"\nmaps:\n", "\n\n  \t\nmaps:\n\n"},
                                                          {"      .:..", "\n      .:..\n"},
                                                          {"      ..T.", "   \n      ..T."},
                                                          {"moor", "Moor"},
                                                          {"  cup:", "  CUP:"},
                                                          {"hut: {exits: {out", "Hut: {exits: {OUT"},
                                                          {"meadow, oak", "Meadow, Oak"},
                                                          {"use: frupal", "use: Frupal"},
                                                          {"buy cup", "Buy Cup"},
                                                          {"{score}", "{Score}"},
                                                          {"1 0: cup", "1, 0: cup"},
                                                          {"moor 0 0", "moor 0, 0"},
                                                          {"moor 2 1", "moor 2,1"},
                                                          {"3 1", "3, 1"},
                                                          {"0 1: moor 0 0, 3 0", "0, 1: moor 0, 0, 3, 0"},
                                                          {"0 1: moor 0 0, 3 0", "0 1: moor 0 0, 3, 0"},
                                                          {"price: 10", "price: \"10\""},
                                                          {"format: 1", "format: '1'"}}) {
        REQUIRE(contains(clean, plain));
        all.push_back(replace_all(clean, plain, other));
    }
    return all;
}

TEST_CASE("damaged UTF-16 is an error at the damage") {
    std::string bytes = encode_source("format: 1\ntitle: a?b\n", Encoding::utf16_big_endian);
    bytes[bytes.find('?') - 1] = '\xDC'; // The second half of a surrogate pair, alone.
    CHECK(load_world_text(bytes).errors().starts_with("world.yaml:2:9: error:"));
}

TEST_CASE("a world or a library plays the same however it was saved or typed") {
    const std::string expected = transcript_of(load_world_text(clean));
    REQUIRE(contains(expected, "One line and more.\nThe next."));
    REQUIRE(contains(expected, "Now 1. @moor 2 1 sky"));
    Words variants = as_saved(clean);
    std::ranges::move(as_typed(), std::back_inserter(variants));
    const ScratchFolder folder;
    for (const std::string& bytes : variants) {
        INFO(normalize_source(bytes));
        CHECK_EQ(transcript_of(load_world_text(bytes)), expected);
        folder.write("parts.yaml", bytes);
        CHECK_EQ(
            transcript_of(load_world_text("format: 1\ntitle: Café\nuse: parts.yaml", folder.path("w.yaml"))),
            expected);
    }
}

TEST_CASE("a mistake has the same place however the file was saved") {
    for (const std::string& bytes : as_saved(with_room("things:\n  cup: {name: café, nmae: x}"))) {
        check_mistakes({{bytes, "2:21", "unknown key"}});
    }
}

TEST_CASE("a space at the end of a row is still a tile") {
    Play play("use: frupal\nhero: {start: m 0 0}\nmaps:\n  m:\n    legend: {' ': swamp}\n    tiles: |  \n    "
              "  . \n");
    play("east");
    CHECK_EQ(play.value("energy"), 98);
}

TEST_CASE_FIXTURE(InFolder, "a script plays the same however it was saved, and another encoding is named") {
    folder.write("w.yaml", clean);
    const auto played = [&](const std::string& bytes) {
        folder.write("script.txt", bytes);
        return run("play w.yaml --plain --script script.txt");
    };
    const std::string expected = played(script).out;
    REQUIRE(contains(expected, "Now 1."));
    for (const std::string& bytes : as_saved("\n" + script)) {
        CHECK_EQ(played(bytes).out, expected);
    }
    const Finished refused = played(replace_all(script, "é", "\xE9"));
    CHECK_EQ(refused.status, 2);
    CHECK(contains(refused.err, "Line 2 is not UTF-8"));
}

TEST_CASE("another encoding is named") {
    std::string utf32;
    for (const char byte : with_room("intro: Hello")) {
        utf32 += {byte, 0, 0, 0};
    }
    check_mistakes({{with_room("intro: Caf\xE9 open"), "1:11", "save it as UTF-8"},
                    {utf32, "1:2", "save it as UTF-8"},
                    {"{\\rtf1\\ansi format: 1}", "1:1", "save it as plain text"}});
}

TEST_CASE("a tab, a curly quote or an unseen character is named wherever it breaks something") {
    const auto message_with = [](std::string_view plain, const std::string& other) {
        const LoadResult result = load_world_text(replace_all(clean, plain, other));
        return result.diagnostics.empty() ? "" : result.diagnostics.front().message;
    };
    for (const std::string value : {"frupal", "moor 0 0", "1 0", "meadow", "buy cup", "score == 0",
                                    "score += 1", "hero to moor 2 1", "10"}) {
        INFO(value);
        CHECK(contains(message_with(value, "\u201C" + value + "\u201D"), "curly quotes"));
        CHECK(contains(message_with(value, "\u2018" + value + "\u2019"), "curly quotes"));
    }
    CHECK(contains(message_with("Now {score}.", "\u201CRoom # 3\u201D"), "curly quotes"));
    CHECK(contains(message_with("1 0:", "1\u00A0 0:"), "no-break space"));
    CHECK(contains(message_with("score ==", "score\u00A0=="), "no-break space"));
    CHECK(contains(message_with("rooms:", "\uFEFFrooms:"), "invisible"));
    CHECK(contains(message_with("    price", "\tprice"), "a tab"));
    CHECK(contains(message_with("    price", "  \tprice"), "a tab"));
    CHECK(contains(message_with("      .:..", "      \t.:.."), "a tab"));
}

TEST_CASE("the settings are read however they were saved, and YAML's traps get a warning") {
    for (const std::string& bytes : as_saved("format: 1\nkeys:\n  é: look\n")) {
        const Settings settings = read_settings("s.yaml", bytes);
        CHECK(settings.warnings.empty());
        REQUIRE_EQ(settings.keys.size(), 1);
        CHECK_EQ(settings.keys.front().command, "look");
    }
    for (const std::string trap :
         {"format: 1", "keys: {e: \"look}", "---\nmouse: false", "mouse:", "keys:\n  #: look",
          "keys: {~: look}", "keys:\n  e: save #2", "keys: {e: say hello, world}", "keys: {e: {look}}",
          "keys: &a {e: *a}", "keys: {e: \"\\e[2J\"}", "keys:\n\te: look"}) {
        const Settings settings = read_settings("s.yaml", "format: 1\n" + trap + "\n");
        INFO(trap);
        REQUIRE_FALSE(settings.warnings.empty());
        CHECK_FALSE(settings.warnings.front().starts_with("s.yaml:1:"));
    }
}

} // namespace
} // namespace frupal::testing
