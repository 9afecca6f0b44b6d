#include "terminal/pane.hpp"

#include <doctest/doctest.h>

namespace frupal::terminal_test {
namespace {

bool shows(const Shown& cell, char32_t glyph, Color background) {
    return cell.glyph == glyph && cell.hue() == background;
}

TEST_CASE("the map has its characters and colours, and hotkeys win the game") {
    Pane pane;
    pane.play(small_world());
    CHECK(shows(pane.beside_hero({0, 0}), U'@', Color::red));
    CHECK(pane.beside_hero({0, 0}).color == Color::bright_yellow);
    CHECK(pane.beside_hero({-1, -1}).hue() == Color::magenta);
    CHECK(pane.beside_hero({0, -1}).hue() == Color::blue);
    CHECK(pane.beside_hero({1, -1}).hue() == Color::white);
    CHECK(pane.beside_hero({0, 1}).hue() == Color::green);
    CHECK(shows(pane.beside_hero({1, 0}), U'T', Color::green));
    CHECK(shows(pane.beside_hero({2, 0}), U' ', Color::black));

    pane.press("Right");
    pane.wait_for("30 whiffles");
    pane.type("dbd");
    pane.wait_for("bare hands");
    pane.type("1d");
    pane.wait_for("Energy: 92");
    pane.wait_for("@$");
    CHECK(shows(pane.beside_hero({1, 0}), U'$', Color::cyan));
    CHECK(rgb_of(pane.beside_hero({1, 0}).color.value_or(Color::black)).brightness() > 200);

    pane.type("d");
    pane.wait_for("│ one zillion zillion whiffles");
    pane.type("q");
    CHECK(pane.back_at_shell() == 0);
}

TEST_CASE("typed commands win the game") {
    Pane pane;
    pane.play(small_world());
    pane.type("\tgo east\rbuy axe\ruse axe on oak\re\reast\r");
    pane.wait_for("│ one zillion zillion whiffles");
    pane.enter("quit");
    CHECK(pane.back_at_shell() == 0);
}

TEST_CASE("a fatal step is asked about, and then kills") {
    Pane pane;
    pane.play(small_world(5));
    SUBCASE("by hotkeys") {
        pane.type("dd");
        pane.wait_for("It will kill you");
        pane.type("n");
        pane.wait_for("You think better of it.");
        pane.type("dy");
        pane.wait_for("Map discovered");
        pane.type("r");
    }
    SUBCASE("by typed commands") {
        pane.type("\te\re\r");
        pane.wait_for("It will kill you");
        pane.enter("yes");
        pane.wait_for("Map discovered");
        pane.enter("restart");
    }
    pane.wait_for("Energy: 5");
}

TEST_CASE("the title screen opens the bundled kingdom") {
    Pane pane;
    pane.start("");
    pane.wait_for("Open a world file");
    pane.press("Enter");
    pane.wait_for("Whiffles: 1000");
    pane.wait_for("to type a command");
    CHECK(shows(pane.beside_hero({0, 0}), U'@', Color::red));
    pane.type("qy");
    CHECK(pane.back_at_shell() == 0);
}

TEST_CASE("the title screen shows a file's errors, and opens it once it is mended") {
    Pane pane;
    pane.write_file("mine.yaml", small_world() + "colour: red\n");
    pane.start("");
    pane.wait_for("Open a world file");
    pane.enter("omine.yaml");
    pane.wait_for("mine.yaml:13:1: error");
    pane.write_file("mine.yaml", small_world());
    pane.press("Enter");
    pane.wait_for("Energy: 100");
}

TEST_CASE("a broken or missing world gives status 2 and leaves the terminal intact") {
    Pane pane;
    pane.write_file("broken.yaml", small_world() + "colour: red\n");
    pane.start("play broken.yaml");
    pane.wait_for("broken.yaml:13:1: error");
    CHECK(pane.back_at_shell() == 2);
    pane.start("play missing.yaml");
    pane.wait_for("missing.yaml:1:1: error");
    CHECK(pane.back_at_shell() == 2);
}

} // namespace
} // namespace frupal::terminal_test
