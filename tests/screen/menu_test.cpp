#include "load/load.hpp"
#include "narrate/own_words.hpp"
#include "screen/player.hpp"

#include <doctest/doctest.h>

namespace frupal::screen_test {
namespace {

using Code = Key::Code;

TEST_CASE("the menu shows the stats, and each step with its key and cost") {
    Player player(field("0 0", {"..", ":."}, "{1 0: oak}"));
    player.sees("Energy: 100").sees("Whiffles: 1000").lacks("Low energy");
    player.sees("w north        blocked").sees("d east oak          11").sees("s south");
    player.sees("? help").sees("q quit").sees("i inventory").sees("Tab typing");
}

TEST_CASE("low stamina and a deadly step are named in words") {
    Player player(field("0 0", {"..", ".."}, "{1 1: boulder}", "stats: {energy: 21}"));
    player.keys("d").sees("fatal 21").keys("adadadadadadadad").sees("Low energy!");
}

TEST_CASE("b buys, and the inventory can be browsed") {
    Player player(field("0 0", {"..."}, "{1 0: axe, 2 0: hammer}"));
    player.keys("i").sees("You carry nothing.").keys("i").lacks("You carry nothing.");
    player.keys("d").sees("b buy axe").keys("b").sees("Whiffles: 970").keys("db");
    player.keys("i")
        .sees("► axe")
        .sees("Keen enough")
        .press(Code::down)
        .sees("► hammer")
        .lacks("Keen enough");
    player.press(Code::escape).lacks("► hammer").sees("Actions");
}

TEST_CASE("a digit answers the question of which tool, and Esc drops it") {
    Player player(field("0 0", {"..."}, "{1 0: axe, 2 0: oak}"));
    player.keys("dbd").sees("Choose").sees("1 axe").sees("2 bare hands").sees("Esc cancel");
    player.press(Code::escape).lacks("Choose").sees("Energy: 99");
    CHECK(player.keys("d1").sees("Energy: 93").place() == "field 2 0");
}

TEST_CASE("a step that would kill is asked about first") {
    Player player(field("0 0", {"..."}, "{}", "stats: {energy: 2}"));
    player.keys("dd").sees("It will kill you").sees("y yes");
    CHECK(player.keys("n").place() == "field 1 0");
    player.keys("dy").sees("What now?").sees("Turns").sees("Map discovered").sees("100.0%");
    CHECK(player.screen().game()->view().status() == Status::lost);
}

TEST_CASE("a win shows the fortune unbroken, and offers another game") {
    Player player(field("0 0", {".."}, "{1 0: royal_diamonds}"));
    player.keys("d").sees("│ one zillion zillion whiffles").sees("r play again").lacks("@");
    player.press(Code::escape).sees("@").sees("│ one zillion zillion whiffles");
    SUBCASE("again") {
        CHECK(player.keys("r").sees("Whiffles: 1000").place() == "field 0 0");
    }
    SUBCASE("typed") {
        CHECK(player.enter(":restart").place() == "field 0 0");
    }
    SUBCASE("undo") {
        CHECK(player.keys("u").sees("@$").lacks("What now?").place() == "field 0 0");
    }
    SUBCASE("title") {
        player.keys("t").sees("Open a world file");
    }
    SUBCASE("quit without a question") {
        CHECK(player.keys("q").screen().finished());
    }
}

TEST_CASE("a world's own verb has its hotkey, unless that is a standard key") {
    Player player(field("0 0", {".."}, "{}",
                        "verbs:\n  dig: {forms: [dig], hotkey: g, reply: Only worms.}\n"
                        "  yodel: {forms: [yodel], hotkey: d, reply: Echoes.}"));
    player.sees("g dig").keys("g").sees("Only worms.");
    CHECK(player.keys("d").lacks("Echoes.").place() == "field 1 0");
}

TEST_CASE("the ending offers a way back, and shows no stamina below 0") {
    Player player(field("0 0", {".."}, "{1 0: boulder}", "stats: {energy: 5}"));
    player.keys("Kdy").sees("Energy: 0").lacks("-16");
    player.sees("u take it back").sees("r play again").sees("L restore").sees("q quit");
    player.keys("L").sees("Energy: 5").lacks("What now?");
}

TEST_CASE("help lists every command of every bundled world in full") {
    for (const WorldSummary& summary : bundled_worlds()) {
        const auto world = load_world(summary.name).world;
        Screen screen(Game(world, {.in_memory = true}), 0, smallest_screen, {}, ColorDepth::shades);
        screen.press(Key::of(U'?'));
        std::string pages;
        for (int page = 0; page < 10; ++page) {
            pages += screen.draw().text();
            screen.press({Code::page_down});
        }
        for (const HelpLine& line : help_lines(*world)) {
            CHECK_MESSAGE(pages.find(line.usage) != std::string::npos, line.usage);
        }
    }
}

TEST_CASE("q asks once, and typed quit does not") {
    Player player(field("0 0", {".."}));
    CHECK_FALSE(
        player.keys("q").sees("Quit this game?").keys("n").lacks("Quit this game?").screen().finished());
    SUBCASE("y") {
        player.keys("qy");
    }
    SUBCASE("q") {
        player.keys("qq");
    }
    SUBCASE("typed") {
        player.enter(":quit");
    }
    CHECK(player.screen().finished());
}

TEST_CASE("help shows the keys, the map's colours and the commands") {
    Player player(field("0 0", {".."}, "{1 0: axe}"));
    player.keys("?").sees("go north, west, south, east").sees("T  tool");
    CHECK(player.grid().at(player.where("swamp") - Point{3, 0}).style.background == Color::magenta);
    player.press(Code::end)
        .sees("leave the game")
        .press(Code::escape)
        .sees("Energy: 100")
        .lacks("leave the game");
    player.enter(":help").sees("go north, west, south, east");
}

TEST_CASE("the title screen starts a bundled world with the seed") {
    Player player;
    player.sees("Kingdom").press(Code::enter).sees("Energy: 100");
    CHECK(player.screen().game()->seed() == 42);
}

TEST_CASE("the title screen says why a file did not load") {
    Player player;
    player.keys("o").enter("no/such.yaml").sees("no/such.yaml").sees("error");
    CHECK(player.press(Code::escape).keys("q").screen().finished());
}

TEST_CASE("the menu shows no digit that the world has its own use for") {
    Player player(rooms("\n  a: {things: gong}",
                        "things: {gong: {}}\nverbs: {pick_one: {forms: [NUMBER], reply: Picked.}}"));
    player.sees("  take gong").lacks("1 take gong").enter("1").sees("Picked.");
    player.press(Key::Code::tab).sees("1 take gong").keys("1").sees("You take the gong.");
}

TEST_CASE("the menu shows what is carried, and the limit if there is one") {
    Player limited(
        "format: 1\ntitle: Test\nhero: {start: a, capacity: 2, things: [ring]}\nrooms: {a: {things: [urn]}}\n"
        "things: {urn: {}, ring: {keep: true}}");
    limited.sees("Carrying ────── 0 of 2").sees("* ring").enter("take urn").sees("1 of 2");
    CHECK(limited.where("│ * urn").y < limited.where("Typing").y);
    Player free(field("0 0", {".."}, "{1 0: axe}"));
    free.sees("Carrying").sees("nothing").keys("db").lacks("nothing").lacks(" of 1");
    CHECK(free.find("Carrying axe").has_value() != free.find("T axe").has_value());
}

TEST_CASE("the menu and the help offer to follow a clue that points one way") {
    Player player(field("0 0", {"......"}, "{1 0: {is: clue, text: Go 3 east.}}"));
    player.lacks("follow the clue").keys("d").click("follow the clue").lacks("│ 1 follow");
    CHECK(player.place() == "field 4 0");
    player.keys("?").press(Code::page_down).sees("follow the clue");
}

TEST_CASE("food shows what it restores beside its price") {
    Player player(field("0 0", {".."}, "{1 0: {is: food, name: plum pie, price: 7, restores: 12}}"),
                  {120, 40});
    player.press(Code::right).sees("7 whiffles, +12 energy").press(Code::escape);
    player.keys("d").sees("7 for +12 energy").sees("for sale here: 7 whiffles, +12 energy.");
    player.screen().resize(smallest_screen);
    player.sees("b buy plum pie").sees("7 for +12 energy");
}

TEST_CASE("the menu, the echo and the help are in the world's own words") {
    Player player(bundled("tower"));
    player.sees("  left").sees("  right").lacks("west").click("  left").sees("do? left");
    player.sees("grab sword").lacks("take sword").press(Code::tab).keys("g").sees("do? grab sword");
    player.keys("?")
        .sees("left, right, up, down")
        .sees("grab THING")
        .sees("fight MONSTER")
        .sees("go left, right");
    player.lacks("north").lacks("buy").lacks("journal");
}

} // namespace
} // namespace frupal::screen_test
