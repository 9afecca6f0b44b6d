#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "screen/player.hpp"

#include <doctest/doctest.h>

namespace frupal::screen_test {
namespace {

using Code = Key::Code;

Player two_steps_in() {
    Player player(field("0 0", {"....."}, "{}", "stats: {energy: 3}"));
    player.keys("dd");
    return player;
}

TEST_CASE("every way out of a game autosaves it for Continue") {
    Player player = two_steps_in();
    Player().lacks("Continue");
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
    const std::string path = data_folder() + "/saves/autosave-test.save";
    const std::string whole = read_file(path, 1 << 20);
    replace_file(path, whole.substr(0, whole.size() - 30));
    Player().press(Code::enter).sees("autosave-test cannot be opened: ").keys("1").sees("Energy: 100");
}

TEST_CASE("the title screen names an autosave whose first lines are damaged") {
    Player player = two_steps_in();
    player.screen().finish();
    replace_file(data_folder() + "/saves/autosave-test.save", "frupal_save: 1\ntit");
    Player().sees("autosave-test cannot be opened: it is cut off").keys("1").sees("Energy: 100");
}

TEST_CASE("a failed autosave is told") {
    Player player = two_steps_in();
    replace_file(data_folder(), "a file where the folder should be");
    CHECK(player.keys("qt").sees("could not be saved").screen().autosave_failures().size() == 1);
}

TEST_CASE("the title screen opens a save by its path or its slot") {
    Player player = two_steps_in();
    player.enter(":save mine");
    CHECK(Player().keys("o").enter("mine").place() == "field 2 0");
    CHECK(Player().keys("o").enter(data_folder() + "/saves/mine.save").place() == "field 2 0");
}

TEST_CASE("restoring a game of another world leaves nothing of the old one") {
    Player indoors(
        rooms("\n  a: {name: Hall}", "verbs: {croon: {forms: [croon], hotkey: h, reply: Lovely.}}"));
    indoors.enter("save indoors");
    Player player(field("0 0", {"..."}, "{1 0: {is: clue, text: Look east.}}",
                        "verbs: {dig: {forms: [dig], hotkey: v, reply: Worms.}}"));
    player.keys("ddK").enter(":restore indoors").sees("Hall").lacks("Look east").lacks("v dig");
    player.keys("h").sees("Lovely.").keys("v").sees("v does nothing");
    player.keys("L").sees("?@").sees("Look east").lacks("Hall").keys("v").sees("Worms.");
}

} // namespace
} // namespace frupal::screen_test
