#include "check/check.hpp"
#include "edit/lookup.hpp"
#include "support/play.hpp"
#include "support/scratch_editor.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace frupal::testing {
namespace {

const std::string field = "format: 1\ntitle: Field\nuse: frupal\nhero: {start: field 0 0}\n"
                          "maps:\n  field:\n    tiles: |\n      .....\n      .....\n      .....\n";

std::string after(std::initializer_list<const char*> lines) {
    ScratchEditor edit(field);
    std::ranges::for_each(lines, std::ref(edit));
    const std::string shown = edit("show");
    return replace_all(shown.substr(shown.find('\n') + 1), "\n", " ");
}

TEST_CASE("the editor's strokes") {
    CHECK_EQ(after({"paint water 1 0 4 2"}), ".~... ..... ....~");
    CHECK_EQ(after({"line wall 1 0 4 2"}), ".##.. ..##. ...##");
    CHECK_EQ(after({"rectangle swamp 3 2 2 1"}), "..... ..::. ..::.");
    CHECK_EQ(after({"outline wall 1 0 4 2"}), ".#### .#..# .####");
    CHECK_EQ(after({"line wall 2 0 2 2", "fill water 4 1"}), "..#~~ ..#~~ ..#~~");
    CHECK_EQ(after({"paint swamp 1 0", "place axe 0 1", "copy 0 0 1 1", "paste 3 1", "paste 4 0"}),
             ".:... ..... ..... 0 1: axe 4 1: axe 3 2: axe");
    CHECK_EQ(after({"place axe 4 2 1 0", "resize 3 2", "resize water 4 3"}), "...~ ...~ ~~~~ 1 0: axe");
    CHECK_EQ(after({"place axe 1 0", "place Chain Saw at 1, 0", "move axe 1 0 2 2"}),
             "..... ..... ..... 1 0: chain_saw 2 2: axe");
}

TEST_CASE("one undo takes back one stroke, and redo makes it again") {
    CHECK_EQ(after({"paint water 1 0", "line wall 0 2 4 2", "undo"}), ".~... ..... .....");
    CHECK_EQ(after({"paint water 1 0", "line wall 0 2 4 2", "undo", "undo", "redo"}), ".~... ..... .....");
    ScratchEditor edit(field);
    edit("paint water 1 0");
    edit("undo");
    CHECK_FALSE(edit.editor.buffer().has_unsaved_work());
    edit.refusal("undo");
    edit("paint water 2 0");
    edit.refusal("redo");
}

TEST_CASE("a bad editor command says why, and changes nothing") {
    ScratchEditor edit(field);
    edit("paint wall 1 1");
    for (const auto& [line, cause] : std::initializer_list<std::pair<const char*, const char*>>{
             {"pant water 1 1", "did you mean 'paint'"},
             {"paint watr 1 1", "did you mean 'water'"},
             {"paint water 1", "paint TERRAIN X Y"},
             {"paint water 1 1 5 0", "5 0 is off the map"},
             {"paint water -1 99999999999", "off the map"},
             {"place ax 1 1", "did you mean 'axe'"},
             {"place axe", "place THING"},
             {"start 1 1", "blocks the way"},
             {"remove axe 0 0", "no axe there"},
             {"set 0 0 price: 3", "nothing there"},
             {"place axe 2 2 prize: 3", "did you mean 'price'"},
             {"define gate is: obstacle, effort: [", "error"},
             {"define gate is: north", "north"},
             {"terrain lava glyph: \"~\"", "water's already"},
             {"resize 0 5", "from 1 to 2048"},
             {"new map field", "already"},
             {"new island 1 5", "from 32 to 1024"},
             {"dig north Hall", "no room"},
             {"delete field", "error"},
             {"paste 0 0", "Nothing has been copied"},
         }) {
        const std::string answer = edit.refusal(line);
        CHECK_MESSAGE(contains(answer, cause), answer);
    }
}

TEST_CASE("a level with its own obstacle, tool, food and terrain is made and won") {
    ScratchEditor edit("");
    for (const char* line :
         {"resize 5 1", "define Locked Door is: obstacle, effort: 400",
          "define key is: tool, removes: [locked_door], rating: 400, price: 10",
          "define bun is: food, restores: 9, price: 1", "terrain lava glyph: \"^\", color: red, cost: 9",
          "place key 1 0", "place Locked Door 2 0", "paint lava 3 0", "place royal diamonds 4 0"}) {
        edit(line);
    }
    CHECK(contains(edit.bytes(), "things:\n  locked_door: {is: obstacle, name: Locked Door, effort: 400}\n"));
    CHECK_EQ(edit("solve"), "It can be won, in 5 moves.");
    edit("save");
    Play play(load_world(edit.path).world);
    play("e. buy key. use key on door. e. e");
    CHECK_EQ(play.status(), "won");
    CHECK_EQ(play.value("energy"), 100 - 1 - 2 - 9 - 1);

    edit("remove key 1 0");
    CHECK_FALSE(edit.editor.solution());
    CHECK(contains(edit("solve"), "royal"));
    CHECK(edit.editor.solution()->verdict == Solution::Verdict::unwinnable);
}

TEST_CASE("rooms are dug, named, furnished and joined to a map") {
    ScratchEditor edit(field);
    for (const char* line : {"new room The Inn", "describe Warm, and low.", "dig down Wine Cellar", "dark",
                             "place axe", "place hammer", "move hammer to The Inn", "open the inn",
                             "exit out to field 1 1", "exit 1 0 to The Inn", "set hammer price: 1"}) {
        edit(line);
    }
    Play play(edit.editor.run("play").world);
    CHECK(contains(play("e"), "Warm, and low."));
    play("buy hammer");
    CHECK_EQ(play.value("whiffles"), 999);
    play("down");
    CHECK_EQ(play.place(), "wine_cellar");
    play("up. out");
    CHECK_EQ(play.place(), "field 1 1");

    CHECK_EQ(Play(edit.editor.run("play wine cellar").world).place(), "wine_cellar");
    CHECK_EQ(Play(edit.editor.run("play 4 2").world).place(), "field 4 2");
    CHECK(contains(edit.bytes(), "start: field 0 0"));
    CHECK(contains(edit.refusal("dig down Pit"), "already"));
    edit("delete wine cellar");
    CHECK_FALSE(contains(edit.bytes(), "cellar"));
}

TEST_CASE("a generated island is added to a world of rooms") {
    ScratchEditor edit("format: 1\ntitle: R\nhero: {start: a}\nrooms: {a: {}}\n");
    CHECK(contains(edit("new island easy 3 32"), "frupal library"));
    edit("new map islet 3 2");
    CHECK_EQ(edit("show"), "islet is 3x2.\n...\n...");
    CHECK(contains(edit("solve"), "It can be won"));
}

TEST_CASE("an unfinished world is saved, opened again, and its problems found on the map") {
    ScratchEditor edit(field);
    edit("place axe 3 2");
    CHECK(contains(edit("fill water 0 0"), "There is now an error on line 4"));
    CHECK(contains(edit.refusal("play"), "blocks the way"));
    CHECK(contains(edit("save"), "cannot be played"));

    edit::Editor again(edit.path);
    CHECK(contains(again.greeting(), "1 error"));
    Words places;
    for (const Diagnostic& problem : diagnose(again.document().loaded())) {
        places.push_back(again.document().draft().place_id(edit::place_of(again.document(), problem)));
    }
    CHECK_EQ(join(places, ", "), "field 0 0, field 3 2");
    CHECK_FALSE(again.run("paint meadow 0 0").failed);
    CHECK(again.document().loaded().world);
}

TEST_CASE("anything can be named with digits, in any alphabet, or with a reserved word") {
    ScratchEditor edit("format: 1\ntitle: Hut\nuse: frupal\nhero: {start: hut}\nrooms: {hut: {}}\n");
    const auto world = [&]() -> const World& { return edit.editor.document().draft(); };
    const Words names{"2nd Floor", "101", "Кухня", "東京", "Room Ж", "Room Я", "काम", "कम", "North", "★"};
    for (const std::string& name : names) {
        edit("dig up " + name);
        CHECK(contains(edit("show"), name));
    }
    CHECK_EQ(world().rooms.size(), names.size() + 1);
    for (const std::string& name : names) {
        edit("open " + name);
        CHECK(contains(edit("show"), name));
        edit("start " + name);
        CHECK(world().hero.start == Location(edit.editor.room()));
    }
    CHECK(contains(edit("dig east кухня"), "room_1"));
    edit("define Ключ 7 is: tool");
    edit("define 3 Wishes keep: true");
    edit("place 3 Wishes");
    edit("move 3 Wishes to 101");
    CHECK(contains(edit("define Ключ 7 rating: 3"), "Changed"));
    edit("new map 1984 3 2");
    edit("terrain Лава glyph: \"^\"");
    edit("paint Лава 1 1");
    edit("start 1984 0 0");
    edit("delete 東京");
    CHECK_EQ(world().rooms.size(), names.size());
    CHECK(edit.editor.document().loaded().world);
}

TEST_CASE("scenery, sight lines and regions are set and removed") {
    const std::string before =
        "format: 1\ntitle: T\nhero: {start: a}\nrooms:\n  a:\n    name: A\n  b_c: {}\n";
    ScratchEditor edit(before);
    edit("scenery rails, track: Rusty: very.");
    edit("sees B C");
    edit("region Out Doors: a, b c");
    edit("save");
    for (const char* line : {"rails, track", "Rusty: very.", "sees: [b_c]", "out_doors: [a, b_c]"}) {
        CHECK_MESSAGE(contains(edit.on_disk(), line), edit.on_disk());
    }
    CHECK(contains(edit.refusal("sees attic"), "attic"));
    CHECK(contains(edit.refusal("scenery rails"), "scenery WORDS"));
    SUBCASE("by name") {
        edit("scenery rails, track:");
    }
    SUBCASE("with all else in the room") {
        edit("remove");
    }
    edit("sees");
    edit("region out doors:");
    edit("save");
    CHECK_EQ(trim(edit.on_disk()), trim(before));
}

TEST_CASE("deleting a room takes it out of regions and sees, and other mentions guard what they name") {
    const std::string before = R"(format: 1
title: T
stats: {gold: 0}
vars: {name: {text: ""}}
hero: {start: a, money: gold}
regions: {inside: [a, b], upstairs: b}
things:
  press: {parts: knob, under: coin}
  robot: {is: person, obeys: true, buys: {pelt: 2}, topics: {oil: [{say: "{bold}Yes{end}", once: true}, No.]}}
  knob: {}
  coin: {}
  pelt: {}
  cat: {}
rooms:
  a: {sees: [b, c], things: press, scenery: {"rails, track": Rusty.}}
  b: {}
  c: {}
procedures: {fall: {do: {move: hero to c}}}
rules: {instead: wait, by: cat, do: {ask: So, yes: {call: fall}}}
)";
    ScratchEditor edit(before);
    for (const char* name : {"knob", "coin", "pelt", "cat", "c"}) {
        CHECK(contains(edit.refusal(std::string("delete ") + name), "would be an error"));
    }
    edit("delete b");
    edit("define robot pronoun: she");
    std::string expected = replace_all(before, "[a, b], upstairs: b", "[a], upstairs: []");
    expected = replace_all(replace_all(expected, "[b, c]", "[c]"), "  b: {}\n", "");
    CHECK_EQ(edit.bytes(), replace_all(expected, "No.]}}", "No.]}, pronoun: she}"));
}

} // namespace
} // namespace frupal::testing
