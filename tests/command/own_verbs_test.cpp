#include "command/sentences.hpp"
#include "game/spelling.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

std::shared_ptr<const World> cell() {
    return world_from(R"(
hero: {start: cell, things: [spade, gun, bullet, bucket]}
things:
  spade: {}
  gun: {}
  bullet: {}
  bucket: {is: container}
  princess: {is: person}
  cave: {is: scenery}
  map: {name: map, text: A cross.}
  journal: {text: Dear diary.}
  painting: {}
  monster: {is: person}
  troll: {is: monster}
  dial: {fixed: true}
  seed: {}
  bag: {is: container, things: [bone]}
  bone: {}
  wand: {}
rooms:
  cell: {things: [princess, cave, map, journal, painting, troll, dial, seed, bag, wand], exits: {north: yard}}
  yard: {exits: {south: cell}}
verbs:
  dig: {forms: [dig], reply: MY dig.}
  score: {forms: [points], reply: MY score.}
  chart: {forms: [map], reply: MY map.}
  explore: {forms: [explore THING]}
  leave: {forms: [leave]}
  empty: {forms: [empty THING]}
  load: {forms: [load THING, load THING with THING], reply: "MY load {noun} {second}."}
  rescue: {forms: [save THING], reply: "MY rescue {noun}."}
  mend: {forms: [restore THING], reply: "MY restore {noun}."}
  aid: {forms: [help PERSON], reply: "MY aid {noun}."}
  xyzzy: {hidden: true, reply: MY magic.}
  zap: {forms: [zap THING, blast THING with wand], hidden: true, reply: "MY zap {noun}."}
  fight: {forms: [fight MONSTER], reply: "MY fight {noun}."}
  dial: {forms: [dial NUMBER, turn dial to NUMBER], reply: "MY dial {number}."}
  nap: {forms: [take a nap, take cover], reply: MY nap.}
  cast: {forms: [cast TOPIC, cast TOPIC at THING], reply: "MY cast {topic} {noun}."}
  shoot: {forms: [shoot THING, shoot DIRECTION, shoot THING with THING], reply: "MY shoot {noun} {direction}."}
  jump: {forms: [jump DIRECTION], reply: "MY jump {direction}"}
  plant: {forms: [plant THING]}
  swim: {reply: MY swim.}
  drop: false
  sing: false
  undo: false
rules:
  - {instead: explore cave, do: [say: MY explore.]}
  - {instead: empty bucket, do: [say: MY empty.]}
  - {instead: plant seed, do: [say: MY plant.]}
)");
}

TEST_CASE("a world's forms beat the standard ones, and a word beats a slot") {
    check_sentences(cell(), {
                                {"fight troll", "!refused", "MY fight troll"},
                                {"fight princess", "!refused", "think better"},
                                {"take a nap", "!refused", "MY nap"},
                                {"take a bone", "+bone"},
                                {"turn dial to 7", "!refused", "MY dial 7"},
                                {"turn dial", "!refused", "Turning the dial"},
                                {"swim", "!refused", "MY swim"},
                            });
}

TEST_CASE("every kind of slot") {
    check_sentences(cell(), {
                                {"dial twenty one", "!refused", "MY dial 21"},
                                {"dial three hundred forty two", "!refused", "MY dial 342"},
                                {"dial -3", "!refused", "MY dial -3"},
                                {"dial | 9", "!refused", "MY dial 9"},
                                {"shoot north", "!refused", "MY shoot nowhere north"},
                                {"shoot troll", "!refused", "MY shoot troll"},
                                {"cast fire ball", "!refused", "MY cast fire ball"},
                                {"cast fire at troll", "!refused", "MY cast fire troll"},
                                {"fight", "!refused", "MY fight troll"},
                                {"n | fight", "@yard !not_here"},
                                {"plant | seed", "", "MY plant"},
                            });
}

TEST_CASE("a world's verb may share its id or its word with one of ours") {
    check_sentences(cell(), {
                                {"dig", "!refused", "MY dig"},
                                {"score", "!refused", "MY score"},
                                {"map", "!refused", "MY map"},
                                {"explore cave", "", "MY explore"},
                                {"explore | cave", "", "MY explore"},
                                {"wander", "!not_understood"},
                                {"empty bucket", "", "MY empty"},
                                {"leave", "@yard"},
                                {"load gun with bullet", "!refused", "MY load gun bullet"},
                                {"load | gun", "!refused", "MY load gun"},
                                {"n | load wand", "@yard !not_here"},
                                {"save the princess", "!refused", "MY rescue princess"},
                                {"n | save princess", "@yard !not_here"},
                                {"save", "", "Saved as quick"},
                                {"save slot1", "", "Saved as slot1"},
                                {"save as princess", "", "Saved as princess"},
                                {"restore painting", "!refused", "MY restore painting"},
                                {"save slot1 | n | restore slot1", "", "Back in"},
                                {"help princess", "!refused", "MY aid princess"},
                                {"n | help", "@yard", "Commands"},
                                {"take troll | help", "", "Commands"},
                                {"read journal", "", "Dear diary"},
                                {"n | read journal", "@yard", "clues"},
                            });
}

TEST_CASE("a removed verb is gone by all its routes") {
    check_sentences(cell(), {
                                {"drop spade", "!unknown_verb"},
                                {"drop spade in bucket", "!unknown_verb"},
                                {"discard all", "!unknown_verb"},
                                {"put down spade", "!not_understood"},
                                {"put spade in bucket", "-spade"},
                                {"hum", "!unknown_verb"},
                                {"take bone | undo", "+bone !unknown_verb"},
                            });
}

TEST_CASE("a hidden verb works, but no reply gives it away") {
    check_sentences(cell(), {
                                {"xyzzy", "!refused", "MY magic"},
                                {"zap troll", "!refused", "MY zap troll"},
                                {"xyzz", "!unknown_verb"},
                                {"xyzyz", "!unknown_verb"},
                                {"za troll", "!unknown_verb"},
                            });
}

TEST_CASE("help, usage and completion leave out hidden verbs and unseen things") {
    Play play(cell());
    CHECK(contains(play("help"), "fight"));
    CHECK_FALSE(contains(play("help"), "xyzzy"));
    CHECK_FALSE(contains(play("blast troll with"), "wand"));
    CHECK(completions(play.game.view(), play.game.knowledge(), "xy").empty());
    CHECK(completions(play.game.view(), play.game.knowledge(), "pla") ==
          Words{"place", "places", "plant", "play"});

    Play hall(house());
    const auto finish = [&](std::string_view line) {
        return join(completions(hall.game.view(), hall.game.knowledge(), line), " ");
    };
    CHECK(finish("take ru").empty());
    CHECK(finish("go to kit").empty());
    hall("open box. e. w");
    CHECK(finish("take ru") == "ruby");
    CHECK(finish("go to kit") == "kitchen");
}

TEST_CASE("no other verb stands in for a removed take") {
    check_sentences(world_from(R"(
hero: {start: shed}
things: {nail: {}, tin: {is: container, things: [nail]}}
rooms: {shed: {things: [tin]}}
verbs: {take: false}
)"),
                    {
                        {"grab nail", "!unknown_verb"},
                        {"pick up nail", "!unknown_verb"},
                        {"remove nail from tin", "!refused"},
                        {"empty tin", "!refused"},
                    });
}

TEST_CASE("a correction does not end the game") {
    Play play(R"(
hero: {start: ledge}
things: {lever: {fixed: true}}
rooms: {ledge: {things: [lever]}}
rules: [{instead: pull lever, do: [lose: The ledge gives way.]}]
)");
    CHECK(contains(play("pull levr"), "Did you mean"));
    CHECK(play.status() == "playing");
    play("pull lever");
    play("undo");
    CHECK(contains(play("rdeo"), "Did you mean"));
    CHECK(play.status() == "playing");
}

} // namespace
} // namespace frupal::testing
