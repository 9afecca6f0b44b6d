#include "screen/player.hpp"

#include <doctest/doctest.h>

namespace frupal::screen_test {
namespace {

using Code = Key::Code;

TEST_CASE("hotkeys run, explore, undo and redo") {
    Player player(field("0 0", {"............"}, "{6 0: binoculars}"));
    player.sees("x explore").sees("m map").sees("u undo");
    CHECK(player.keys("D").sees("run east").place() == "field 6 0");
    CHECK(player.keys("u").place() == "field 0 0");
    CHECK(player.keys("U").place() == "field 6 0");
    CHECK(player.keys("ux").place() == "field 5 0");
}

TEST_CASE("a key follows the pinned clue, and is offered once there is one") {
    Player player(field("0 0", {"............"}, "{1 0: {is: clue, text: Go 8 east.}}"));
    CHECK(player.lacks("f follow the clue").keys("d").sees("f follow the clue").keys("f").place() ==
          "field 9 0");
}

TEST_CASE("the cursor is somewhere to go, by key or by a typed command") {
    Player player(field("0 0", {"......"}));
    player.keys("dddd");
    SUBCASE("key") {
        player.press(Code::left, 3).sees("g go there").keys("g");
    }
    SUBCASE("typed once") {
        player.press(Code::left, 3).enter(":go to cursor");
    }
    SUBCASE("in typing mode") {
        player.press(Code::tab).press(Code::left, 3).enter("go to cursor");
    }
    CHECK(player.place() == "field 1 0");
}

TEST_CASE("once very much has been seen, only a near route is shown") {
    for (const std::size_t rows : {100, 200}) {
        const std::vector<std::string> tiles(rows, std::string(150, '.'));
        std::string world = field("0 0", tiles, "{}", "stats: {energy: 1000}");
        world.insert(world.find("start:"), "sight: 200, ");
        Player player(world);
        player.press(Code::right, 100).sees("100 steps").press(Code::right);
        CHECK(player.find("101 steps").has_value() == (rows == 100));
        CHECK(player.keys("g").place() != "field 0 0");
    }
}

TEST_CASE("a costly journey to the cursor still gets there after its question") {
    Player player(field("0 0", {std::string(50, '.')}));
    player.keys(std::string(35, 'd')).press(Code::left, 35).keys("g").sees("y yes");
    CHECK(player.keys("y").place() == "field 0 0");
}

TEST_CASE("a world's hotkey wins over an extra key, which moves aside") {
    Player player(field("0 0", {".."}, "{}", "verbs: {dig: {forms: [dig], hotkey: g, reply: Only worms.}}"));
    CHECK(player.keys("g").sees("Only worms.").press(Code::right).sees("G go there").keys("G").place() ==
          "field 1 0");
}

TEST_CASE("a click looks, and a second click or a right click goes") {
    Player player(field("0 0", {"......"}));
    const Point goal = player.keys("dddd").where("@") - Point{3, 0};
    SUBCASE("twice") {
        CHECK(player.click(goal).sees("Cursor 3W").place() == "field 4 0");
        player.click(goal);
    }
    SUBCASE("right") {
        player.click(goal, Code::right_click);
    }
    CHECK(player.place() == "field 1 0");
}

TEST_CASE("a room can be clicked, and so can an action while typing") {
    Player player(rooms("\n  a: {name: Hall, exits: {east: b}}\n  b: {name: Study, exits: {west: a}}"));
    const Point action = player.where("You can type") + Point{3, 1};
    CHECK(player.click(action).place() == "b");
    const Point hall = player.where("Hall   │");
    CHECK(player.click(hall).sees("Cursor").place() == "b");
    CHECK(player.click(hall + Point{0, 1}).place() == "a");
}

TEST_CASE("a click picks an action, an answer, a key or a title entry") {
    Player player(field("0 0", {"..."}, "{1 0: axe, 2 0: oak}"));
    player.click("d east").click("b buy axe").sees("Whiffles: 970").click("d east").click("1 axe");
    CHECK(player.sees("Energy: 93").place() == "field 2 0");
    player.click("q quit").click("t title screen").click("Kingdom").sees("Energy: 100");
}

TEST_CASE("the wheel scrolls the log and the pages") {
    Player player(field("0 0", {".."}, "{}", "intro: Once upon a time."));
    player.enter(":seed").enter(":seed").enter(":seed").lacks("Once upon");
    player.press(Code::wheel_up, 9).sees("Once upon").press(Code::wheel_down, 9).lacks("Once upon");
    player.keys("?")
        .press(Code::wheel_down)
        .lacks("go north, west")
        .press(Code::wheel_up)
        .sees("go north, west");
}

} // namespace
} // namespace frupal::screen_test
