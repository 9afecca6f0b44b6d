#include "screen/player.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace frupal::screen_test {
namespace {

using Code = Key::Code;

/// The viewport alone.
std::string plan(const Player& player) {
    const Grid grid = player.grid();
    const Rect viewport = room_layout(grid.size()).viewport;
    Grid part(viewport.size());
    for (int y = 0; y < viewport.height; ++y) {
        for (int x = 0; x < viewport.width; ++x) {
            part.put({x, y}, grid.at({x, y}));
        }
    }
    return "\n" + part.text();
}

bool has(const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos;
}

TEST_CASE("rooms are drawn as boxes as they are visited, with untried exits marked") {
    Player player(rooms(R"(
  a: {name: Hall, exits: {east: b, north: c}}
  b: {name: Study, exits: {west: a}}
  c: {name: Garden, exits: {south: a}})"));
    player.sees("┌─────?─────┐").sees("│  @ Hall   ?").sees("└───────────┘").lacks("Study");
    player.enter("east").sees("│   Hall    ╞═╡  @ Study  │");
    player.enter("west").enter("north").sees("└─────╥─────┘").sees("┌─────╨─────┐");
    CHECK(player.where("@ Garden").y == player.where("Hall    ╞").y - 4);
}

TEST_CASE("a name is whole where there is space, on one line or on two") {
    const std::string world = rooms(R"(
  a: {name: The Long Gallery of the Kings, exits: {north: b}}
  b: {name: Hall of the Mountain King and of All His Trolls})");
    CHECK(has(plan(Player(world)), "@ The Long Gallery of the Kings"));
    const std::string large = plan(Player(world, {120, 40}).enter("north"));
    CHECK_MESSAGE(has(large, "Hall of the Mountain King"), large);
    CHECK(has(large, "and of All His Trolls"));
}

TEST_CASE("a room has marks for who and what was last seen there, and none for what came since") {
    Player player(rooms(R"(
  a: {name: Hall, exits: {north: b}, things: [urn, maid, rug]}
  b: {name: Study, exits: {south: a}})",
                        "things: {urn: {glyph: U}, maid: {is: person}, rug: {is: scenery}, cat: {glyph: C}}\n"
                        "rules: {after: wait, do: [{move: maid to nowhere}, {move: cat to a}]}"));
    player.sees("P maid").sees("U urn").enter("north").enter("wait").sees("└─PU─").lacks("U urn");
    player.enter("south").sees("└─UC─");
}

TEST_CASE("a floor that is more than a row shows alone, with its stairs and doors") {
    Player player(rooms(R"(
  a: {name: Hall, exits: {up: b, north: {to: b, door: gate}}}
  b: {name: Loft, exits: {down: a, up: c}}
  c: {})",
                        "things: {gate: {is: door}}"));
    CHECK(has(plan(player), "─+──▲?─┐"));
    player.enter("up");
    CHECK_FALSE(has(plan(player), "Hall"));
    CHECK(has(plan(player), "▼─"));
    CHECK(has(plan(player), "▲?"));
}

TEST_CASE("floors that are single rows show together in cross-section, with their stairs in line") {
    Player player(rooms(R"(
  a: {name: Hall, exits: {east: b, down: e}}
  b: {name: Turret, exits: {west: a, up: c}}
  c: {name: Attic, exits: {down: b, east: d}}
  d: {name: Eaves, exits: {west: c}}
  e: {name: Cellar, exits: {up: a}})"));
    player.enter("d. u. e. u. e");
    const Point hall = player.where("│  Hall");
    CHECK(player.where("│ Cellar") == hall + Point{0, 3});
    CHECK(player.where("│  Attic") == player.where("│ Turret") - Point{0, 3});
    player.sees("▲▼").click(player.where("│ Cellar") + Point{2, 0}, Code::right_click);
    CHECK(player.place() == "e");
}

TEST_CASE("the whole of the tower shows at 80x24, with no name cut") {
    Player player(bundled("tower"));
    player.enter("left. grab. left. left. fight. left. down. right. grab. right. grab. right. fight. right. "
                 "right. grab");
    player.enter("go to entrance hall").enter("right. right. up. left. left. fight. left. left");
    for (const char* name : {"Undercroft", "Crypt", "Guardroom", "Portrait", "Turret", "Landing", "Throne"}) {
        CHECK_MESSAGE(player.where(name).y < 10, player.text());
    }
    player.sees("fight boss monster").sees("magic stones").sees("1 of 3");
}

TEST_CASE("a way with none back is an arrow, and one that winds is a pair of letters") {
    Player player(rooms(R"(
  a: {name: Hall, exits: {east: b, north: b}}
  b: {name: Maze, exits: {east: a}})"));
    player.enter("east").sees("│   Hall    →═│  @ Maze   ?");
    player.enter("east").sees("┌a─").sees("│   Maze    a");
}

TEST_CASE("rooms that claim the same spot both show") {
    Player player(rooms(R"(
  a: {name: Hall, exits: {east: b}}
  b: {name: Study, exits: {south: c}}
  c: {name: Porch, exits: {west: d}}
  d: {name: Shed, exits: {north: e}}
  e: {name: Well})"),
                  {120, 40});
    player.enter("e").enter("s").enter("w").enter("n");
    for (const char* name : {"Hall", "Study", "Porch", "Shed", "Well"}) {
        CHECK_MESSAGE(has(plan(player), name), plan(player));
    }
}

TEST_CASE("a room entered in the dark shows its exits, which the game lists, but not its name") {
    Player player(rooms(R"(
  a: {name: Hall, exits: {east: b}}
  b: {name: Vault, dark: true, exits: {west: a, north: a, up: a}})"));
    player.enter("east").lacks("Vault");
    CHECK(has(plan(player), "(dark)"));
    CHECK(has(plan(player), "▲?"));
}

TEST_CASE("the cursor inspects rooms in both modes") {
    Player player(rooms(R"(
  a: {name: Hall, exits: {east: b}, things: [urn]}
  b: {name: Study, exits: {west: a}})",
                        "things: {urn: {}}"));
    player.enter("east").lacks("* Urn").press(Code::left).sees("* Urn");
    CHECK(player.grid().at(player.where("│  Hall") + Point{3, 0}).style.reverse);
    player.press(Code::escape).press(Code::tab).lacks("* Urn").press(Code::left).sees("* Urn");
}

TEST_CASE("diagonal and in or out exits have digits") {
    Player player(rooms(R"(
  a: {name: Hall, exits: {northeast: b}}
  b: {name: Yard, exits: {in: c}}
  c: {name: Hut})"));
    CHECK(player.sees("1 northeast").enter("1").place() == "b");
    CHECK(player.press(Code::tab).sees("1 in").keys("1").place() == "c");
    CHECK(has(plan(player), "Yard    │·│   @ Hut"));
}

TEST_CASE("0 pages through more actions than there are digits") {
    Player player(
        rooms("\n  a: {things: [t1, t2, t3, t4, t5, t6, t7, t8, t9, ring]}",
              "things: {t1: {}, t2: {}, t3: {}, t4: {}, t5: {}, t6: {}, t7: {}, t8: {}, t9: {}, ring: {}}"));
    player.press(Code::tab).sees("0 more").lacks("take ring").keys("0").sees("1 take ring");
    player.keys("1").sees("You take the ring.");
}

TEST_CASE("the layout follows the hero between a map and a room, and the mode stays") {
    Player player(
        field("0 0", {".."}, "{}\n    exits: {1 0: hut}", "rooms: {hut: {exits: {west: field 0 0}}}"));
    CHECK(player.sees("@⌂").where("┴").y == 18);
    CHECK(player.keys("d").where("┤").y == 10);
    CHECK(player.keys("a").where("┴").y == 18);
}

TEST_CASE("the plan follows an undo, even when another way is taken in the same line") {
    Player player(rooms(R"(
  a: {name: Hall, exits: {east: b, west: c}}
  b: {name: Study, exits: {west: a}}
  c: {name: Garden, exits: {east: a}})"));
    player.enter("east").enter("west").enter("undo. undo. west. east");
    CHECK(has(plan(player), "Garden"));
    CHECK_FALSE(has(plan(player), "Study"));
}

TEST_CASE("a floor that is wider than the viewport is drawn to both of its edges") {
    std::string row = "\n  a: {exits: {east: r1}}\n  r12: {}";
    for (int room = 1; room < 12; ++room) {
        row += fmt::format("\n  r{}: {{exits: {{east: r{}, west: {}}}}}", room, room + 1,
                           room == 1 ? "a" : fmt::format("r{}", room - 1));
    }
    Player player(rooms(row));
    player.enter("e. e. e. e. e. e. e. e. e. e. e. w. w. w. w. w");
    const int y = player.where("@").y;
    for (const int x : {0, smallest_screen.width - 1}) {
        CHECK(player.grid().at({x, y + 1}) != Cell{});
    }
}

TEST_CASE("a world's own way back is offered only once there is somewhere to go back to") {
    Player player(
        rooms("\n  a: {exits: {east: b}}\n  b: {}",
              "verbs: {back: {forms: [flee]}}\nrules: [{instead: back, do: [{move: hero to previous}]}]"));
    player.lacks("1 ").enter("east").sees("1 ");
}

TEST_CASE("the room's description stays readable whatever follows it") {
    std::string speech;
    for (int line = 0; line < 60; ++line) {
        speech += "The bore goes on and on and on and on and on and on. ";
    }
    for (const Size size : {smallest_screen, smallest_upright_screen, Size{120, 40}}) {
        Player player(
            rooms("\n  a: {name: Hall, description: Marble and dust., brief: Dust., exits: {east: b}}"
                  "\n  b: {name: Study, description: Books and ink., exits: {west: a}}",
                  "rules: {instead: listen, do: {say: " + speech + speech + "}}"),
            size);
        player.enter("wait");
        CHECK(player.grid().at(player.where("Marble and dust.")).style == theme::plain);
        player.enter("listen")
            .sees("Marble and dust.")
            .sees("more lines")
            .press(Code::page_down)
            .sees("Marble and dust.");
        for (int turn = 0; turn < 12; ++turn) {
            player.enter("wait").sees("Marble and dust.");
        }
        player.enter("east").enter("listen").sees("Books and ink.").lacks("Marble");
        player.enter("west").enter("listen").sees("Dust.").lacks("Books");
    }
}

TEST_CASE("an opening of any length leaves the first room in view, and all of itself to be read") {
    std::string intro = "intro: |\n  Once.\n";
    for (int lines = 1; lines < 40; ++lines) {
        intro += fmt::format("  Verse {}.\n", lines);
        Player player(rooms("\n  a: {name: Hall, description: Marble and dust., exits: {east: a}}", intro));
        player.sees("Once.").sees("Marble and dust.").sees("Exits: east.");
        player.press(Code::page_down, 5).sees(fmt::format("Verse {}.", lines)).sees("Marble and dust.");
    }
}

TEST_CASE("an exit that is known to be fatal is marked on the plan and in the menu, and asks first") {
    Player player(bundled("tower"));
    player.enter("left. left").lacks("fatal").enter("left").sees("left           fatal");
    CHECK(player.grid().at({player.where("│ Guardroom").x, player.where("@").y}).glyph == U'X');
    CHECK(player.enter("left").sees("Going left would be fatal.").enter("n").place() == "guardroom");
    player.enter("left").click("y yes").sees("You try to slip past");
}

} // namespace
} // namespace frupal::screen_test
