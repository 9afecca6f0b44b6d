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

TEST_CASE("rooms are drawn as they are visited, with untried exits marked") {
    Player player(rooms(R"(
  a: {name: Hall, exits: {east: b, north: c}}
  b: {name: Study, exits: {west: a}}
  c: {name: Garden, exits: {south: a}})"));
    CHECK(has(plan(player), "@   Hall   ?"));
    CHECK_FALSE(has(player.text(), "Study"));
    CHECK(has(plan(player.enter("east")), "Hall   ──@  Study"));
    CHECK(has(plan(player.enter("west")), "@   Hall   ──   Study"));
    player.enter("north");
    CHECK(player.where("Garden").y == player.where("Hall   ─").y - 3);
}

TEST_CASE("one floor shows at a time, with its stairs and doors") {
    Player player(rooms(R"(
  a: {name: Hall, exits: {up: b, east: {to: b, door: gate}}}
  b: {name: Loft, exits: {down: a, up: c}}
  c: {})",
                        "things: {gate: {is: door}}"));
    CHECK(has(plan(player), "▲?"));
    CHECK(has(plan(player), "Hall   +"));
    player.enter("up");
    CHECK_FALSE(has(plan(player), "Hall"));
    CHECK(has(plan(player), "▼ "));
    CHECK(has(plan(player), "▲?"));
}

TEST_CASE("a way with none back is an arrow, and one that winds is a pair of letters") {
    Player player(rooms(R"(
  a: {name: Hall, exits: {east: b}}
  b: {name: Maze, exits: {east: a}})"));
    CHECK(has(plan(player.enter("east")), "Hall   →─@   Maze   ?"));
    CHECK(has(plan(player.enter("east")), "@   Hall  a→─    Maze   a"));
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
    player.enter("east").lacks("│ Urn").press(Code::left).sees("│ Urn").sees("[   Hall  ]");
    player.press(Code::escape).press(Code::tab).lacks("│ Urn").press(Code::left).sees("│ Urn");
}

TEST_CASE("diagonal and in or out exits have digits") {
    Player player(rooms(R"(
  a: {name: Hall, exits: {northeast: b}}
  b: {name: Yard, exits: {in: c}}
  c: {name: Hut})"));
    CHECK(player.sees("1 northeast").enter("1").place() == "b");
    CHECK(player.press(Code::tab).sees("1 in").keys("1").place() == "c");
    CHECK(has(plan(player), "Yard   ··@"));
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
    CHECK(player.keys("d").where("┤").y == 9);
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
    for (const int x : {0, room_layout(smallest_screen).viewport.width - 1}) {
        CHECK(player.grid().at({x, y}) != Cell{});
    }
}

TEST_CASE("a world's own way back is offered only once there is somewhere to go back to") {
    Player player(
        rooms("\n  a: {exits: {east: b}}\n  b: {}",
              "verbs: {back: {forms: [flee]}}\nrules: [{instead: back, do: [{move: hero to previous}]}]"));
    player.lacks("1 ").enter("east").sees("1 ");
}

} // namespace
} // namespace frupal::screen_test
