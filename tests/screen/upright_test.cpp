// A narrow, tall screen, played by clicks alone.
#include "screen/player.hpp"

#include <doctest/doctest.h>

namespace frupal::screen_test {
namespace {

TEST_CASE("a screen is too small only if it is neither wide enough nor tall enough") {
    Player player(rooms(" {a: {}}"));
    for (const auto& [size, fits] : {std::pair(Size{40, 30}, true),
                                     {{79, 30}, true},
                                     {{80, 24}, true},
                                     {{39, 60}, false},
                                     {{79, 29}, false},
                                     {{120, 23}, false}}) {
        player.screen().resize(size);
        CHECK(player.find("too small").has_value() != fits);
    }
}

TEST_CASE("an upright screen has the viewport, the menu and the log in turn, and steps that hold still") {
    Player player(field("0 0", {"....", "...."}, "{1 0: axe, 2 0: oak}"), smallest_upright_screen);
    const Point east = player.where("[d east");
    player.click(east).click("buy axe").sees("Carrying axe");
    CHECK(player.where("@").y < east.y);
    CHECK(player.where("[d east") == east);
    CHECK(player.where("> buy axe").y > player.where("[help]").y);
    CHECK(player.click(east).click("1 axe").place() == "field 2 0");
    CHECK(player.click("[undo]").place() == "field 1 0");
    player.click("[map]").sees("Overview").click("Esc back").click("Enter to type");
    player.keys("wait").click("Enter do it").sees("A moment goes by.");
    CHECK(player.click("[quit]").click("y quit").screen().finished());
}

TEST_CASE("on an upright screen, clicks play rooms, page the log and the help, and close a page") {
    Player player(bundled("tower"), smallest_upright_screen);
    player.sees("The front door has shut").click("[left]").click("[grab sword]").sees("1 of 3");
    player.click("[left]").click("[left]").click("[left fatal]").click("n no").click("[fight monster]");
    player.sees("You defeated the monster!").lacks("Eleven portraits");
    for (int page = 0; page < 9 && !player.find("Eleven portraits"); ++page) {
        player.click("▲ PgUp");
    }
    player.sees("Eleven portraits").click("more lines").click("[help]").sees("grab THING");
    player.click("more: PgDn")
        .lacks("grab THING")
        .click("▲ PgUp")
        .sees("grab THING")
        .click("Esc back")
        .sees("[left]");
}

TEST_CASE("an upright screen has buttons for what can follow the ending") {
    Player player(rooms(" {a: {}}", "rules: {instead: wait, do: {lose: Too late.}}"),
                  smallest_upright_screen);
    player.enter("wait").sees("[restart]").click("[undo]").lacks("[restart]");
    CHECK(player.screen().game()->view().status() == Status::playing);
}

TEST_CASE("the title screen and its pages fit an upright screen") {
    Player player;
    player.screen().resize(smallest_upright_screen);
    player.click("Random tower").sees("hard").sees("gets the same tower.").click("Esc back");
    player.click("Edit a world").enter("new.yaml").sees("The editor needs").click("Esc back");
    player.click("The Monster Tower").click("[left]").click("[quit]").click("t title screen");
    player.sees("Continue").sees("Quit").click("Your saved games").sees("unfinished turn 1").sees("Esc back");
    CHECK(player.click("Enter go on").place() == "armoury");
}

} // namespace
} // namespace frupal::screen_test
