#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "screen/player.hpp"

#include <doctest/doctest.h>
#include <filesystem>

namespace frupal::screen_test {
namespace {

using Code = Key::Code;

Player two_steps_in() {
    Player player(field("0 0", {"....."}, "{}", "stats: {energy: 3}"));
    player.keys("dd");
    return player;
}

TEST_CASE("every way out of a game autosaves it for Continue") {
    Player().lacks("Continue");
    Player player = two_steps_in();
    SUBCASE("q") {
        player.keys("q").sees("It will be saved").keys("y");
    }
    SUBCASE("typed") {
        player.enter(":quit");
    }
    SUBCASE("to the title") {
        player.keys("qt").sees("Continue Test, turn 2");
    }
    SUBCASE("from the notice of a small terminal") {
        player.screen().resize({20, 10});
        player.keys("q");
    }
    SUBCASE("by a signal") {
        player.screen().finish();
    }
    Player next;
    CHECK(next.sees("► c  Continue Test, turn 2").press(Code::enter).place() == "field 2 0");
    next.keys("d").sees("It will kill you");
}

TEST_CASE("a damaged autosave gives its reason, and the title screen carries on") {
    Player player = two_steps_in();
    player.screen().finish();
    const std::string path = stored_saves().front().path;
    const std::string whole = read_file(path, 1 << 20);
    replace_file(path, whole.substr(0, whole.find("sources:")));
    Player().press(Code::enter).sees("autosave-test cannot be opened: ").keys("1").sees("Energy: 100");
}

TEST_CASE("the title screen names an autosave whose first lines are damaged") {
    Player player = two_steps_in();
    player.screen().finish();
    replace_file(stored_saves().front().path, "frupal_save: 1\ntit");
    Player().sees("autosave-test cannot be opened: it is cut off").keys("1").sees("Energy: 100");
}

TEST_CASE("a game that cannot be saved is left only at the second asking") {
    Player player(field("0 0", {"....."}));
    replace_file(data_folder(), "a file where the folder should be");
    player.keys("dqt").sees("could not be saved").sees("Energy: 99").keys("qy");
    CHECK(player.screen().finished());
    CHECK(player.screen().autosave_failures().size() == 1);
}

TEST_CASE("Ctrl-S saves, in either mode") {
    Player player = two_steps_in();
    player.control(U's').sees("Saved as quick.").keys("u:loo").control(U's');
    CHECK(player.command_line().find("loo") != std::string::npos);
    CHECK(Player().keys("o").enter("quick").place() == "field 1 0");
}

TEST_CASE("the title screen lists the games by world, and deletes one only when told to twice") {
    Player player = two_steps_in();
    player.screen().finish();
    // Files that are written within one tick of the system's clock would have no order.
    const std::filesystem::path older = stored_saves().front().path;
    last_write_time(older, last_write_time(older) - std::chrono::seconds(1));
    Player(rooms("\n  a: {name: Hall}")).enter("wait").enter("save nap").screen().finish();
    const std::string today = list_saves().front().date().substr(0, 10);
    player = Player();
    player.sees("left off: Hall, " + today)
        .click("Your saved games (3)")
        .sees("turn 1       Hall")
        .sees("nap");
    player.sees("unfinished     turn 2       field 2,0").sees(today).keys("dn").sees("Hall");
    player.keys("d").sees("for good?").keys("y");
    CHECK(stored_saves().size() == 2);
    CHECK(player.click("field 2,0").click("field 2,0").place() == "field 2 0");
}

TEST_CASE("the title screen opens a save by its path or its slot") {
    Player player = two_steps_in();
    player.enter(":save mine");
    CHECK(Player().keys("o").enter("mine").place() == "field 2 0");
    CHECK(Player().keys("o").enter(find_save("mine", nullptr).path).place() == "field 2 0");
}

TEST_CASE("restoring a game of another world leaves nothing of the old one") {
    Player indoors(
        rooms("\n  a: {name: Hall}", "verbs: {croon: {forms: [croon], hotkey: h, reply: Lovely.}}"));
    indoors.enter("save indoors");
    Player player(field("0 0", {"..."}, "{1 0: {is: clue, text: Look east.}}",
                        "verbs: {dig: {forms: [dig], hotkey: v, reply: Worms.}}"));
    player.keys("ddK")
        .enter(":restore " + find_save("indoors", nullptr).path)
        .sees("Hall")
        .lacks("Look east")
        .lacks("v dig");
    player.keys("h").sees("Lovely.").keys("v").sees("v does nothing");
    player.keys("L").sees("?@").sees("Look east").lacks("Hall").keys("v").sees("Worms.");
}

} // namespace
} // namespace frupal::screen_test
