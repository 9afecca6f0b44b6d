#include "screen/player.hpp"

#include <doctest/doctest.h>

namespace frupal::screen_test {
namespace {

using Code = Key::Code;

std::string world_text(Player& player) {
    REQUIRE(player.screen().game() != nullptr);
    return player.screen().game()->world().own_sources().front().text;
}

/// From the title screen and back to it, one turn in.
void leave_a_tower(Player& player, const std::string& choices) {
    player.keys("t").enter(choices).enter("wait").press(Code::tab).keys("qt");
}

TEST_CASE("the title screen makes the world that the generator makes, and keeps its seed in view") {
    Player player;
    SUBCASE("a tower, with a typed seed") {
        player.click("Random tower").sees("► normal").sees("42").press(Code::right, 2).sees("► hard");
        player.keys("1239").press(Code::backspace).press(Code::enter).sees("seed 123, hard");
        CHECK(world_text(player) == generate_tower({123, Difficulty::hard}).text);
        player.enter("seed").sees("This tower was made from seed 123, on hard");
    }
    SUBCASE("an island, with the seed that is offered") {
        player.press(Code::right).press(Code::enter).click("easy").press(Code::enter).sees("seed 42, easy");
        CHECK(world_text(player) == generate_island({42, Difficulty::easy}).text);
    }
}

TEST_CASE("a seed can be rolled again, and a bad one is refused") {
    Player player;
    player.keys("tr").lacks(" 42 ").keys("x").sees("only digits");
    player.keys("7").press(Code::backspace).press(Code::enter).sees("Type a seed");
    player.paste("18446744073709551615").keys("0").sees("18446744073709551615 ").sees("any larger");
    player.press(Code::escape).sees("Random island");
}

TEST_CASE("random worlds with one title keep their own autosaves") {
    const std::string title = generate_tower({1, Difficulty::easy}).world->title;
    Player player;
    leave_a_tower(player, "e1");
    player.sees("Continue " + title + ", turn 1");
    Player twin("# Made by: frupal generate tower --seed 2 --size 8 --difficulty easy\nformat: 1\ntitle: " +
                title + "\nhero: {start: a}\nrooms: {a: {}}\n");
    twin.enter("wait").enter("wait").screen().finish();
    player.keys("t").sees("easy, seed 2, turn 2").click("easy, seed 1, turn 1").sees("seed 1, easy");
    CHECK(world_text(player) == generate_tower({1, Difficulty::easy}).text);
}

TEST_CASE("a seed that has been played is not offered again") {
    Player player;
    leave_a_tower(player, "");
    player.keys("t").sees("normal, seed 42, turn 1").press(Code::enter).lacks("seed 42,");
}

TEST_CASE("the ending of a random world gives its seed") {
    Player player("# Made by: frupal generate island --seed 77 --size 32 --difficulty hard\n" +
                  field("0 0", {".."}, "{1 0: royal_diamonds}"));
    player.keys("d").sees("Seed              77, hard");
}

} // namespace
} // namespace frupal::screen_test
