// Journeys into the fog: to a cell, exploring, and following a clue.
#include "narrate/clue_choice.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace frupal::testing {
namespace {

/// A meadow of 30 by 21, with the hero at 10 10.
std::string plain(const std::string& things, const std::string& more = "") {
    std::string rows;
    for (int y = 0; y < 21; ++y) {
        rows += "      " + std::string(30, '.') + "\n";
    }
    return "use: frupal\nhero: {start: m 10 10}\nmaps:\n  m:\n    things: {" + things + "}\n    tiles: |\n" +
           rows + more;
}

std::string with_tiles(const std::string& tiles) {
    return "use: frupal\nhero: {start: m 0 1}\nmaps: {m: {tiles: " + tiles + "}}\n";
}

std::string best_clue(const Play& play) {
    ClueChoice choice;
    const ReadClue* clue = choice.best(play.game.remembered(), play.game.knowledge());
    return clue != nullptr ? play.game.world().place_id(clue->origin) : "";
}

TEST_CASE("go to X Y heads into the fog, and plans again as it lifts") {
    Play play(with_tiles(R"(["....#.....", "....#..#..", "..###..#..", ".......#.."])"));
    CHECK_FALSE(contains(play("go to 9 3"), "stop"));
    CHECK_EQ(play.place(), "m 9 3");
    CHECK_EQ(play("go to 10 3"), "That is off the map.");
}

TEST_CASE("a route into the fog is the same whatever the fog hides") {
    const Location cell(MapId(0), {6, 1});
    const Route open = Play(with_tiles(R"([".......", ".......", "......."])")).game.route_to(cell);
    const Route shut = Play(with_tiles(R"(["..:#~~~", "..:#~~~", "..:#~~~"])")).game.route_to(cell);
    CHECK(open.is_guess);
    CHECK_EQ(open.cost, 6);
    CHECK_EQ(shut.cost, 6);
    CHECK(std::ranges::equal(open.legs, shut.legs, {}, &Leg::to, &Leg::to));
}

TEST_CASE("a journey into the fog says what keeps it from the cell") {
    Play pond(with_tiles(R"([".....", "....~", "....."])"));
    CHECK(contains(pond("go to 4 1"), "The water is in the way."));
    CHECK_EQ(pond.place(), "m 3 1");

    Play walled(with_tiles(R"(["...#.", "...#.", "...#."])"));
    CHECK(contains(walled("go to 4 1"), "You know of no open way there."));

    std::string coast = "[";
    for (int y = 0; y < 60; ++y) {
        coast += R"("...~.", )";
    }
    Play far(with_tiles(coast + R"("....."])"));
    CHECK(contains(far("go to 4 1"), "much longer than it looked"));
    CHECK_GT(far.value("energy"), 75);
}

TEST_CASE("planning again costs no more on a long way than on a short one") {
    const auto work_of_a_step = [](int length) {
        std::string row;
        while (std::ssize(row) < length) {
            row += ".:";
        }
        Play play(with_tiles(fmt::format(R"(["{0}", "{0}", "{0}"])", row)) + "stats: {energy: 90000}");
        play(fmt::format("go to {} 1", length - 1));
        CHECK_EQ(play.turn(), length - 1);
        return play.reply.work / static_cast<std::size_t>(length);
    };
    CHECK_LT(work_of_a_step(2000), 2 * work_of_a_step(400));
}

TEST_CASE("explore picks up free treasure, and none that is for sale") {
    Play play(plain("9 11: chest, 11 11: {is: chest, price: 5}"));
    play("explore");
    CHECK_EQ(play.value("whiffles"), 1100);
}

TEST_CASE("explore turns to food at a fair price when the energy is low") {
    Play play(plain("9 9: baked_ham, 13 10: caviar",
                    "rules: [{after: arrive m 12 10, once: true, do: {set: energy = 20}}]"));
    CHECK(contains(play("e e. explore"), "You are running low, and have come to a baked ham."));
    CHECK_EQ(play.place(), "m 9 9");
    CHECK_EQ(play.value("whiffles"), 1000);

    Play starving(plain("", "rules: [{after: start, do: {set: energy = 24}}]"));
    CHECK(contains(starving("explore"), "know of no food"));
}

TEST_CASE("explore leans the way that the clue points") {
    for (const std::string way : {"east", "west", "south"}) {
        CAPTURE(way);
        Play play(plain("10 11: {is: clue, text: Go 8 " + way + ".}"));
        play("south. explore");
        const Point offset = offset_of(direction_with_id(way).value()) * 8;
        CHECK(play.game.knowledge().discovered(Location(MapId(0), Point{10, 11} + offset)));
    }
}

TEST_CASE("follow the clue walks to where a worked-out clue points") {
    Play play(plain("11 10: clue, 25 3: royal_diamonds"));
    CHECK_EQ(play("follow the clue"), "You have not read any clues yet.");
    CHECK(play("east. south. follow the clue").find("diamonds should be 8 north 14 east") !=
          std::string::npos);
    CHECK_EQ(play.status(), "won");
}

TEST_CASE("follow the clue believes a lie until the map shows it up") {
    Play play(plain("11 10: {is: clue, text: Dig 6 west and 2 north., truthful: false}"));
    play("east. follow the clue");
    CHECK_EQ(play.place(), "m 5 8");

    Play lie(plain("11 10: {is: clue, truthful: false}, 25 3: royal_diamonds"));
    lie("east");
    REQUIRE_EQ(best_clue(lie), "m 11 10");
    CHECK(contains(lie("follow the clue"), "as the clue is false"));
    CHECK_EQ(best_clue(lie), "");
    CHECK(contains(lie("follow the clue"), "shows to be false"));
}

TEST_CASE("follow the clue reads the ways in which authors give directions") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"The mill is 4 east, then 6 north.", "m 15 4"},
        {"You are 11 leagues from the western border. Go south 5.", "m 11 15"},
        {"Walk seven paces to the west. Then three paces south.", "m 4 13"},
        {"The key is 1 west of this post. The road runs 6 east and 2 north.", "m 17 8"},
        {"It lies 3 miles north-east of here.", "m 14 7"},
        {"Never go west. The castle is far to the north.", "m 11 0"},
        {"Try the east gate, or 3 north of the mill.", "m 11 10"},
        {"Mill 5 north, inn 3 east.", "m 11 10"}};
    for (const auto& one : cases) {
        CAPTURE(one.first);
        Play play(plain("11 10: {is: clue, text: \"" + one.first + "\"}"));
        play("east. follow the clue");
        CHECK_EQ(play.place(), one.second);
    }
}

TEST_CASE("follow the clue keeps to the corners, and takes a word to choose at a fork") {
    Play play(plain("11 10: {is: clue, text: \"4 east, then 6 north.\"}, 15 10: chest"));
    play("east. east. follow the clue");
    CHECK_EQ(play.value("whiffles"), 1100);

    Play fork(plain("11 10: {is: clue, name: signpost, text: \"Mill 5 north, inn 3 east.\"}"));
    CHECK(contains(fork("east. follow the signpost"), "more than one way"));
    fork("follow the signpost to the inn");
    CHECK_EQ(fork.place(), "m 14 10");
    fork("follow the clue north");
    CHECK_EQ(fork.place(), "m 11 5");
}

TEST_CASE("the best clue is not one walked over again, nor one that leads nowhere") {
    Play play(plain("11 10: {is: clue, text: Go 9 north.}, 12 10: {is: clue, text: Go 9 south.}, "
                    "13 10: {is: clue, text: Welcome.}"));
    play("e e w");
    CHECK_EQ(best_clue(play), "m 12 10");
    play("e e");
    CHECK_EQ(best_clue(play), "m 12 10");
    play("go to 12 19. go to 11 1");
    CHECK_EQ(best_clue(play), "m 13 10");
}

} // namespace
} // namespace frupal::testing
