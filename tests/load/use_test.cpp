#include "load/mistakes.hpp"
#include "support/scratch_folder.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

struct WithFiles {
    LoadResult load(const std::string& yaml) const {
        folder.write("main.yaml", titled(yaml));
        return load_world(folder.path("main.yaml"));
    }

    Play start(const std::string& yaml) const {
        const LoadResult result = load(yaml);
        REQUIRE_MESSAGE(result.diagnostics.empty(), result.errors());
        return Play(result.world);
    }

    std::string places(const LoadResult& result) const {
        return replace_all(places_of(result), folder.path(), "");
    }

    ScratchFolder folder;
    std::string room = "\nhero: {start: a}\nrooms: {a: {}}";
};

TEST_CASE_FIXTURE(WithFiles,
                  "a path is relative to the file that has it, and a file used twice is read once") {
    folder.write("base.yml", "stats: {ticks: 0}\nrules: {each: turn, do: {set: ticks += 1}}");
    folder.write("parts/left.yaml", "use: ../base.yml");
    folder.write("parts/right.yaml", "use: [left.yaml, ./../base.yml]");
    Play play = start("use: [parts/left.yaml, parts/right.yaml, frupal]" + room);
    play("wait");
    CHECK_EQ(play.value("ticks"), 1);
    CHECK_EQ(play.value("energy"), 100);
}

TEST_CASE_FIXTURE(WithFiles, "hero, stats, vars and messages merge by key, and the later file wins") {
    folder.write("one.yaml", "stats: {x: 1, y: 1}\nvars: {v: 1, w: 1}\nthings: {cup: {}}\n"
                             "hero: {things: cup, capacity: 1}\nmessages: {waited: One., dropped: Clunk.}");
    folder.write("two.yaml", "stats: {y: 2, z: 2}\nmessages: {waited: Two.}");
    Play play = start("use: [one.yaml, two.yaml]\nstats: {z: 3}\nvars: {w: 3}" + room);
    for (const auto& [id, value] : {std::pair{"x", 1}, {"y", 2}, {"z", 3}, {"v", 1}, {"w", 3}}) {
        CHECK_EQ(play.value(id), value);
    }
    CHECK_EQ(play.game.world().hero.capacity.value_or(0), 1);
    CHECK_EQ(play("wait"), "Two.");
    CHECK_EQ(play("drop cup"), "Clunk.");
}

TEST_CASE_FIXTURE(WithFiles, "the using file's rules come first") {
    folder.write("lib.yaml", "rules: {instead: wait, do: {say: Library.}}");
    CHECK_EQ(start("use: lib.yaml\nrules: {instead: wait, do: {say: World.}}" + room)("wait"), "World.");
}

TEST_CASE_FIXTURE(WithFiles,
                  "a definition that builds on the hidden one takes its place in the library too") {
    Play play = start("use: frupal\nthings: {axe: {is: axe, price: 10}, tree: {is: tree, words: timber}}\n"
                      "hero: {start: m 0 0}\nmaps: {m: {tiles: .., things: {0 0: axe, 1 0: oak}}}");
    play("buy axe");
    play("use axe on timber");
    CHECK_EQ(play.value("whiffles"), 990);
    CHECK_EQ(play.value("energy"), 94);
}

TEST_CASE_FIXTURE(WithFiles, "an id that only happens to be the library's breaks neither file") {
    Play play = start("use: frupal\nthings: {tree: {is: scenery, description: A family tree.}}\n"
                      "hero: {start: ship, things: axe}\nrooms: {ship: {things: tree, exits: {out: m 0 0}}}\n"
                      "maps: {m: {tiles: .., things: {1 0: oak}}}");
    CHECK_EQ(play("examine tree"), "A family tree.");
    play("out");
    play("use axe on oak");
    CHECK_EQ(play.value("energy"), 94);
}

TEST_CASE("hiding a definition with no is gets a warning") {
    check_mistakes(
        {{with_room("use: frupal\nthings: {axe: {price: 1}}"), "2:10", "add `is: axe`", Severity::warning}});
}

TEST_CASE("a terrain that stops blocking only because it was restyled gets a warning") {
    check_mistakes(
        {{with_room("use: frupal\nterrain: {water: {color: cyan}}"), "2:11", "`blocks`", Severity::warning}});
    CHECK_EQ(places_of(load_world_text(
                 with_room("use: frupal\nterrain: {water: {cost: 3}, wall: {blocks: false}}"))),
             "");
}

TEST_CASE_FIXTURE(WithFiles, "a room that hides another takes its place in the library's exits") {
    folder.write("house.yaml",
                 "hero: {start: hall}\nrooms: {hall: {exits: {up: loft}}, loft: {description: Old.}}");
    Play play = start("use: house.yaml\nrooms: {loft: {description: New.}}");
    CHECK(contains(play("up"), "New."));
}

TEST_CASE_FIXTURE(WithFiles, "a mistake in a library is placed in the library") {
    folder.write("lib/parts.yaml", "things:\n  cup: {nmae: mug}");
    CHECK_EQ(places(load("use: lib/parts.yaml" + room)), "lib/parts.yaml:2:9");
    folder.write("new.yaml", "format: 2");
    CHECK_EQ(places(load("use: new.yaml" + room)), "new.yaml:1:9");
}

TEST_CASE_FIXTURE(WithFiles, "a cycle of files is an error at the use that closes it") {
    folder.write("one.yaml", "use: sub/two.yaml");
    folder.write("sub/two.yaml", "use: [frupal, ../main.yaml]");
    const LoadResult result = load("use: one.yaml" + room);
    CHECK_EQ(places(result), "sub/two.yaml:1:15");
    CHECK(contains(result.errors(), "cycle"));
    CHECK_EQ(places(load("use: main.yaml" + room)), "main.yaml:1:6");
}

TEST_CASE("use takes a bundled name, or the relative path of a YAML file that is there") {
    check_mistakes(
        {{with_room("use: frugal"), "1:6", "did you mean 'frupal'?"},
         {with_room("use: notes.txt"), "1:6", ".yaml or .yml"},
         {with_room("use: /nowhere/lib.yaml"), "1:6", "relative"},
         {with_room("use: [frupal, no-such-file.yaml]"), "1:15", "cannot read no-such-file.yaml"}});
}

TEST_CASE_FIXTURE(WithFiles, "a world loads again from its own sources after its files have changed") {
    folder.write("lib.yaml", "stats: {x: 7}");
    const Play play = start("use: lib.yaml" + room);
    folder.write("lib.yaml", "stats: {x: 8}");
    const std::span<const Source> sources = play.game.world().own_sources();
    const LoadResult again = load_world_sources({sources.begin(), sources.end()});
    REQUIRE(again.world);
    CHECK_EQ(Play(again.world).value("x"), 7);
}

} // namespace
} // namespace frupal::testing
