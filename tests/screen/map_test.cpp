#include "screen/player.hpp"

#include <doctest/doctest.h>

namespace frupal::screen_test {
namespace {

using Code = Key::Code;

std::string plain(std::string_view start) {
    return field(start, std::vector<std::string>(128, std::string(128, '.')));
}

TEST_CASE("flat terrain is a blank on its colour, and the undiscovered is black and empty") {
    const Player player(field("1 1", {":~#.", "....", "...."}, "{3 1: axe}"));
    CHECK(player.beside_hero({0, 0}).style.color == Color::bright_yellow);
    CHECK(player.beside_hero({0, 0}).style.background == Color::red);
    for (const auto& [offset, color] :
         {std::pair{Point{-1, -1}, Color::magenta}, std::pair{Point{0, -1}, Color::blue},
          std::pair{Point{1, -1}, Color::white}, std::pair{Point{1, 0}, Color::green},
          std::pair{Point{2, 0}, Color::black}}) {
        CHECK(player.beside_hero(offset).glyph == U' ');
        CHECK(player.beside_hero(offset).style.background == color);
    }
}

TEST_CASE("things are characters on their terrain") {
    const Player player(field("1 1", {"...", "...", "..:"},
                              "{0 0: baked_ham, 1 0: axe, 2 0: oak, 0 1: chest, 2 1: clue, 0 2: ship, "
                              "1 2: royal_diamonds, 2 2: binoculars}"));
    player.where("FT!");
    player.where("$@?");
    player.where("S$B");
    CHECK(player.beside_hero({-1, 0}).style == Style{Color::black, Color::green});
    CHECK(player.beside_hero({1, 1}).style == Style{Color::bright_white, Color::magenta, true});
    CHECK(player.beside_hero({0, 1}).style.color == Color::white);
    CHECK(player.beside_hero({0, 1}).style.background == Color::cyan);
}

TEST_CASE("without colour terrain shows as its glyph") {
    Player(field("1 1", {":~#", "...", "..."}), smallest_screen, Palette::monochrome).sees(":~#").sees(".@.");
}

TEST_CASE("a small map is centred") {
    CHECK(Player(field("1 1", {"...", "...", "..."})).where("@") == Point{27, 8});
}

TEST_CASE("the viewport follows the hero in a few jumps") {
    Player player(plain("20 64"));
    int jumps = 0;
    for (int step = 0; step < 70; ++step) {
        const Point before = player.where("@");
        const Point after = player.keys("d").where("@");
        jumps += after != before + Point{1, 0} ? 1 : 0;
        CHECK(after.x < 55 - 5);
    }
    CHECK(jumps >= 1);
    CHECK(jumps <= 4);
}

TEST_CASE("the cursor describes only what is discovered, and the viewport follows it") {
    Player player(field("0 0", {std::string(128, '.')}, "{1 0: axe, 2 0: hammer}"));
    player.press(Code::right).sees("Cursor 1E").sees("Axe").sees("30 whiffles");
    CHECK(player.beside_hero({1, 0}).style.reverse);
    player.press(Code::right).sees("Undiscovered").lacks("Hammer");
    player.press(Code::right, 200).sees("127,0").sees("+│").lacks("@");
    CHECK(player.place() == "field 0 0");
    player.press(Code::escape).sees("@").sees("Here");
}

TEST_CASE("the cursor comes back when the hero moves") {
    Player(plain("9 9")).press(Code::up, 3).sees("Cursor 3N").keys("s").sees("Here").sees("9,10");
}

TEST_CASE("the cursor comes back after a step that fails too") {
    Player(plain("0 0")).press(Code::down, 3).sees("Cursor 3S").keys("w").lacks("Cursor");
}

TEST_CASE("a larger terminal shows more of the map") {
    Player player(plain("2 64"), {160, 50});
    const Point start = player.where("@");
    CHECK(player.keys(std::string(90, 'd')).where("@") == start + Point{90, 0});
}

TEST_CASE("below 80x24 there is a notice, and the game carries on when enlarged") {
    Player player(plain("9 9"));
    player.screen().resize({79, 24});
    player.keys("d").sees("too small").lacks("@");
    player.screen().resize({90, 30});
    CHECK(player.keys("s").sees("@").place() == "field 9 10");
}

TEST_CASE("a click finds its cell, wherever the map lies in the viewport") {
    Player large(plain("70 64"));
    large.click(large.where("@") + Point{-3, 2}).sees("Cursor 3W 2S");
    Player small(field("1 1", {"...", "...", "..."}));
    small.click(small.where("@") + Point{2, 0}).lacks("Cursor");
    small.click(small.where("@") + Point{1, -1}).sees("Cursor 1E 1N");
}

TEST_CASE("the menu's keys hold still when a thing underfoot takes rows from them") {
    Player player(field("0 0", {"..."}, "{1 0: axe}"));
    const Point help = player.sees("j journal").where("? help");
    CHECK(player.keys("d").lacks("j journal").where("? help") == help);
}

TEST_CASE("the ending leaves the stats to the menu, and warns of nothing") {
    Player player(field("0 0", {"..."}, "{2 0: royal_diamonds}", "stats: {energy: 3}"));
    const std::string text = player.keys("dd").sees("Turns").sees("Energy: 1").lacks("Low energy!").text();
    CHECK(text.find("Energy") == text.rfind("Energy"));
}

TEST_CASE("the map does not show what has changed out of sight") {
    Player player(
        field("0 0", {"......"}, "{0 0: axe}", "rules: [{instead: sing, do: {move: axe to field 1 0}}]"));
    player.keys("dddd").sees("T   @").enter(":sing").sees("T   @").keys("aa").sees("T@");
}

} // namespace
} // namespace frupal::screen_test
