#include "load/load.hpp"
#include "platform/files.hpp"
#include "support/play.hpp"
#include "support/scratch_folder.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

constexpr const char* lever_house = R"(format: 1
title: House
stats: {points: 0}
hero: {start: hall}
things:
  lever: {fixed: true, description: It is rusty.}
  iron_key: {}
  brass_key: {}
rooms:
  hall: {things: [lever, iron_key, brass_key], exits: {north: attic}}
  attic: {exits: {south: hall}}
rules:
  - instead: pull lever
    do: [{set: points += 1}, {say: Clunk.}]
)";

constexpr const char* field = R"(format: 1
title: Field
use: frupal
vars: {dice: 0}
hero: {start: field 0 0, things: [axe, chain_saw]}
maps: {field: {tiles: ".T........", legend: {T: [meadow, oak]}}}
rules:
  - each: turn
    do: {set: "dice += random(1, 1000) + 1"}
)";

/// A game of a world in a file that can be edited under it.
struct Desk {
    explicit Desk(const std::string& text, GameOptions options = {}) : play(open(text, std::move(options))) {}

    Game open(const std::string& text, GameOptions options) const {
        folder.write("lib.yaml", "vars: {extra: 1}\n");
        folder.write("world.yaml", text);
        const LoadResult loaded = load_world(folder.path("world.yaml"));
        REQUIRE_MESSAGE(loaded.world, loaded.errors());
        options.file = world_file(*loaded.world);
        return {loaded.world, options};
    }

    void edit(std::string_view from, std::string_view to) const {
        REQUIRE(contains(folder.read("world.yaml"), from));
        folder.write("world.yaml", replace_all(folder.read("world.yaml"), from, to));
    }

    void save_and_load() {
        play("save " + folder.path("game.save"));
        play.game = Game::load(find_save(folder.path("game.save"), nullptr), {});
    }

    ScratchFolder folder;
    Play play;
};

TEST_CASE("reload replays what was not undone, and undo still works") {
    Desk desk(lever_house);
    desk.play("pull lever. take iron key. undo. north");
    desk.edit("points += 1", "points += 5");
    const std::string said = desk.play("reload");
    CHECK(desk.play.reply.new_game);
    CHECK(contains(said, "replayed 2 commands."));
    CHECK(contains(said,
                   "Command 1, \"pull lever\", went differently.\nBefore: points += 1\nNow: points += 5"));
    CHECK_EQ(desk.play.place(), "attic");
    CHECK_EQ(desk.play.carrying(), "");
    CHECK_EQ(desk.play.value("points"), 5);
    desk.play("undo 2");
    CHECK_EQ(desk.play.value("points"), 0);
}

TEST_CASE("reload says where the text first differs") {
    Desk desk(lever_house);
    desk.play("pull lever. x lever");
    desk.edit("rusty", "oiled");
    CHECK(contains(desk.play("reload"),
                   "Command 2, \"x lever\", is the first to read differently: It is oiled."));
}

TEST_CASE("reload repeats luck, tools and journeys, from a save too") {
    Desk desk(field, {.seed = 41});
    for (const char* line : {"east", "2", "east 3", "again", "wait 3", "go back"}) {
        desk.play(line);
    }
    desk.play.game.point_at(Location(MapId(0), {0, 0}));
    desk.play("go to cursor");
    REQUIRE_EQ(desk.play.place(), "field 0 0");
    REQUIRE_EQ(desk.play.carrying(), "axe");
    const State before = desk.play.game.view().state();
    SUBCASE("in the same sitting") {}
    SUBCASE("after a save") {
        desk.save_and_load();
    }
    CHECK(contains(desk.play("reload"), "replayed 6 commands, with the same results."));
    CHECK(desk.play.game.view().state() == before);
}

TEST_CASE("answers and pronouns mean the same things in a reordered world") {
    Desk desk(lever_house);
    for (const char* line : {"take key", "brass", "x iron key", "undo", "take it"}) {
        desk.play(line);
    }
    desk.save_and_load();
    desk.edit("[lever, iron_key, brass_key]", "[brass_key, lever, iron_key]");
    CHECK(contains(desk.play("reload"), "replayed 2 commands, with the same results."));
    desk.play("drop it");
    CHECK_EQ(desk.play.carrying(), "brass_key");
}

TEST_CASE("a command that a mistake broke comes back when that is mended") {
    Desk desk(lever_house);
    desk.play("pull lever. take iron key");
    desk.edit("lever, iron_key,", "lever,");
    CHECK(contains(desk.play("reload"), "Command 2, \"take iron key\", no longer works"));
    CHECK(contains(desk.play("undo"), "pull lever"));
    desk.play("redo");
    desk.save_and_load();
    desk.edit("[lever,", "[lever, iron_key,");
    desk.play("reload");
    CHECK_EQ(desk.play.carrying(), "iron_key");
}

TEST_CASE("reload reads libraries again") {
    Desk desk(std::string(lever_house) + "use: lib.yaml\n");
    desk.folder.write("lib.yaml", "vars: {extra: 2}\n");
    desk.play("reload");
    CHECK_EQ(desk.play.value("extra"), 2);
}

TEST_CASE("a world that no longer loads leaves the game as it was") {
    Desk desk(lever_house);
    desk.play("pull lever");
    const World* const world = &desk.play.game.world();
    desk.edit("north: attic", "north: atic");
    CHECK(contains(desk.play("reload. north"), "world.yaml:10:"));
    CHECK_EQ(desk.play.error(), "refused");
    remove_file(desk.folder.path("world.yaml"));
    CHECK(contains(desk.play("reload"), "Could not read"));
    CHECK(&desk.play.game.world() == world);
    CHECK_EQ(desk.play.turn(), 1);
}

TEST_CASE("reload says why it cannot") {
    CHECK(contains(Play(load_world("kingdom").world)("reload"), "built into the program"));
    const Provenance made{"island", "1", "small", "easy"};
    CHECK(contains(Play(load_world_text(made.comment() + lever_house).world)("reload"), "made at random"));
    CHECK(contains(Desk(lever_house, {.in_memory = true}).play("reload"), "A test or a playtest cannot"));
}

TEST_CASE("a world's own reload wins, and no misspelling reloads") {
    Desk armed(std::string(lever_house) + "verbs: {reload: {reply: Click.}}\n", {.debug = true});
    CHECK_EQ(armed.play("reload"), "Click.");
    CHECK(contains(armed.play("debug reload"), "replayed 1 command"));
    Desk desk(lever_house);
    for (const char* line : {"relaod", "reloa", "oops reload"}) {
        desk.play(line);
        CHECK_EQ(desk.play.reply.new_game, line == std::string("oops reload"));
    }
}

TEST_CASE("a save that has no path looks for its world under the name that it had") {
    Play play(Game::load(find_save(FRUPAL_SOURCE_DIR "/tests/formats/save-1.save", nullptr), {}));
    CHECK(contains(play("reload"), "Could not read"));
    CHECK_EQ(play.place(), "cellar");
}

TEST_CASE("reload quotes the part of a long reply that has changed") {
    std::string story;
    for (int line = 0; line < 30; ++line) {
        story += "The wind blows on. ";
    }
    Desk desk("format: 1\ntitle: T\nhero: {start: a}\nrooms: {a: {}}\nrules: [{instead: sing, do: {say: " +
              story + "It stops.}}]");
    desk.play("sing");
    desk.edit("It stops.", "It howls.");
    CHECK(contains(desk.play("reload"), "read differently: ... The wind blows on. It howls."));
}

TEST_CASE("reload gives a world's questions the same answers, and compares texts and timers in words") {
    Desk desk(R"(format: 1
title: Inn
vars: {name: {text: ""}, room: north}
hero: {start: a}
rooms: {a: {}}
procedures: {bell: {do: {say: Ding.}}}
rules:
  - instead: wait
    do:
      ask: Your name?
      into: name
      do: {ask: Staying, yes: {schedule: bell in 3}, no: {set: room = south}}
  - {instead: jump, do: {say: "{name} jumps."}}
)");
    for (const char* line : {"wait", "Dr. North, then", "y", "wait", "look", "n"}) {
        desk.play(line);
    }
    desk.save_and_load();
    desk.edit("vars: {", "vars: {other: {text: first}, ");
    CHECK(contains(desk.play("reload"), "replayed 6 commands, with the same results"));
    desk.play("undo");
    CHECK(contains(desk.play("reload"), "Staying"));
    desk.play("no");
    desk.edit("bell in 3", "bell in 4");
    CHECK(contains(desk.play("reload"), "Before: due(bell) = 3\nNow: due(bell) = 4"));
    CHECK_EQ(desk.play("jump"), "look jumps.");
}

} // namespace
} // namespace frupal::testing
