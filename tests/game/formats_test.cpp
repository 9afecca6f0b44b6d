// Real files of each released format. They are never regenerated: a change that breaks one needs a migration.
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
    Play play(Game::load(FRUPAL_SOURCE_DIR "/tests/formats/save-1.save", {}));
    CHECK_EQ(play.game.seed(), 7);
    CHECK_EQ(play.value("tolls"), fresh.value("tolls"));
    check_it_plays_on(play);
}

} // namespace
} // namespace frupal::testing
