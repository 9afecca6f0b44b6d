#include "screen/player.hpp"

#include <algorithm>
#include <doctest/doctest.h>

namespace frupal::screen_test {
namespace {

using Code = Key::Code;

TEST_CASE("the overview fits a map that the viewport cannot, in every palette") {
    for (const Palette palette : {Palette::color, Palette::flat, Palette::color_blind, Palette::monochrome}) {
        Player player(field("0 0", std::vector<std::string>(100, std::string(120, '.')),
                            "{1 1: axe, 119 0: hammer}", "stats: {energy: 900}"),
                      smallest_screen, palette);
        player.keys(std::string(110, 'd') + std::string(90, 's')).keys("m").sees("112 by 92");
        std::string picture;
        for (int y = 1; y < 23; ++y) {
            for (int x = 0; x < 53; ++x) {
                picture += ascii_for(player.grid().at({x, y}).glyph);
            }
        }
        CHECK(std::ranges::count(picture, 'T') == 1); // The hammer has not been seen.
        CHECK(std::ranges::count(picture, '@') == 1);
        CHECK(picture.find('T') < picture.find('@'));
        CHECK((picture.find("......") != std::string::npos) == !paints_terrain(palette));
        player.press(Code::escape).sees("Energy: 700").lacks("....T");
    }
}

TEST_CASE("a place can be chosen on the overview") {
    Player player(field("0 0", {"......"}));
    player.keys("ddddm");
    SUBCASE("keys") {
        player.press(Code::left, 3).sees("Cursor 3W").press(Code::enter);
    }
    SUBCASE("mouse") {
        const Point goal = player.where("@ │") - Point{3, 0};
        player.click(goal).sees("Overview").click(goal);
    }
    CHECK(player.lacks("Overview").place() == "field 1 0");
}

TEST_CASE("the overview of rooms turns from floor to floor") {
    Player player(rooms(R"(
  a: {name: Hall, exits: {up: b, down: c}}
  b: {name: Attic, exits: {down: a}}
  c: {name: Cellar, exits: {up: a}})"));
    player.enter("down").enter("up").enter("up").enter("down").enter("map").sees("level 2 of 3").sees("Hall");
    player.keys("<").sees("level 1 of 3").keys(">>").sees("level 3 of 3").press(Code::enter);
    CHECK(player.place() == "c");
}

TEST_CASE("the journal marks a clue once the map contradicts it") {
    Player player(
        field("0 0", {"......", "....~."}, "{1 0: {is: clue, truthful: false}, 5 1: royal_diamonds}"));
    player.keys("j").sees("Journal: 0 clues").press(Code::escape);
    player.keys("ddddj").sees("Journal: 1 clue, 1 known to be false").sees("FALSE: your map");
    player.press(Code::escape).sees("FALSE: ").lacks("Journal");
}

std::string signposts(int count) {
    std::string things;
    for (int index = 1; index <= count; ++index) {
        things +=
            std::to_string(index) + " 0: {is: clue, text: Sign " + std::to_string(index) + " says so.}, ";
    }
    return field("0 0", {std::string(20, '.'), std::string(20, '.')}, "{" + things + "}");
}

TEST_CASE("the journal scrolls") {
    Player player(signposts(12));
    player.keys(std::string(12, 'd') + "j").sees("Sign 12 says").lacks("Sign 1 says").lacks("FALSE");
    player.press(Code::page_down).sees("Sign 1 says").lacks("Sign 12 says");
}

TEST_CASE("the last clue stays in view, with the steps taken since") {
    Player player(signposts(2));
    player.keys("dddds").enter(":seed").enter(":seed").enter(":seed");
    player.sees("» Sign 2 says so.").sees("You are 2E 1S of the clue");
    player.keys("aaaws").sees("» Sign 2 says so.").sees("You are 1W 1S of the clue");
    player.enter(":undo 99").lacks("» Sign").lacks("of the clue");
}

} // namespace
} // namespace frupal::screen_test
