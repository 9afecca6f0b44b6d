#include "screen/player.hpp"
#include "world/limits.hpp"

#include <doctest/doctest.h>

namespace frupal::screen_test {
namespace {

using Code = Key::Code;

Player on_a_map() {
    return Player(field("0 0", {"......", "......"}));
}

std::string numbered_lines(int count) {
    std::string lines;
    for (int number = 1; number <= count; ++number) {
        lines += "line " + std::to_string(number) + ".\\n";
    }
    return lines;
}

TEST_CASE("a colon or Enter types one command, and Tab switches for good") {
    Player player = on_a_map();
    CHECK(player.enter(":go east").keys("d").place() == "field 2 0");
    CHECK(player.press(Code::enter).enter("s").keys("d").place() == "field 3 1");
    CHECK(player.press(Code::tab).enter("w").enter("w").sees("Tab hotkeys").place() == "field 1 1");
    CHECK(player.keys("qz").press(Code::tab).keys("y").command_line() == "> qzy");
    CHECK(player.press(Code::escape).press(Code::tab).keys("w").place() == "field 1 0");
}

TEST_CASE("the line can be edited") {
    Player player = on_a_map();
    player.keys(":one two three");
    CHECK(player.control(U'w').command_line() == "> one two");
    CHECK(player.press(Code::home).press(Code::erase).keys("O").command_line() == "> One two");
    CHECK(player.press(Code::right, 2).control(U'k').command_line() == "> One");
    CHECK(player.press(Code::left).control(U'u').control(U'e').keys("日本").command_line() == "> e日本");
    CHECK(player.grid().caret() == Point{8, 23});
    CHECK(player.press(Code::backspace).control(U'a').keys("x").command_line() == "> xe日");
}

TEST_CASE("Up and Down go through the history, and back to what was being typed") {
    Player player = on_a_map();
    player.press(Code::tab).enter("east").enter("south").enter("south").keys("lo");
    CHECK(player.press(Code::up).command_line() == "> south");
    CHECK(player.press(Code::up, 5).command_line() == "> east");
    CHECK(player.press(Code::down, 5).command_line() == "> lo");
}

TEST_CASE("Tab finishes a word as far as is certain, and then tries each candidate") {
    Player player(rooms("\n  a: {things: [lantern, landscape]}\n  b: {things: [lance]}",
                        "things: {lantern: {}, landscape: {}, lance: {}}"));
    CHECK(player.keys("exami").press(Code::tab).keys("La").command_line() == "> examine La");
    CHECK(player.press(Code::tab).sees("landscape  lantern").lacks("lance").command_line() ==
          "> examine lan");
    CHECK(player.press(Code::tab).command_line() == "> examine landscape");
    CHECK(player.press(Code::tab).command_line() == "> examine lantern");
    CHECK(player.press(Code::tab).command_line() == "> examine landscape");
    player.press(Code::enter).lacks("landscape  lantern");
    CHECK(player.keys("take lanc").press(Code::tab).sees("No word fits").command_line() == "> take lanc");
}

TEST_CASE("Tab finishes the word before the caret, and a long list follows the choice") {
    Player player = on_a_map();
    CHECK(player.keys(":exami me").press(Code::left, 3).press(Code::tab).command_line() == "> examine  me");
    player.press(Code::escape).keys(":s").press(Code::tab).sees(" more");
    for (int turn = 0; turn < 40; ++turn) {
        const std::string word = player.press(Code::tab).command_line().substr(2);
        CHECK(player.grid().row_text(22).find(" " + word + " ") != std::string::npos);
    }
}

TEST_CASE("a long line scrolls sideways and stops at the limit") {
    Player player = on_a_map();
    player.keys(":start" + std::string(limits::line_characters - 8, '-') + "endmore");
    CHECK(player.command_line().ends_with("-end"));
    CHECK(player.press(Code::home).command_line().starts_with("> start-"));
}

TEST_CASE("pasted text goes into the command line and does nothing more") {
    Player player = on_a_map();
    CHECK(player.paste("dd\nqy").command_line() == "> dd qy");
    CHECK(player.place() == "field 0 0");
}

TEST_CASE("in typing mode the arrows still inspect from an empty line") {
    Player player = on_a_map();
    player.press(Code::tab).sees("Left Right look").press(Code::right).press(Code::down).sees("Cursor 1E 1S");
}

TEST_CASE("a question that needs words opens the command line") {
    Player player(field(
        "0 0", {".."}, "{0 0: [cup, jug]}",
        "things: {cup: {}, jug: {}}\nverbs: {croon: {forms: [croon TOPIC], hotkey: m, reply: Lovely.}}"));
    CHECK(player.keys("m").enter("a tune").sees("Lovely.").keys("d").place() == "field 1 0");
}

TEST_CASE("a key that does nothing says so") {
    on_a_map().keys("v").sees("v does nothing here").keys("d").lacks("does nothing");
}

TEST_CASE("steps leave no echo, and older replies are dimmer") {
    Player player = on_a_map();
    player.enter(":frobnicate");
    const auto color = [&] { return player.grid().at(player.where("I don't know")).style.color; };
    CHECK(color() != Color::gray);
    player.keys("ddd").lacks("go east");
    CHECK(color() == Color::gray);
}

TEST_CASE("the log grows for a long reply, and shrinks again") {
    Player player(
        field("0 0", {".."}, "{}", "verbs: {chant: {forms: [chant], reply: \"" + numbered_lines(8) + "\"}}"));
    player.enter(":chant").sees("line 1.").sees("line 8.").sees("@").sees("q quit");
    player.keys("d").lacks("line 1.").press(Code::page_up, 2).sees("line 1.");
}

TEST_CASE("a reply longer than the log shows from its start and says that there is more") {
    Player player(
        rooms("\n  a: {}", "verbs: {chant: {forms: [chant], reply: \"" + numbered_lines(30) + "\"}}"));
    player.enter("chant").sees("line 1.").lacks("line 30.").sees("more lines: PgDn");
    player.press(Code::page_down).sees("line 16.").press(Code::enter).sees("line 30.").lacks("more lines");
    player.press(Code::page_up, 99).sees("> chant").press(Code::page_down).sees("line 16.");
}

TEST_CASE("the command line uses the world's prompt") {
    CHECK(Player(rooms("\n  a: {}", "messages: {prompt: \"What next? \"}")).keys("x").command_line() ==
          "What next? x");
}

} // namespace
} // namespace frupal::screen_test
