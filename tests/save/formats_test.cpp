// Real files of each released format. They are never regenerated: a change that breaks one needs a migration.
#include "check/world_tests.hpp"
#include "load/load.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

constexpr const char* way_there = "s. n. e. buy axe. s. open crate. take token. light lamp. d. up. undo";

void check_it_plays_on(Play& play) {
    CHECK_EQ(play.place(), "cellar");
    CHECK_EQ(play.carrying(), "lamp token axe");
    CHECK_EQ(play.here(), "gate baked_ham");
    CHECK_EQ(play.value("energy"), 95);
    CHECK(contains(play("journal"), "You are 0 grovnicks from the western border"));
    play("redo. out. n. use axe on oak. e. e");
    CHECK_EQ(play.status(), "won");
    play("undo 99");
    CHECK_EQ(play.place(), "bank 0 0");
    CHECK_EQ(play.value("tolls"), 0);
}

TEST_CASE("a world in format 1 plays") {
    Play play(load_world(FRUPAL_SOURCE_DIR "/tests/formats/world-1.yaml").world, {.seed = 7});
    play(way_there);
    check_it_plays_on(play);
}

TEST_CASE("a save in format 1 opens whole") {
    Play fresh(load_world(FRUPAL_SOURCE_DIR "/tests/formats/world-1.yaml").world, {.seed = 7});
    fresh(way_there);
    Play play(Game::load(find_save(FRUPAL_SOURCE_DIR "/tests/formats/save-1.save", nullptr), {}));
    CHECK_EQ(play.game.seed(), 7);
    CHECK_EQ(play.value("tolls"), fresh.value("tolls"));
    check_it_plays_on(play);
}

constexpr const char* full_world = FRUPAL_SOURCE_DIR "/tests/formats/world-1-full.yaml";

void check_mill_plays_on(Play& play) {
    CHECK_EQ(play.place(), "bank 5 0");
    CHECK_EQ(play.turn(), 18);
    CHECK_EQ(play.carrying(), "apron iron_key weights lamp punt tin_key");
    CHECK_EQ(play.value("breath"), 50);
    CHECK_EQ(play.value("pence"), 21);
    CHECK_EQ(play.value("score"), 61);
    CHECK_EQ(play.value("turns_of_wheel"), 13);
    CHECK_EQ(play("again"), "Little.");
    CHECK(contains(play("weigh them"), "Two pounds."));
    CHECK(contains(play("x him"), "miller"));
    CHECK(contains(play("journal"), "the pearl is located 4 steps to the east"));
    CHECK(contains(play("redo"), "The pearl is yours."));
    CHECK_EQ(play.status(), "won");
    CHECK(contains(play("undo 99"), "Flour lies on everything."));
    CHECK_EQ(play.carrying(), "apron");
}

TEST_CASE("a world with every key of format 1 plays") {
    const LoadResult loaded = load_world(full_world);
    REQUIRE_MESSAGE(loaded.world, loaded.errors());
    CHECK_EQ(run_world_test(loaded.world, loaded.world->tests.at(0)).value_or(""), "");

    // The game in save-1-full.save.
    Play play(loaded.world, {.seed = 7, .debug = true});
    for (const char* line :
         {"verbose. talk to miller. out 2", "take key", "iron",
          "take weights and lamp. toll bell. down. up. out. downstream. buy hook. e. e", "1",
          "teleport bank 4 1", "n. e. take punt. wait 2 turns", "e", "undo", "weigh key", "1"}) {
        play(line);
    }
    check_mill_plays_on(play);
}

TEST_CASE("a save with every key of format 1 opens whole") {
    SavedGame saved = read_save_file(FRUPAL_SOURCE_DIR "/tests/formats/save-1-full.save");
    CHECK_EQ(saved.progress.file, "/tmp/mill/world-1-full.yaml");
    CHECK(saved.conversation.verbose);
    CHECK(saved.progress.knowledge.barred(Location(RoomId(0)), Direction::out));
    CHECK_EQ(saved.conversation.last_said, Words{"Little."});
    saved.progress.file = full_world;

    Play reloaded(Game(OpenedSave{saved}, {}));
    CHECK(contains(reloaded("reload"), "replayed 17 commands, with the same results"));
    CHECK_EQ(reloaded.value("breath"), 50);

    Play play(Game(OpenedSave{saved}, {}));
    check_mill_plays_on(play);
}

TEST_CASE("an autosave with every key, discovery and update of format 2 opens whole") {
    const StoredSave file{FRUPAL_SOURCE_DIR "/tests/formats/save-2.save"};
    CHECK_EQ(file.summary().place, "fen 5,0");
    Play play(Game::load(file, {}));
    CHECK_EQ(play.place(), "fen 5 0");
    CHECK_EQ(play.turn(), file.summary().turn);
    CHECK_EQ(play.value("health"), 7);
    const Knowledge& knowledge = play.game.knowledge();
    CHECK(knowledge.is_hazard(Location(MapId(0), {1, 0})));
    CHECK(knowledge.is_harmful(play.game.view().terrain_id(Location(MapId(0), {3, 0}))));
    CHECK_EQ(knowledge.seen_exit(Location(MapId(0), {0, 1}), Direction::in), Location::nowhere());
    CHECK_EQ(play("where is heron"), "The heron is 1 south 4 west.");
    CHECK(contains(play("x it"), "reed"));
    play("undo");
    play("undo 99");
    CHECK_EQ(play.place(), "fen 0 0");
    CHECK(knowledge.remembered().empty());
}

TEST_CASE("a save of format 2 with runs of cells and forgotten commands opens whole") {
    Play play(Game::load(StoredSave{FRUPAL_SOURCE_DIR "/tests/formats/save-2-forgotten.save"}, {}));
    const auto far_ground = [&] { return play.game.view().terrain(Location(MapId(0), {63, 63})).id; };
    CHECK_EQ(play.turn(), 100);
    CHECK_EQ(far_ground(), "sand");
    play("undo");
    CHECK_EQ(far_ground(), "sea");
    play("redo");
    CHECK_EQ(play("sing"), "Three.");
    play("undo 1000");
    CHECK_GT(play.turn(), 50);
    CHECK(contains(play("undo"), "not kept"));
}

} // namespace
} // namespace frupal::testing
