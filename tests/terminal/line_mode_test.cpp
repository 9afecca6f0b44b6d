#include "terminal/pane.hpp"

#include <csignal>
#include <doctest/doctest.h>

namespace frupal::terminal_test {
namespace {

void play_by_lines(const Pane& pane, const std::string& environment = "") {
    pane.write_file("world.yaml", small_world());
    pane.start("play world.yaml --plain", environment);
    pane.wait_for("\n>\n");
}

/// An editor's command with a text far longer than a terminal's own buffer.
std::string long_title() {
    return "title " + std::string(20'000, 'x') + "END";
}

void paste_file(const Pane& pane, const std::string& text) {
    pane.write_file("pasted", text);
    pane.tmux("run-shell 'tmux load-buffer #{pane_current_path}/pasted' \\; paste-buffer");
}

TEST_CASE("line mode has editing keys and a history") {
    Pane pane;
    play_by_lines(pane);
    pane.press("Delete xeat Left s Home Delete End Enter");
    pane.wait_for("> east\n");
    pane.wait_for("for sale");
    pane.press("Up !");
    pane.wait_for("> east!\n");
    pane.press("C-u west Space nowhere C-w BSpace '?'");
    pane.wait_for("> west?\n");
    CHECK(pane.text().find("^[") == std::string::npos);
}

TEST_CASE("in line mode, keys without a use type nothing, and Ctrl-S stops nothing") {
    Pane pane;
    play_by_lines(pane);
    pane.press("a F5 C-Left PageUp C-s");
    pane.type("\x1bOqb");
    pane.wait_for("> a1b\n");
    pane.press("C-c");
    CHECK(pane.back_at_shell() == 0);
}

TEST_CASE("line mode edits UTF-8 in any locale") {
    for (const char* environment : {"", "LC_ALL=C"}) {
        Pane pane;
        play_by_lines(pane, environment);
        pane.type("é日本語\x7f");
        pane.press("Left x");
        pane.wait_for("> é日x本\n");
        CHECK(pane.tmux("display -p '#{cursor_x}'") == "6\n");
    }
}

TEST_CASE("line mode restores the terminal however it ends") {
    Pane pane;
    play_by_lines(pane);
    SUBCASE("Ctrl-C") {
        pane.press("half C-c");
    }
    SUBCASE("Ctrl-D") {
        pane.press("C-d");
    }
    SUBCASE("SIGTERM") {
        kill(pane.program_id(), SIGTERM);
    }
    SUBCASE("Ctrl-Z, which keeps the line") {
        pane.type("ea");
        pane.wait_for("> ea");
        pane.press("C-z");
        pane.back_at_shell();
        pane.enter("clear; fg");
        pane.wait_until_gone("Small World");
        pane.wait_for("> ea");
        pane.press("t Left s Enter");
        pane.wait_for("for sale");
        pane.press("C-c");
    }
    CHECK(pane.back_at_shell() == 0);
}

TEST_CASE("line mode ends when its terminal goes away") {
    for (const char* environment : {"", "trap '' HUP;"}) {
        Pane pane;
        play_by_lines(pane, environment);
        REQUIRE(pane.program_is_running());
        pane.tmux("kill-server");
        pane.wait_until("the program to end", [&] { return !pane.program_is_running(); });
    }
}

TEST_CASE("line mode reads what was typed before it started, Ctrl-D included") {
    Pane pane;
    pane.write_file("world.yaml", small_world());
    pane.start("play world.yaml --plain", "until [ -e go ]; do sleep 0.01; done;");
    pane.press("east Enter C-d");
    pane.wait_for("east");
    pane.write_file("go", "");
    pane.wait_for("for sale");
    CHECK(pane.back_at_shell() == 0);
}

TEST_CASE("a long line reaches the editor whole") {
    Pane pane;
    const std::string commands = long_title() + "\nsave\nquit\n";
    SUBCASE("from a file") {
        pane.write_file("commands", commands);
        pane.start("edit new.yaml --plain < commands > /dev/null");
    }
    SUBCASE("pasted") {
        pane.start("edit new.yaml --plain");
        pane.wait_for("\n>\n");
        paste_file(pane, commands);
    }
    pane.wait_until("the save", [&] { return !pane.read("new.yaml").empty(); });
    CHECK(pane.read("new.yaml").find("xEND") != std::string::npos);
}

TEST_CASE("a line that the terminal has cut is not used") {
    Pane pane;
    pane.start("edit new.yaml --plain | cat");
    pane.wait_for("\n>\n");
    paste_file(pane, long_title() + "\nsave\nquit\n");
    pane.wait_for("that line was not used");
    pane.wait_until("the save", [&] { return !pane.read("new.yaml").empty(); });
    CHECK(pane.read("new.yaml").find("xxx") == std::string::npos);
}

} // namespace
} // namespace frupal::terminal_test
