#include "terminal/pane.hpp"

#include <algorithm>
#include <csignal>
#include <doctest/doctest.h>

namespace frupal::terminal_test {
namespace {

template <class Test>
bool every_cell(const Pane& pane, Test test) {
    return std::ranges::all_of(pane.cells(), [&](const auto& row) { return std::ranges::all_of(row, test); });
}

TEST_CASE("a resize lays the screen out again, with a notice while it is too small") {
    Pane pane;
    pane.play(small_world());
    pane.resize({40, 10});
    pane.wait_for("too small");
    pane.resize({1, 1});
    pane.resize({120, 40});
    pane.wait_for("to type a command");
    CHECK(pane.cells().at(0).at(83).glyph == U'│');
    pane.type("s");
    pane.wait_for("Energy: 99");
}

TEST_CASE("Esc acts on its own, and unknown escape sequences are not hotkeys") {
    Pane pane;
    pane.play(small_world());
    pane.type("?");
    pane.wait_for("Help:");
    pane.press("Escape");
    pane.wait_for("Energy: 100");
    pane.type("\x1b[1;9d\x1b[a\x1b[C");
    pane.wait_for("Cursor 1E");
    CHECK(pane.text().find("Energy: 100") != std::string::npos);
}

TEST_CASE("ESCDELAY lets a slow sequence arrive whole") {
    Pane pane;
    pane.play(small_world(), "ESCDELAY=20000");
    pane.press("Escape");
    for (int look = 0; look < 20; ++look) {
        CHECK(pane.text().find("Here") != std::string::npos);
    }
    pane.type("OC");
    pane.wait_for("Cursor 1E");
}

TEST_CASE("every Backspace erases") {
    Pane pane;
    pane.play(small_world());
    pane.type(":abcxyz\b\x7f");
    pane.press("BSpace");
    pane.type("!");
    pane.wait_for("> abc!");
}

TEST_CASE("no key of a burst is lost") {
    Pane pane;
    pane.play(small_world(5000));
    std::string keys;
    for (int pair = 0; pair < 1500; ++pair) {
        keys += "sw";
    }
    pane.type(keys);
    pane.wait_for("Energy: 2000");
}

TEST_CASE("pasted text goes into the command line only") {
    Pane pane;
    pane.play(small_world());
    pane.paste("sd\nqy\tend");
    pane.wait_for("> sd qy end");
    CHECK(pane.text().find("Energy: 100") != std::string::npos);
    pane.press("Escape");
    pane.wait_until_gone("sd qy");
    pane.type("s");
    pane.wait_for("Energy: 99");
}

TEST_CASE("wide characters leave no debris") {
    Pane pane;
    pane.play(small_world() + "rules: [{after: go, do: [{say: 日本語}]}]\n");
    pane.type("s:日本語é\x7f\x7fx");
    pane.wait_for("> 日本x\n");
    pane.wait_for(" 日本語\n");
    CHECK(pane.tmux("display -p '#{cursor_x}'") == "8\n");
}

TEST_CASE("outside UTF-8 everything is ASCII") {
    Pane pane;
    pane.play(small_world() + "intro: Café 日本\n", "LC_ALL=C");
    pane.wait_for("Cafe ????");
    pane.wait_for("-----+-----");
    CHECK(std::ranges::all_of(pane.output(),
                              [](char byte) { return static_cast<unsigned char>(byte) < 0x80; }));
}

TEST_CASE("every cell has both colours, or neither") {
    Pane pane;
    SUBCASE("both") {
        pane.play(small_world());
        CHECK(every_cell(pane, [](const Shown& cell) { return cell.color && cell.background; }));
    }
    SUBCASE("both, of eight") {
        pane.play(small_world(), "TERM=screen");
        CHECK(every_cell(pane, [](const Shown& cell) {
            return cell.color && cell.background && cell.color < Color::gray;
        }));
        CHECK(pane.beside_hero({0, -1}).background == Color::blue);
    }
    for (const std::string environment : {"NO_COLOR=1", "TERM=vt100"}) {
        SUBCASE(environment.c_str()) {
            pane.play(small_world(), environment);
            pane.wait_for(":~#");
            CHECK(every_cell(pane, [](const Shown& cell) { return !cell.color && !cell.background; }));
        }
    }
}

TEST_CASE("the terminal is restored however the program ends") {
    Pane pane;
    pane.play(small_world());
    SUBCASE("Ctrl-C") {
        pane.press("C-c");
        CHECK(pane.back_at_shell() == 0);
    }
    SUBCASE("SIGTERM") {
        kill(pane.program_id(), SIGTERM);
        CHECK(pane.back_at_shell() == 0);
    }
    SUBCASE("a crash") {
        kill(pane.program_id(), SIGABRT);
        CHECK(pane.back_at_shell() == 128 + SIGABRT);
    }
}

TEST_CASE("Ctrl-Z gives the terminal back, and fg takes it again") {
    Pane pane;
    pane.play(small_world());
    pane.press("C-z");
    pane.back_at_shell();
    pane.enter("fg");
    pane.wait_for("to type a command");
    pane.press("s Up");
    pane.wait_for("Cursor 1N");
    pane.paste("ddd");
    pane.wait_for("> ddd");
    pane.press("C-c");
    CHECK(pane.back_at_shell() == 0);
}

TEST_CASE("Ctrl-S does not stop the output, before or after Ctrl-Z") {
    Pane pane;
    const auto flow_control_is_off = [&] {
        pane.tmux("run-shell 'stty -a < #{pane_tty} > #{pane_current_path}/now'");
        return pane.read("now").find("-ixon") != std::string::npos;
    };
    pane.play(small_world());
    CHECK(flow_control_is_off());
    pane.press("C-z");
    pane.back_at_shell();
    pane.enter("fg");
    pane.wait_for("to type a command");
    CHECK(flow_control_is_off());
    pane.press("C-s s");
    pane.wait_for("Energy: 99");
}

TEST_CASE("the program ends when its terminal goes away") {
    Pane pane;
    SUBCASE("with a hangup") {
        pane.play(small_world());
    }
    SUBCASE("with only the end of input") {
        pane.play(small_world(), "trap '' HUP;");
    }
    REQUIRE(pane.program_is_running());
    pane.tmux("kill-server");
    pane.wait_until("the program to end", [&] { return !pane.program_is_running(); });
}

TEST_CASE("an unknown terminal gets line mode and the reason, and a dumb one only line mode") {
    for (const auto& [environment, reason] : {std::pair{"TERM=no-such-terminal", "'no-such-terminal'"},
                                              {"TERM=", "TERM is not set"},
                                              {"TERM=dumb", ""}}) {
        Pane pane;
        pane.write_file("world.yaml", small_world());
        pane.start("play world.yaml", environment);
        pane.wait_for("Small World");
        pane.enter("east");
        pane.wait_for("for sale");
        pane.enter("quit");
        CHECK(pane.back_at_shell() == 0);
        const std::string output = pane.output();
        CHECK(output.find('\x1b') == std::string::npos);
        CHECK(output.find(reason) != std::string::npos);
        CHECK((output.find("try TERM=xterm-256color") == std::string::npos) == (*reason == '\0'));
    }
}

TEST_CASE("an unknown terminal that is like xterm gets the full screen") {
    for (const char* environment : {"TERM=xterm-unheard-of", "TERM=foot-new", "TERM=new-256color"}) {
        Pane pane;
        pane.play(small_world(), environment);
        CHECK(pane.beside_hero({0, -1}).hue() == Color::blue);
        pane.press("Right");
        pane.wait_for("Cursor 1E");
        pane.press("C-c");
        CHECK(pane.back_at_shell() == 0);
    }
}

TEST_CASE("stale LINES and COLUMNS change nothing") {
    Pane plain;
    plain.play(small_world());
    for (const char* environment : {"LINES=50 COLUMNS=132", "LINES=10 COLUMNS=30"}) {
        Pane pane;
        pane.play(small_world(), environment);
        for (const Size size : {Size{80, 24}, Size{100, 30}}) {
            plain.resize(size);
            pane.resize(size);
            pane.wait_until("the same screen", [&] { return pane.text() == plain.text(); });
        }
        CHECK(pane.text().find("Energy: 100") != std::string::npos);
    }
}

TEST_CASE("the keypad types its digits and signs, and has an Enter") {
    for (const char* environment : {"", "TERM=xterm-256color", "TERM=vt100"}) {
        Pane pane;
        pane.play(small_world(), environment);
        pane.press(": KP0 KP1 KP2 KP3 KP4 KP5 KP6 KP7 KP8 KP9 KP+ KP- 'KP*' KP/ KP.");
        pane.wait_for("> 0123456789+-*/.");
        pane.press("Escape");
        pane.wait_until_gone("0123");
        pane.press(": south KPEnter");
        pane.wait_for("Energy: 99");
        CHECK(pane.text().find("0123") == std::string::npos);
    }
}

#ifdef __linux__
TEST_CASE("the program sleeps while idle") {
    Pane pane;
    pane.play(small_world());
    const std::string file = "/proc/" + std::to_string(pane.program_id()) + "/status";
    pane.wait_until("sleep", [&] { return pane.read(file).find("(sleeping)") != std::string::npos; });
    const auto wakings = [&] {
        const std::string status = pane.read(file);
        return status.substr(status.find("voluntary_ctxt_switches"));
    };
    const std::string before = wakings();
    for (int look = 0; look < 50; ++look) {
        pane.wait_for("Energy: 100");
    }
    CHECK(wakings() == before);
}
#endif

} // namespace
} // namespace frupal::terminal_test
