#include "terminal/pane.hpp"

#include "platform/files.hpp"
#include "platform/unicode.hpp"

#include <algorithm>
#include <csignal>
#include <doctest/doctest.h>
#include <fmt/format.h>

namespace frupal::terminal_test {
namespace {

Point where(const Pane& pane, const std::string& wanted) {
    pane.wait_for(wanted);
    const std::string text = pane.text();
    const std::string before = text.substr(0, text.find(wanted));
    return {columns(before.substr(before.rfind('\n') + 1)),
            static_cast<int>(std::ranges::count(before, '\n'))};
}

/// A press and a release, as a terminal reports them.
void click(const Pane& pane, Point point, int button = 0) {
    pane.type(fmt::format("\x1b[<{0};{1};{2}M\x1b[<{0};{1};{2}m", button, point.x + 1, point.y + 1));
}

bool tracks_mouse(const Pane& pane) {
    return pane.tmux("display -p '#{mouse_any_flag}'") == "1\n";
}

TEST_CASE("the mouse looks, goes, picks and scrolls") {
    for (const char* environment : {"", "TERM=xterm-256color"}) {
        Pane pane;
        pane.play(small_world(), environment);
        CHECK(tracks_mouse(pane));
        const Point axe = where(pane, "@T") + Point{1, 0};
        click(pane, axe);
        pane.wait_for("Cursor 1E");
        click(pane, axe);
        click(pane, where(pane, "b buy axe"));
        pane.wait_for("Whiffles: 970");
        // The older form of report, whose bytes must not act as hotkeys.
        pane.type(fmt::format("\x1b[M\"{:c}{:c}", axe.x + 32, axe.y + 33));
        pane.wait_for("Energy: 98");
        pane.type("?");
        pane.wait_for("go north, west");
        click(pane, {}, 65);
        pane.wait_until_gone("go north, west");
        pane.wait_for("Help:");
    }
}

TEST_CASE("the mouse is let go for Ctrl-Z, and tracked again after fg") {
    Pane pane;
    pane.play(small_world());
    pane.press("C-z");
    pane.back_at_shell();
    pane.enter("fg");
    pane.wait_until("mouse tracking", [&] { return tracks_mouse(pane); });
}

TEST_CASE("the settings file is obeyed, and its faults are told during and after the game") {
    Pane pane;
    pane.write_file("frupal/settings.yaml",
                    "format: 1\nmouse: false\npalette: colorblind\nkeys: {Down: south}\nspeed: 3\n");
    pane.play(small_world());
    pane.wait_for("settings.yaml:5:1: warning");
    CHECK_FALSE(tracks_mouse(pane));
    CHECK(pane.beside_hero({-1, -1}).glyph == U':');
    CHECK(pane.beside_hero({-1, -1}).background == Color::gray);
    pane.press("Down");
    pane.wait_for("Energy: 99");
    pane.type("qy");
    CHECK(pane.back_at_shell() == 0);
    pane.wait_for("settings.yaml:5:1: warning");
}

TEST_CASE("completion, the overview and the journal work in ASCII without colour") {
    Pane pane;
    pane.play(small_world(), "LC_ALL=C NO_COLOR=1");
    pane.type(":exami\tax\t");
    pane.wait_for("> examine axe");
    pane.type("\rm");
    pane.wait_for("|.@T|");
    pane.type("mj");
    pane.wait_for("Journal: 0 clues");
}

TEST_CASE("however the program is stopped, Continue takes the game up again") {
    Pane pane;
    pane.play(small_world());
    pane.type("sd");
    pane.wait_for("Energy: 98");
    SUBCASE("quit") {
        pane.type("qy");
    }
    SUBCASE("Ctrl-C") {
        pane.press("C-c");
    }
    SUBCASE("SIGTERM") {
        kill(pane.program_id(), SIGTERM);
    }
    SUBCASE("SIGHUP") {
        kill(pane.program_id(), SIGHUP);
    }
    CHECK(pane.back_at_shell() == 0);
    pane.start("");
    pane.wait_for("Continue Small World, turn 2");
    pane.press("Enter");
    pane.wait_for("Energy: 98");
}

TEST_CASE("a game whose window was closed can be continued in another") {
    Pane closed;
    closed.play(small_world());
    closed.type("sd");
    closed.wait_for("Energy: 98");
    closed.tmux("kill-server");
    closed.wait_until("the program to end", [&] { return !closed.program_is_running(); });
    Pane pane;
    const std::string saves = "frupal/saves/";
    const std::string slot = saves + files_by_age(closed.path(saves)).at(0);
    pane.write_file(slot, closed.read(slot));
    pane.start("");
    click(pane, where(pane, "Continue Small World, turn 2"));
    pane.wait_for("Energy: 98");
}

TEST_CASE("a failed autosave keeps the player in the game, and is told again once the terminal is restored") {
    Pane pane;
    pane.write_file("frupal/saves", "a file where the folder should be");
    pane.play(small_world());
    pane.type("sqy");
    pane.wait_for("The game could not be saved");
    pane.type("qy");
    CHECK(pane.back_at_shell() == 2);
    pane.wait_for("frupal: could not autosave: ");
}

} // namespace
} // namespace frupal::terminal_test
