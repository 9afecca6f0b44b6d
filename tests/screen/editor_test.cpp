#include "engine/state/random_generator.hpp"
#include "screen/author.hpp"

#include <doctest/doctest.h>

namespace frupal::screen_test {
namespace {

using Code = Key::Code;

std::string tiles(const Words& rows) {
    return "      " + join(rows, "\n      ") + "\n";
}

TEST_CASE("the editor's menu has every key at 80x24, and room for what is under the cursor") {
    Author author(lawn("{1 0: axe}"));
    for (const char* hint : {"t terrain", "b brush", "v paste", "a add", "@ start", "n new", "p play",
                             "w solve", "k problems", "U redo", "s save", "? help", "q quit"}) {
        author.sees(hint);
    }
    author.press(Code::right).sees("─ 1 0").sees("Meadow costs 1").sees("price 30, 2x on tree");
    author.keys("?").sees("A first level").press(Code::end).sees("quit [anyway]").press(Code::escape);
    CHECK_EQ(author.saved(), lawn("{1 0: axe}"));
}

TEST_CASE("each of the editor's tools paints by keys, as one step of undo") {
    Author author(lawn());
    author.keys("t").enter("wat").press(Code::right);
    Words expected;
    const auto cross = [&] { author.press(Code::right, 3).press(Code::down, 2).keys(" "); };
    SUBCASE("brush") {
        author.keys(" ");
        expected = {".~...", ".....", "....."};
    }
    SUBCASE("drawing") {
        author.keys("d");
        cross();
        expected = {".~~~~", "....~", "....~"};
    }
    SUBCASE("line") {
        author.keys("l ").press(Code::down).press(Code::right, 3).press(Code::up).keys(" ");
        expected = {".~~~~", ".....", "....."};
    }
    SUBCASE("rectangle") {
        author.keys("r ");
        cross();
        expected = {".~~~~", ".~~~~", ".~~~~"};
    }
    SUBCASE("outline") {
        author.keys("o ");
        cross();
        expected = {".~~~~", ".~..~", ".~~~~"};
    }
    SUBCASE("fill") {
        author.keys("2f ");
        expected = {":::::", ":::::", ":::::"};
    }
    author.saves(tiles(expected));
    author.keys("u");
    CHECK_EQ(author.saved(), lawn());
    author.keys("U");
    author.saves(tiles(expected));
}

TEST_CASE("the editor's mouse drags a stroke, sets corners by clicks, and picks") {
    Author author(lawn());
    const Point origin = author.where("@");
    author.keys("3");
    author.drag({origin + Point{1, 0}, origin + Point{4, 0}, {79, 23}});
    author.saves(tiles({".~~~~", "....~", "....~"}));
    author.keys("u");
    CHECK_EQ(author.saved(), lawn());

    author.click("r rectangle");
    author.drag({origin + Point{1, 1}});
    author.drag({origin + Point{2, 2}});
    author.saves(tiles({".....", ".~~..", ".~~.."}));
    author.click(origin + Point{4, 0}, Code::right_click).sees("Picked meadow");
    author.drag({origin + Point{2, 0}, origin + Point{3, 1}});
    author.saves(tiles({".....", ".~...", ".~~.."}));
    author.keys("c");
    author.drag({origin + Point{1, 1}, origin + Point{2, 2}});
    author.drag({origin, origin + Point{3, 0}});
    author.saves(tiles({"...~.", ".~.~~", ".~~.."}));
}

TEST_CASE("a stroke and a paste show before they are made, and Esc drops them") {
    Author author(field("0 0", {".~......", "........"}, "{2 0: axe}"));
    const Point origin = author.where("@");
    author.press(Code::right).keys("c ").press(Code::right).keys(" ").press(Code::right, 3);
    CHECK(author.grid().at(origin + Point{5, 0}).style.background == lit_shade(Color::blue).color());
    author.lacks("unsaved").keys(" ");
    author.saves("6 0: axe");
    author.press(Code::escape).press(Code::down).keys("3l ").press(Code::left, 5);
    CHECK(author.grid().at(origin + Point{3, 1}).style.background == lit_shade(Color::blue).color());
    author.press(Code::escape).lacks("unsaved");
    CHECK(author.grid().at(origin + Point{3, 1}).style.background == lit_shade(Color::green).color());
}

TEST_CASE("things are placed, changed, moved and removed on the editor's screen") {
    Author author(lawn());
    author.press(Code::right).keys("a").enter("chest").keys("  ").sees("there already");
    author.keys("e250").press(Code::page_down).enter("");
    author.saves("1 0: {is: chest, worth: 250}");
    author.keys("m").press(Code::down).keys(" ");
    author.saves("1 1: {is: chest, worth: 250}");
    author.keys("a")
        .enter("clue")
        .keys(" e")
        .enter("clue")
        .press(Code::right)
        .press(Code::page_down)
        .enter("");
    author.saves("{is: clue, truthful: false}");
    author.keys("x").enter("chest").keys("x@");
    author.saves("start: field 1 1");
    CHECK_EQ(author.saved().find("is:"), std::string::npos);
}

TEST_CASE("rooms are dug, described and joined to a map on the editor's screen") {
    Author author(lawn());
    author.keys("nr").enter("Great Hall").enter("Banners, mostly.");
    author.keys("d").enter("e").enter("Pantry").enter("");
    CHECK_EQ(author.where("Pantry  │").y, author.where("Great Hall").y);
    author.keys("a").enter("ham").keys("m").press(Code::left).keys(" ");
    author.keys("r").enter("").enter("Bare shelves.").enter("").enter("y");
    author.press(Code::tab).press(Code::right).keys(">g").enter("great").keys(" ");
    author.saves("1 0: great_hall");
    author.saves("exits: {east: pantry}\n    things: [baked_ham]");
    author.saves("description: Bare shelves.\n    dark: true");
    author.keys("pd").sees("Banners, mostly.");
}

TEST_CASE("maps are added, resized and scrolled on the editor's screen") {
    Author author(lawn());
    author.keys("nm").enter("Far Side").enter("wide").enter("").sees("whole number");
    author.press(Code::up).keys("90").enter("").enter("40").sees("far_side 90x40").sees("─ 45 20");
    author.press(Code::end, 5).press(Code::page_down, 2).sees("─ 89 39").sees("┘").lacks("┌");
    author.keys("z").enter("8").enter("2").sees("far_side 8x2").sees("─ 7 1").sees("┌────────┐");
    author.press(Code::tab).sees("field 5x3");
}

TEST_CASE("a playtest starts where it is asked to, comes back, and saves nothing") {
    Author author(lawn());
    author.press(Code::right, 2).keys("P");
    CHECK_EQ(author.place(), "field 2 0");
    author.keys("d:").enter("save mine").keys("q").sees("Back from the playtest").lacks("unsaved").keys("pd");
    CHECK_EQ(author.place(), "field 1 0");
    author.screen().finish();
    CHECK(stored_saves().empty());
}

TEST_CASE("the solver's route and what it cannot reach are drawn, until the next change") {
    Author author(field("0 0", {"......."}, "{6 0: royal_diamonds}"));
    author.keys("w").sees("Looking for a way");
    author.screen().work([] { return true; });
    author.sees("in 6 moves").sees("→→→→$").sees("94 energy");
    author.press(Code::right, 2).keys("3 ").lacks("→").keys("w");
    author.screen().work([] { return true; });
    author.sees("░░$").press(Code::end).sees("Cannot be reached");
}

TEST_CASE("a long search shows its progress in the editor, and can be stopped") {
    Author author(field("0 0", {".."}, "{}") + R"(
vars: {hare: 1, tortoise: 0}
rules: {each: turn, do: [{set: hare += 2}, {set: tortoise += 1}, {if: hare == tortoise, then: {win: Caught.}}]}
)");
    author.keys("w").screen().work([&] {
        author.sees("states tried in");
        return false;
    });
    author.sees("interrupted");
}

TEST_CASE("the ending of a playtest does not offer the title screen") {
    Author author(field("0 0", {".."}, "{1 0: royal_diamonds}"));
    author.keys("pd").sees("play again").lacks("title screen").keys("q").sees("Back from the playtest");
}

TEST_CASE("the editor jumps to a problem") {
    Author author(field("0 0", {".....", "....#"}, "{4 1: axe}"));
    author.keys("k").enter("blocks").sees("─ 4 1").sees("Warning");
}

TEST_CASE("the editor asks before it drops work, and keeps a copy when it cannot ask") {
    Author author(lawn());
    author.press(Code::right).keys("3 q").sees("There is unsaved work").keys("k").sees("unsaved");
    SUBCASE("dropping") {
        author.keys(":").enter("quit").keys("d").sees("Random island");
        CHECK_EQ(author.folder.read("w.yaml"), lawn());
    }
    SUBCASE("saving") {
        author.keys("qs").sees("Random island");
        CHECK_NE(author.folder.read("w.yaml").find(".~..."), std::string::npos);
    }
    SUBCASE("in the middle of a playtest") {
        author.keys("p").screen().finish();
        CHECK_NE(author.screen().recovery_note().find("w.yaml.recovery"), std::string::npos);
        Player next;
        next.keys("e").enter(author.folder.path("w.yaml")).sees("Take it up").keys("rs");
        CHECK_NE(author.folder.read("w.yaml").find(".~..."), std::string::npos);
    }
}

TEST_CASE("the editor offers choices when the file has changed on disk") {
    Author author(lawn());
    const std::string theirs = lawn("{2 2: axe}");
    author.folder.write("w.yaml", theirs);
    author.press(Code::right).keys("3 s").sees("Overwrite it");
    CHECK_EQ(author.folder.read("w.yaml"), theirs);
    SUBCASE("overwrite") {
        author.keys("o");
        CHECK_NE(author.folder.read("w.yaml").find(".~..."), std::string::npos);
    }
    SUBCASE("read again") {
        author.keys("r");
        CHECK_EQ(author.saved(), theirs);
    }
    SUBCASE("keep both") {
        author.keys("a").enter("2");
        CHECK_EQ(author.folder.read("w.yaml"), theirs);
        CHECK_NE(author.folder.read("w.yaml2").find(".~..."), std::string::npos);
    }
}

TEST_CASE("a file that cannot be parsed is reported at the title, and pasted text is no hotkey") {
    Author("maps: [").sees("Path:").sees("w.yaml");
    Author(lawn()).paste("3 q").lacks("unsaved").sees("b brush");
}

Key any_key(RandomGenerator& random) {
    // Nothing that saves, or searches for long.
    constexpr std::u32string_view letters = U"tiblfrocvzdamxe@>nghpPkuU?q123      ";
    constexpr std::array codes{Code::enter,   Code::enter,       Code::enter,   Code::escape, Code::escape,
                               Code::tab,     Code::left,        Code::right,   Code::up,     Code::down,
                               Code::end,     Code::click,       Code::click,   Code::drag,   Code::page_down,
                               Code::release, Code::right_click, Code::wheel_up};
    const auto below = [&](std::size_t count) {
        return static_cast<std::size_t>(random.between(0, static_cast<Value>(count) - 1));
    };
    if (below(2) == 0) {
        return Key::of(letters[below(letters.size())]);
    }
    return {codes[below(codes.size())], 0, {static_cast<int>(below(56)), static_cast<int>(below(24))}};
}

TEST_CASE("random keys never crash the editor, on sound or broken worlds, and never touch the file") {
    const Words worlds{
        lawn("{1 0: axe, 4 2: royal_diamonds}"),
        rooms(" {a: {exits: {up: b, east: {to: b, door: gate}}, things: [cup]}, b: {dark: true}}",
              "things: {cup: {}, gate: {is: door}}"),
        field("9 9", {"..?", "."}, "{1 0: nonsense, 7 7: axe}"),
        "format: 1\nuse: frupal\nmaps: {bare: {}, empty: {tiles: \"\"}}\n",
        "rooms: {a: {name: \"{here.x} {here}\", exits: {north: b, west: {to: a, if: cup.open}}, things: "
        "[cup]}}\n"
        "things: {cup: {is: jug, name: \"{it}\"}}\n",
        "format: 99\n",
        "format: 1\nmaps: {m: {tiles: \"..\"}}\n"};
    // 0, unless --rand-seed asks for other keys.
    RandomGenerator random = RandomGenerator::seeded(doctest::getContextOptions()->rand_seed);
    for (const std::string& world : worlds) {
        Author author(world);
        for (int presses = 0; presses < 150; ++presses) {
            const std::string shown = author.text();
            const auto shows = [&](const char* text) { return shown.find(text) != std::string::npos; };
            // One would save, and the other is slow.
            if (shows("Save and quit") || shows("New random island")) {
                author.press(Code::escape);
            } else if (shows("Random island")) {
                author.open();
            }
            author.screen().press(any_key(random));
        }
        CHECK_EQ(author.folder.read("w.yaml"), world);
    }
}

} // namespace
} // namespace frupal::screen_test
