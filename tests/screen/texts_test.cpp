#include "platform/bundle.hpp"
#include "platform/unicode.hpp"
#include "screen/player.hpp"

#include <doctest/doctest.h>

namespace frupal::screen_test {
namespace {

using Code = Key::Code;

std::string field_with(const std::string& messages) {
    return field("0 0", {"......", "....~."},
                 "{1 0: {is: clue, truthful: false}, 2 0: {is: clue, text: Hallo.}, 5 1: royal_diamonds}",
                 "messages: {" + messages + "}");
}

/// The ids in grammar/screen.yaml, up to the title screen's or from there on.
Words screen_messages(bool of_title) {
    const std::string_view file = bundled_text("grammar/screen.yaml").value_or("");
    const std::size_t title = file.find("# ---- The title screen");
    Words ids;
    for (const std::string_view line : split(of_title ? file.substr(title) : file.substr(0, title), '\n')) {
        if (!line.empty() && !line.starts_with('#')) {
            ids.emplace_back(line.substr(0, line.find(':')));
        }
    }
    REQUIRE(!ids.empty());
    return ids;
}

TEST_CASE("a world can change the texts of each page") {
    Player player(field_with(R"(
        menu_actions: Taten, key_quit: Ende, line_idle: Befehl, line_unbound_key: "{name} tut nichts",
        line_confirm_quit: Wirklich, menu_empty_inventory: Leer., completion_none: Kein Wort.,
        help_title: "Hilfe zu {title}", help_go: gehen, legend_blocks: "Sperre: {terrain}", key_scroll: rollen,
        overview_title: "Karte {across}x{along}", journal_title: "{number} Hinweise", log_false_clue: "LUG {text}",
        log_clue_offset: "{offset} vom Hinweis", offset_east: "{number}O", size_heading: Zu klein.,
        ending_won: Gewonnen!, ending_turns: Runden, key_restart: nochmal)"));
    player.sees("Taten").sees("q Ende").sees("Befehl").lacks("Actions");
    player.keys("%").sees("% tut nichts").keys("q").sees("Wirklich").keys("ni").sees("Leer.");
    player.keys(":zz").press(Code::tab).sees("Kein Wort.").press(Code::escape);
    player.keys("?")
        .sees("Hilfe zu Test")
        .sees("gehen")
        .sees("Sperre: water")
        .sees("rollen")
        .press(Code::escape);
    player.keys("m").sees("Karte 2x2").press(Code::escape);
    player.keys("d").sees("LUG ").keys("dddj").sees("2 Hinweise").press(Code::escape).sees("2O vom Hinweis");
    player.screen().resize({40, 10});
    player.sees("Zu klein.").screen().resize(smallest_screen);
    player.keys("ds").sees("Gewonnen!").sees("Runden").sees("r nochmal");
}

TEST_CASE("the ending's banner has every capital") {
    const auto ending = [](const std::string& text) {
        return Player(field_with("ending_won: " + text)).keys("ddddds").lacks(text + text).text();
    };
    std::set<std::string> frames;
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        frames.insert(ending(std::string(3, letter)));
    }
    CHECK(frames.size() == 26);
    CHECK(ending("VICTORY").find("VICTORY") == std::string::npos);
    CHECK(ending("FAR TOO LONG TO DRAW").find("FAR TOO LONG TO DRAW") != std::string::npos);
}

TEST_CASE("texts that are empty, long, wide or of several lines leave the screen whole") {
    for (const std::string& text :
         {std::string(), std::string(500, 'x'), std::string(R"(one\n\ntwo\n three)"),
          encode_utf8(std::u32string(90, U'日'))}) {
        std::string messages;
        for (const std::string& id : screen_messages(false)) {
            messages += id + ": \"" + text + "\", ";
        }
        Player on_map(field_with(messages));
        Player in_rooms(rooms("\n  a: {exits: {in: b}}\n  b: {dark: true}", "messages: {" + messages + "}"));
        in_rooms.press(Code::tab);
        for (Player* player : {&on_map, &in_rooms}) {
            // A full stop stands for Esc.
            for (const char key : std::string_view("1i.?.m.j.%qnp:t\t.ddddj.?.m.ds.")) {
                player->screen().press(key == '.'    ? Key{Code::escape}
                                       : key == '\t' ? Key{Code::tab}
                                                     : Key::of(static_cast<char32_t>(key)));
                const Grid frame = player->grid();
                for (int y = 0; y < frame.size().height; ++y) {
                    const std::string row = frame.row_text(y);
                    REQUIRE((columns(row) == frame.size().width && printable(row) == row));
                }
            }
            player->sees("@").sees("│");
        }
        CHECK(on_map.screen().game()->view().status() == Status::won);
    }
}

TEST_CASE("the title screen's texts can be filled in without a world") {
    std::vector<Parameter> parameters;
    for (const char* name : {"title", "name", "date", "cause", "path", "difficulty", "seed"}) {
        parameters.push_back({name, "{name}"});
    }
    for (const std::string& id : screen_messages(true)) {
        CHECK_FALSE(Texts()(MessageId{id}, parameters).empty());
    }
    CHECK(Texts()("start_continue"_msg, 7, parameters) == "Continue {name}, turn 7");
}

} // namespace
} // namespace frupal::screen_test
