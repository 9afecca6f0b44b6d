// What YAML would lose in silence, or complain of in its own terms.
#include "load/mistakes.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

TEST_CASE("a key that is there twice is reported with both places") {
    check_mistakes({
        {with_room("things:\n  cup: {}\n  cup: {}"), "3:3", "first is on line 2"},
        {on_map("maps: {m: {tiles: .., things: {1 0: axe, 1 0: ship}}}"), "1:42", "'1 0' is here twice"},
    });
}

TEST_CASE("an unclosed quote or bracket is traced to where it opens") {
    check_mistakes({
        {with_room("intro: \"Hello"), "1:8", "this quote is never closed"},
        {with_room("intro: 'Hello"), "1:8", "this quote is never closed"},
        {with_room("things:\n  cup: {name: \"tin cup}"), "2:15", "this quote is never closed"},
        {with_room("things:\n  cup:\n    name: \"tin cup\n    text: \"Drink.\""), "3:11",
         "not closed until line 4"},
        {with_room("things:\n  cup: {name: cup\n  mug: {}"), "3:6", "bracket on line 2"},
    });
}

TEST_CASE("a second document is an error, meant or not") {
    check_mistakes({
        {with_room("intro: Hello\n---"), "3:1", "a second YAML document"},
        {"  format: 1\ntitle: Test", "2:1", "a second YAML document"},
        {"{format: 1},", "1:12", "after the end"},
    });
}

TEST_CASE("a row of tiles that YAML takes for a comment is found") {
    check_mistakes({
        {on_map("maps:\n  m:\n    tiles: |\n       ...\n      #..\n      #.."), "5:7", "line the rows up"},
        {on_map("maps:\n  m:\n    tiles: \n      ...\n      #.."), "5:7", "write `tiles: |`"},
        {on_map("maps:\n  m:\n    tiles: \n      ##\n      ##"), "4:7", "write `tiles: |`"},
        {on_map("maps:\n  m:\n    tiles: >\n      ...\n      ..."), "4:10", "under `tiles: |`"},
    });
}

TEST_CASE("a sign as a glyph or a legend key has to be in quotes") {
    check_mistakes({
        {with_room("terrain:\n  hedge:\n    glyph: #"), "3:5", "put it in quotes"},
        {with_room("terrain:\n  hedge:\n    glyph: ~"), "3:5", "put it in quotes"},
        {with_room("terrain:\n  hedge:\n    glyph: !"), "3:12", "put it in quotes"},
        {with_room("terrain:\n  hedge:\n    glyph: %"), "3:12", "put it in quotes"},
        {with_room("terrain:\n  hedge:\n    glyph: >"), "3:12", "put it in quotes"},
        {with_room("terrain:\n  hedge:\n    glyph: |"), "3:12", "put it in quotes"},
        {with_room("terrain:\n  hedge:\n    glyph: *"), "3:13", "put it in quotes"},
        {with_room("terrain:\n  hedge:\n    glyph: &"), "3:13", "put it in quotes"},
        {with_room("terrain:\n  hedge:\n    glyph: -"), "3:12", "put it in quotes"},
        {on_map("maps:\n  m:\n    tiles: \".#\"\n    legend:\n      #: swamp"), "5:7", "put it in quotes",
         Severity::warning},
        {on_map("maps:\n  m:\n    tiles: \".~\"\n    legend:\n      ~: swamp"), "5:7", "put it in quotes"},
        {on_map("maps:\n  m:\n    tiles: \".!\"\n    legend:\n      !: swamp"), "5:7", "put it in quotes"},
        {on_map("maps:\n  m:\n    tiles: \".%\"\n    legend:\n      %: swamp"), "5:7", "put it in quotes"},
        {on_map("maps:\n  m:\n    tiles: \".>\"\n    legend:\n      >: swamp"), "5:8", "put it in quotes"},
        {on_map("maps:\n  m:\n    tiles: \".|\"\n    legend:\n      |: swamp"), "5:8", "put it in quotes"},
        {on_map("maps:\n  m:\n    tiles: \".*\"\n    legend:\n      *: swamp"), "5:7", "put it in quotes"},
        {with_room("terrain:\n  hedge: {glyph: #, cost: 2}"), "3:5", "put it in quotes"},
    });
}

TEST_CASE("a text that YAML cuts or takes for something else gets advice") {
    check_mistakes({
        {with_room("intro: Room #3"), "1:13", "put it in quotes", Severity::warning},
        {titled("hero: {start: a}\nrooms: {a: {exits: {up: {say: Hello, world}}}}"), "2:38",
         "a comma ends a text"},
        {titled("hero: {start: a}\nrooms: {a: {description: Cold, dark, and wet.}}"), "2:32",
         "a comma ends a text"},
        {with_room("intro: &c. and more"), "1:8", "put it in quotes", Severity::warning},
        {with_room("intro: |\n    Dear all,\n  # 3 is vacant."), "3:3", "takes it for a comment",
         Severity::warning},
        {with_room("intro: {turn}"), "1:8", "put it in quotes"},
        {with_room("intro: {The noun} glows."), "1:19", "put it in quotes"},
        {with_room("things: {cup: {text: Turn {turn}}}"), "1:27", "needs quotes"},
        {with_room("things:\n  cup:\n    things: tea, milk"), "3:13", "put it in [ ]"},
        {with_room("intro: Warning: mud"), "1:15", "put it in quotes"},
        {with_room("intro: 'It's late'"), "1:12", "double quotes"},
        {with_room("intro: \"Halt,\" he says."), "1:16", "single quotes"},
        {titled("hero: {start:a}\nrooms: {a: {}}"), "1:8", "a space after its colon"},
    });
}

TEST_CASE("an empty value is reported at its key, and is never the word null") {
    check_mistakes({
        {with_room("intro:\n\n# Later."), "1:1", "no value"},
        {with_room("intro: ~"), "1:1", "no value"},
        {with_room("intro: null"), "1:1", "no value"},
    });
}

TEST_CASE("a number is decimal and whole, and truth is true or false") {
    check_mistakes({
        {with_room("stats: {x: 1.5}"), "1:12", "a whole number"},
        {with_room("stats: {x: 0x10}"), "1:12", "a whole number"},
        {with_room("stats: {x: 9223372036854775808}"), "1:12", "64 bits"},
        {with_room("things: {cup: {fixed: yes}}"), "1:23", "true or false"},
    });
}

TEST_CASE("an alias cannot hold itself, and there is no merge key") {
    check_mistakes({
        {with_room("things: &all {box: {things: *all}}"), "1:29", "a cycle"},
        {with_room("things:\n  cup: &cup {fixed: true}\n  mug: {<<: *cup}"), "3:9", "inherit with `is`"},
    });
}

TEST_CASE("what an editor or a web page slips in is named") {
    check_mistakes({
        {with_room("things:\n\tcup: {}"), "2:1", "a tab"},
        {with_room("intro: \"\\e[2J\""), "1:8", "control character"},
        {with_room("intro: \033[2J"), "1:8", "control character"},
        {with_room("intro:\u00a0Hello"), "1:7", "no-break space"},
        {with_room("things:\n\u00a0\u00a0cup: {}"), "2:1", "no-break space"},
        {with_room("stats: {x: \u201c3\u201d}"), "1:12", "curly quotes"},
        {with_room("```yaml"), "1:1", "Markdown fence"},
    });
}

TEST_CASE("a leading zero is not octal, and no and on are words") {
    Play play("stats: {x: 010, y: 08}\nthings: {sign: {name: no, text: on}}\nhero: {start: a}\nrooms: {a: "
              "{things: sign}}");
    CHECK_EQ(play.value("x"), 10);
    CHECK_EQ(play.value("y"), 8);
    CHECK_EQ(play("read sign"), "on");
}

TEST_CASE("an alias, and a marker before or after the one document, are fine") {
    const LoadResult result = load_world_text("---\n" + with_room("stats: {x: &five 5, y: *five}") + "---\n");
    REQUIRE(result.world);
    CHECK_EQ(Play(result.world).value("y"), 5);
}

TEST_CASE("what a word processor, a merge or yaml-cpp does to a file is named, at its place") {
    check_mistakes({
        {with_room("things:\n\u00a0 cup:\n\u00a0 \u00a0 name: mug"), "2:1", "no-break space"},
        {with_room("things:\n  cup:\n  \u2003name: mug"), "3:3", "special space (U+2003)"},
        {with_room("things:\n  cup:\n    name:\u3000mug"), "3:10", "special space (U+3000)"},
        {with_room("intro: |\n\u00a0\u00a0Hello"), "2:1", "no-break space"},
        {with_room("rules:\n  \u2013 instead: wait\n    do: {say: Hm.}"), "2:3", "dash (U+2013)"},
        {with_room("rules:\n  - each: turn\n    do:\n      \u2014 say: Hm."), "4:7", "plain hyphen"},
        {with_room("things:\n  cup: {}\n  box:\n    things:\n      \u2022 cup"), "5:7", "bullet"},
        {with_room("<<<<<<< HEAD\nintro: A\n=======\nintro: B\n>>>>>>> topic"), "1:1", "merge conflict"},
        {with_room("intro: |\n  A\n=======\n  B"), "3:1", "merge conflict"},
        {with_room("things: {cup: {text: Why?}}"), "1:25", "question mark needs quotes"},
        {with_room("things: {cup: {\n  text: Who? Me}}"), "2:12", "question mark needs quotes"},
        {with_room(R"(intro: "\ud83d\ude00")"), "1:15", "half of one"},
        {with_room("intro: |\n  \u2013 Hello: {nobody}"), "2:13", "nobody"},
    });
    CHECK_EQ(places_of(
                 load_world_text(with_room("intro: |\n  \u2013 Hello.\n  \u00a0=======\nauthor: \"A\\_B\""))),
             "");
}

} // namespace
} // namespace frupal::testing
