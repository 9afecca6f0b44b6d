#include "screen/author.hpp"

#include <doctest/doctest.h>

namespace frupal::screen_test {
namespace {

using Code = Key::Code;

TEST_CASE("the editor's forms write definitions, and keep what was typed when it will not do") {
    Author author(lawn());
    author.keys("nc").enter("barrier").enter("30");
    author.keys("no")
        .enter("Gate: No. 2")
        .keys("b")
        .keys("b")
        .press(Code::enter)
        .enter("lots")
        .press(Code::page_down)
        .enter("");
    author.sees("New obstacle").sees("lots").sees("would be an error");
    author.click("Effort").keys("400").click("[ Done ]").lacks("New obstacle");
    author.keys("nt").enter("Axe").press(Code::page_down).enter("");
    author.sees("'axe' already").press(Code::escape);
    author.keys("no").enter("Door").press(Code::page_down).enter("");
    author.saves("own_door: {is: obstacle, name: Door, effort: 20}");
    author.keys("nf").enter("bun").enter("7").enter("3").press(Code::page_down).enter("");
    author.keys("ng").enter("lava").enter("").enter("r").enter("9").press(Code::page_down).enter("");
    author.press(Code::right).keys(" h").press(Code::down, 3).enter("55").press(Code::page_down).enter("");
    author.saves("barrier: {is: obstacle, effort: 30}");
    author.saves("gate_no_2: {is: barrier, name: \"Gate: No. 2\", effort: 400}");
    author.saves("bun: {is: food, restores: 7, price: 3}");
    author.saves("lava: {glyph: \"^\", color: red, cost: 9, blocks: false}");
    author.saves(".^...");
    author.saves("stats: {energy: 55}");
}

TEST_CASE("any colour can be typed into a form") {
    Author author(lawn());
    author.keys("ng").enter("lava").enter("").keys("#A02x01f").press(Code::backspace).enter("0");
    author.press(Code::page_down).enter("");
    author.saves("color: \"#a02010\"");
}

TEST_CASE("the editor has a form for a new thing of every kind") {
    Author author(lawn());
    author.keys("n").sees("o Obstacle").sees("l Clue").press(Code::escape);
    constexpr std::string_view letters = "hsbudenfotplv";
    static_assert(letters.size() == kind_ids.size());
    for (std::size_t index = 0; index < letters.size(); ++index) {
        const std::string kind(kind_ids[index]);
        author.keys(std::string{'n', letters[index]}).sees("New " + kind).enter("my " + kind);
        author.press(Code::page_down).enter("");
        author.saves("my_" + kind + ": {is: " + kind);
    }
}

TEST_CASE("a kind's own keys are asked for, and can be changed afterwards") {
    Author author(lawn());
    const auto submit = [&] { author.press(Code::page_down).enter(""); };
    author.press(Code::right).keys("nb").enter("safe").enter("t").press(Code::right);
    author.click("Capacity").keys("2");
    submit();
    author.saves("safe: {is: container, locked: true, key: ");
    author.saves(", capacity: 2}");
    author.keys(" e").sees("Transparent").keys("f");
    submit();
    author.saves("1 0: {is: safe, locked: false}");

    author.keys("nn").enter("Ann").enter("Well, hello.").enter("sea, waves");
    submit();
    author.sees("go together").click("Reply").keys("Wet: very.");
    submit();
    author.saves(R"(topics: {hello: "Well, hello.", "sea, waves": "Wet: very."})");

    author.keys("nv").enter("sled").enter("").enter("s");
    submit();
    author.saves("sled: {is: vehicle, crosses: [water, swamp], price: 20}");
}

TEST_CASE("a new door goes in an exit and in the exit back, unless that has a condition") {
    Author author(rooms(
        " {a: {exits: {east: b, up: c}}, b: {exits: {west: a}}, c: {exits: {down: {to: a, if: turn > 1}}}}"));
    author.keys("nd").enter("gate").enter("e").keys("t").press(Code::page_down).enter("");
    author.saves("east: {to: b, door: gate}");
    author.saves("west: {to: a, door: gate}");
    author.saves("gate: {is: door, locked: true}");
    author.keys("e").lacks("Applies to").keys("f").press(Code::page_down).enter("");
    author.saves("gate: {is: door, locked: false}");
    author.keys("nd").enter("hatch").press(Code::page_down).enter("");
    author.saves("up: {to: c, door: hatch}");
    author.saves("down: {to: a, if: turn > 1}");
}

TEST_CASE("a form that fails half way changes nothing") {
    Author author(rooms(" {a: {}}"));
    author.keys("d").enter("").enter("Loft").enter("{if").sees("would be an error").press(Code::escape);
    author.lacks("unsaved").lacks("Loft");
}

TEST_CASE("Ctrl-S saves in the editor, with what has been typed into a form") {
    Author author(lawn());
    author.press(Code::right).keys("3 ").control(U's');
    CHECK_NE(author.folder.read("w.yaml").find(".~..."), std::string::npos);
    author.keys("h").control(U'u').keys("Mine").control(U's');
    CHECK_NE(author.folder.read("w.yaml").find("title: Mine"), std::string::npos);
}

TEST_CASE("the editor's screen never saves a text that it has cut short") {
    const std::string text(5000, 'a');
    const std::string world = lawn() + "\nintro: " + text + "\n";
    Author author(world);
    SUBCASE("a typed command") {
        author.keys(":author " + text).press(Code::enter);
    }
    SUBCASE("a field") {
        author.keys("h").keys(text).control(U's');
    }
    SUBCASE("a field that was long already") {
        author.keys("h").press(Code::down).press(Code::down).press(Code::backspace).control(U's');
    }
    author.sees("too long").press(Code::escape);
    CHECK_EQ(author.saved(), world);
}

TEST_CASE("the editor's forms take a name in any alphabet") {
    Author author(lawn());
    author.keys("no").keys("Дверь").control(U's');
    author.saves("name: Дверь");
}

TEST_CASE("the forms offer seats, obedience and pronouns") {
    Author author(lawn());
    author.keys("nu").enter("stool").click("Enterable").keys("t").control(U's');
    author.saves("stool: {is: supporter, enterable: true}");
    author.keys("nn").enter("maid").click("Obeys").keys("true").click("Pronoun").keys("s").control(U's');
    author.saves("maid: {is: person, obeys: true, pronoun: she}");
}

TEST_CASE("a form keeps the braces of a text, and a room's scenery is not mistaken for a thing") {
    Author author(
        rooms(R"( {a: {scenery: {rails: Rusty.}, things: {name: bell, description: "{bold}Big{end}"}}})"));
    author.keys("e").sees("{bold}Big{end}").click("Description").press(Code::end).keys("!").control(U's');
    author.saves(R"({scenery: {rails: Rusty.}, things: {name: bell, description: "{bold}Big{end}!"}})");
}

} // namespace
} // namespace frupal::screen_test
