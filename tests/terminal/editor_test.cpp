#include "terminal/pane.hpp"

#include <csignal>
#include <doctest/doctest.h>

namespace frupal::terminal_test {
namespace {

bool has(const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos;
}

TEST_CASE("a level with its own obstacle and tool is built, proved, saved and won") {
    Pane pane;
    pane.start("edit vault.yaml");
    pane.wait_for("is a new file");
    // A wall from top to bottom, with a gap in the top row.
    pane.press("Home Home PPage Right Right Right Down 4 l Space NPage NPage Space b");
    pane.wait_for("Painted 15 cells with wall");

    pane.press("n o");
    pane.wait_for("New obstacle");
    pane.enter("Locked Door");
    pane.press("Enter 4 0 0 NPage Enter PPage PPage Space");
    pane.wait_for("Placed locked_door at 3 0");
    pane.press("Right a");
    pane.enter("royal");
    pane.press("Space w");
    pane.wait_for("Shaded places");

    pane.press("n t");
    pane.enter("Brass Key");
    pane.wait_for("locked door");
    pane.press("Enter Enter 1 0 0 Enter 2 5 NPage Enter Left Left Left Space w");
    pane.wait_for("It can be won");
    pane.press("s");
    pane.wait_for("Saved vault.yaml");
    pane.press("q");
    CHECK(pane.back_at_shell() == 0);
    CHECK(has(pane.read("vault.yaml"), "locked_door: {is: obstacle, name: Locked Door, effort: 400}"));

    pane.start("play vault.yaml");
    pane.wait_for("Energy: 100");
    pane.press("d b d d");
    pane.wait_for("bare hands");
    pane.press("1 d");
    pane.wait_for("zillion");
}

TEST_CASE("the first stroke in a new file is well away from the hero") {
    Pane pane;
    SUBCASE("that does not exist") {}
    SUBCASE("that is empty") {
        pane.write_file("new.yaml", "");
    }
    pane.start("edit new.yaml");
    pane.wait_for("is a new file");
    pane.press("Space");
    pane.wait_for("Painted 20 8 with water");
    pane.press("u q");
    CHECK(pane.back_at_shell() == 0);
}

TEST_CASE("a drag of the mouse is one stroke") {
    Pane pane;
    pane.start("edit new.yaml");
    pane.wait_for("is a new file");
    CHECK(pane.tmux("display -p '#{mouse_button_flag}'") == "1\n");
    pane.type("\x1b[<0;20;8M\x1b[<32;22;8M\x1b[<32;25;8M\x1b[<0;25;8m");
    pane.wait_for("Painted 6 cells");
    pane.press("u q");
    CHECK(pane.back_at_shell() == 0);
}

TEST_CASE("the editor keeps a recovery copy when it is cut off") {
    Pane pane;
    pane.write_file("world.yaml", small_world());
    pane.start("edit world.yaml");
    pane.wait_for("Editing world.yaml");
    pane.enter(":title Nearly Lost");
    pane.wait_for("unsaved");
    SUBCASE("by a hangup") {
        pane.tmux("kill-server");
        pane.wait_until("the program to end", [&] { return !pane.program_is_running(); });
    }
    SUBCASE("by a request to terminate") {
        ::kill(pane.program_id(), SIGTERM);
        pane.wait_for("The unsaved work is in world.yaml.recovery.");
        pane.back_at_shell();
    }
    SUBCASE("by Ctrl-C") {
        pane.press("C-c");
        pane.wait_for("The unsaved work is in world.yaml.recovery.");
        pane.back_at_shell();
        pane.start("edit world.yaml");
        pane.wait_for("Take it up");
        pane.press("r h");
        pane.wait_for("Nearly Lost");
    }
    CHECK(pane.read("world.yaml") == small_world());
    CHECK(has(pane.read("world.yaml.recovery"), "title: Nearly Lost"));
}

TEST_CASE("Esc and Ctrl-C stop the editor's solver, and other keys wait for it") {
    Pane pane;
    pane.write_file("endless.yaml", R"(format: 1
title: Endless
vars: {count: 1}
hero: {start: a}
rooms: {a: {exits: {east: b}}, b: {exits: {west: a}}}
rules:
  - {after: go, do: [{set: count = (count * 5 + 2) % 1000000007}]}
  - {after: go, if: count * count == 2, do: [{win: Never.}]}
)");
    pane.start("edit endless.yaml");
    pane.wait_for("Editing endless.yaml");
    pane.press("w");
    pane.wait_for("states tried in");
    SUBCASE("Esc") {
        pane.type(":ahead");
        pane.press("Escape");
        pane.wait_for("interrupted");
        pane.wait_for(": ahead");
    }
    SUBCASE("Ctrl-C") {
        pane.press("C-c");
        pane.wait_for("interrupted");
        pane.press("C-c");
        CHECK(pane.back_at_shell() == 0);
    }
}

} // namespace
} // namespace frupal::terminal_test
