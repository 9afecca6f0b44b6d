#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "screen/player.hpp"

#include <doctest/doctest.h>

namespace frupal::screen_test {
namespace {

using Code = Key::Code;

TEST_CASE("a settings file of format 1 is read, and the menu and the help show its keys") {
    const std::string text = read_file(FRUPAL_SOURCE_DIR "/tests/screen/settings_format_1.yaml", 4096);
    const Settings settings = read_settings("settings.yaml", text);
    CHECK(settings.warnings.empty());
    CHECK(settings.palette == Palette::color_blind);
    CHECK_FALSE(settings.mouse);

    Player player(field("0 0", {"....."}), text);
    player.sees("Right east").sees("Left west").sees("w a s d look").sees("; command").lacks("q quit");
    CHECK(player.press(Code::right, 2).press(Code::left).place() == "field 1 0");
    CHECK(player.keys("d").sees("Cursor 1E").keys("u").control(U'r').place() == "field 1 0");
    player.keys(" ").sees("> score").keys("q").sees("q does nothing").enter(";seed").sees("> seed");
    player.keys("?").sees("arrows     go north").sees("u Ctrl-R   undo, redo").sees("Space      score");
}

TEST_CASE("the player's key wins over the world's") {
    Player player(field("0 0", {".."}, "{}", "verbs: {dig: {forms: [dig], hotkey: g, reply: Only worms.}}"),
                  "format: 1\nkeys: {g: go east, v: dig}");
    CHECK(player.sees("v dig").keys("g").place() == "field 1 0");
    player.keys("v").sees("Only worms.");
}

TEST_CASE("each fault in the settings is a warning with its place") {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"", "s:1:1: warning: "},
        {"mouse: false", "s:1:1: warning: a settings file needs `format`"},
        {"format: 2", "s:1:9: warning: this program reads only settings of format 1"},
        {"format: 1\nmuose: false",
         "s:2:1: warning: unknown key 'muose' in a settings file; did you mean 'mouse'?"},
        {"format: 1\nmouse: maybe", "s:2:8: warning: expected true or false"},
        {"format: 1\npalette: pink", "s:2:10: warning: unknown palette 'pink'"},
        {"format: 1\nkeys: {Banana: look}", "s:2:8: warning: unknown key 'Banana'"},
        {"format: 1\nkeys: {Ctrl-C: look}", "s:2:8: warning: 'Ctrl-C' has a fixed meaning"},
        {"format: 1\nkeys: {v: [look]}", "s:2:11: warning: expected one value"},
        {"format: 1\nkeys: \xff", "s:2:7: warning: "}};
    for (const auto& fault : faults) {
        const std::string warnings = join(read_settings("s", fault.first).warnings, "\n");
        CHECK_MESSAGE(warnings.starts_with(fault.second), warnings);
    }
}

TEST_CASE("bad settings never block the start, and their good parts count") {
    Player player(field("0 0", {".."}), "format: 1\nmouse: maybe\nkeys: {Tab: look, v: east}");
    CHECK(player.sees("settings.yaml:2:8: warning").keys("v").place() == "field 1 0");
    create_folders(settings_folder() + "/settings.yaml");
    Player().sees("warning").press(Code::enter).sees("Energy: 100").lacks("warning");
}

TEST_CASE("the colour-blind palette tells terrain by glyph, and uses no red, green or magenta") {
    Player player(field("1 1", {":~#", "..."}, "{2 1: axe}"), smallest_screen, Palette::color);
    player.keys("p").sees("Palette: colorblind").sees(":~#").sees(".@T");
    for (const Point offset :
         {Point{-1, -1}, Point{0, -1}, Point{1, -1}, Point{-1, 0}, Point{}, Point{1, 0}}) {
        const Style style = player.beside_hero(offset).style;
        for (const Color unsafe : {Color::red, Color::green, Color::magenta}) {
            CHECK((style.color != unsafe && style.background != unsafe));
        }
    }
    CHECK(player.enter(":palette").sees(".@T").beside_hero({0, -1}).style.background == Color::black);
    CHECK(player.keys("p").sees("Palette: flat").lacks(":~#").beside_hero({0, -1}).style.background ==
          Color::blue);
    Player(field("1 1", {":~#", "..."}), smallest_screen, Palette::monochrome)
        .keys("p")
        .sees("no colours")
        .sees(":~#");
}

} // namespace
} // namespace frupal::screen_test
