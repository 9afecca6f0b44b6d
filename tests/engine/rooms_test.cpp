#include "rules/probe.hpp"

namespace frupal::testing {
namespace {

TEST_CASE("each of the twelve directions leads where it is written, one way and at no cost") {
    const Words typed{"n", "ne", "e", "se", "s", "sw", "w", "nw", "u", "d", "in", "out"};
    std::string exits;
    std::string rooms;
    for (const Direction direction : all_directions) {
        const std::string id(id_of(direction));
        exits += id + ": to_" + id + ", ";
        rooms += "to_" + id + ": {}, ";
    }
    const auto world = world_from("hero: {start: hub, stamina: wind}\nstats: {wind: 1}\nrooms: {" + rooms +
                                  "hub: {exits: {" + exits + "}}}");
    for (std::size_t index = 0; index < all_directions.size(); ++index) {
        const std::string id(id_of(all_directions[index]));
        for (const std::string& line : {typed[index], id, "go " + id}) {
            Play play(world);
            play_through(play, line);
            CHECK_EQ(play.place(), "to_" + id);
            CHECK_EQ(error_of(play, id_of(opposite(all_directions[index]))), "refused");
            CHECK_EQ(play.value("wind"), 1);
        }
    }
}

TEST_CASE("a room shows its description first and on `look`, and its brief on later visits") {
    Play play(R"(
hero: {start: great_hall}
rooms:
  great_hall: {description: <hall>, brief: <hall again>, exits: {north: nook}}
  nook: {name: <The Nook>, description: <nook>, exits: {south: great_hall}})");
    CHECK(contains(play.reply.text(), "great hall"));
    CHECK_EQ(marks_in(play.reply.text()), "hall");
    CHECK_EQ(marks_in(play("north")), "The Nook nook");
    CHECK_EQ(marks_in(play("south")), "hall again");
    CHECK_EQ(marks_in(play("look")), "hall");
    CHECK_EQ(marks_in(play("north")), "The Nook nook");
}

const std::string crypt = R"(
hero: {start: porch, things: [lamp, tin, jar]}
vars: {night: false}
things:
  lamp: {is: device, light: true}
  tin: {is: container, openable: true}
  jar: {is: container, openable: true, transparent: true}
  bone: {}
  ember: {light: true}
rooms:
  porch: {description: <porch>, dark: night, things: [ember], exits: {down: crypt}}
  crypt: {description: <crypt>, brief: <brief>, dark: true, things: [bone], exits: {up: porch}}
rules:
  - {instead: wait, do: {say: "<{lit}>"}}
  - {instead: say, do: {set: night = true}}
)";

TEST_CASE("in the dark only carried things are in reach, and exits still work") {
    Play play(crypt);
    CHECK_EQ(marks_in(play("down")), "");
    CHECK_FALSE(contains(play("look"), "bone"));
    CHECK_EQ(play.here(), "");
    CHECK_EQ(error_of(play, "take bone"), "not_here");
    play_through(play, "drop tin");
    CHECK_EQ(error_of(play, "take tin"), "not_here");
    play_through(play, "up;down");
    CHECK_EQ(marks_in(play("switch on lamp")), "crypt");
    play_through(play, "take bone;switch off lamp");
    CHECK_EQ(play("wait"), "<false>");
}

TEST_CASE("light shines from the floor, from an open holder and through glass, but not from a shut box") {
    Play play(crypt);
    play_through(play, "take ember;down;drop ember");
    CHECK_EQ(play("wait"), "<true>");
    play_through(play, "put ember in jar;close jar");
    CHECK_EQ(play("wait"), "<true>");
    play_through(play, "put jar in tin");
    CHECK_EQ(play("wait"), "<true>");
    play_through(play, "close tin");
    CHECK_EQ(play("wait"), "<false>");
}

TEST_CASE("`dark` may be a condition") {
    Play play(crypt);
    play_through(play, "take ember;put ember in tin;close tin");
    CHECK_EQ(play("wait"), "<true>");
    play_through(play, "say dusk");
    CHECK_EQ(play("wait"), "<false>");
}

TEST_CASE(
    "an exit with `if` or without `to` refuses with its `say`, and is listed only while it leads somewhere") {
    Play play(R"(
hero: {start: bank}
things: {plank: {}}
messages: {room_exits: "<{list}>"}
rooms:
  bank:
    things: [plank]
    exits:
      north: {to: far, if: carrying(plank), say: Too wide.}
      east: {say: "Brambles, on turn {turn}."}
      up: {to: far, if: "false"}
      west: far
  far: {})");
    CHECK_EQ(marks_in(play("look")), "west");
    CHECK_EQ(play("north"), "Too wide.");
    CHECK_EQ(play.error(), "refused");
    CHECK_EQ(play("east"), "Brambles, on turn 3.");
    CHECK_EQ(error_of(play, "up"), "refused");
    play_through(play, "take plank");
    CHECK_EQ(marks_in(play("look")), "north, west");
    play_through(play, "north");
    CHECK_EQ(play.place(), "far");
}

const std::string gatehouse = R"(
hero: {start: lane}
things:
  key: {}
  iron_key: {is: key}
  pin: {}
  gate: {is: door, locked: true, key: key}
  hatch: {is: door, locked: true}
  curtain: {is: door}
rooms:
  lane: {things: [iron_key, pin], exits: {north: {to: court, door: gate}, down: {to: court, door: hatch}}}
  court: {exits: {south: {to: lane, door: gate}, in: {to: booth, door: curtain}}}
  booth: {exits: {out: court}}
rules: [{instead: wait, do: {say: "{if gate.open}open{elif gate.locked}locked{else}shut{end}"}}]
)";

TEST_CASE("walking opens a door, and unlocks it with a carried key") {
    Play play(gatehouse);
    CHECK_EQ(error_of(play, "north"), "refused");
    CHECK_EQ(play.place(), "lane");
    play_through(play, "take key");
    CHECK_EQ(error_of(play, "down"), "refused");
    play_through(play, "north;in");
    CHECK_EQ(play.place(), "booth");
    CHECK_EQ(play("wait"), "open");
}

TEST_CASE("a door is one thing, present in each room whose exits name it") {
    Play play(gatehouse);
    CHECK_EQ(error_of(play, "take gate"), "refused");
    play_through(play, "take key;go through gate;close gate");
    CHECK_EQ(play("wait"), "shut");
    play_through(play, "lock gate;drop key");
    CHECK_EQ(error_of(play, "south"), "refused");
    CHECK_EQ(error_of(play, "examine hatch"), "not_here");
    play_through(play, "in");
    CHECK_EQ(error_of(play, "close curtain"), "not_here");
}

TEST_CASE("a lock takes only its key, and locking shuts the door first") {
    Play play(gatehouse);
    play_through(play, "take pin");
    CHECK_EQ(error_of(play, "open gate"), "refused");
    CHECK_EQ(error_of(play, "unlock gate with pin"), "refused");
    CHECK_EQ(error_of(play, "unlock hatch with pin"), "refused");
    play_through(play, "unlock gate with key");
    CHECK_EQ(play("wait"), "shut");
    CHECK_EQ(error_of(play, "unlock gate with key"), "refused");
    play_through(play, "open gate");
    CHECK_EQ(error_of(play, "open gate"), "refused");
    play_through(play, "lock gate with key");
    CHECK_EQ(play("wait"), "locked");
}

TEST_CASE("exits join maps and rooms, and arriving through one does not set off another") {
    Play play(R"(
use: frupal
hero: {start: isle 0 0}
rooms: {inn: {exits: {out: isle 1 0, down: mine 0 0}}}
maps:
  isle: {tiles: ".:.", exits: {1 0: inn}}
  mine: {tiles: "..", exits: {0 0: inn, 1 0: isle 1 0}})");
    play_through(play, "east");
    CHECK_EQ(play.place(), "inn");
    CHECK_EQ(play.value("energy"), 98);
    play_through(play, "out");
    CHECK_EQ(play.place(), "isle 1 0");
    play_through(play, "in;down");
    CHECK_EQ(play.place(), "mine 0 0");
    CHECK_EQ(play.value("energy"), 98);
    play_through(play, "east");
    CHECK_EQ(play.place(), "isle 1 0");
    play_through(play, "east");
    CHECK_EQ(error_of(play, "down"), "refused");
    CHECK_EQ(play.value("energy"), 96);
}

TEST_CASE("treasure is collected and clues are read on arriving in a room with light") {
    Play play(R"(
hero: {start: hall, money: gold, things: [lamp]}
stats: {gold: 0}
things:
  lamp: {is: device, light: true}
  hoard: {is: treasure, worth: 7}
  crown: {is: treasure, win: <crowned>}
  scrawl: {is: clue, text: <go down>}
rooms:
  hall: {exits: {north: vault}}
  vault: {things: [hoard, scrawl], exits: {south: hall, down: pit}}
  pit: {dark: true, things: [crown]})");
    CHECK_EQ(marks_in(play("north")), "go down");
    play_through(play, "south");
    CHECK_EQ(marks_in(play("north")), "go down");
    CHECK_EQ(play.value("gold"), 7);
    CHECK_EQ(play.here(), "scrawl");
    play_through(play, "down;switch on lamp");
    CHECK_EQ(play.status(), "playing");
    CHECK_EQ(marks_in(play("take crown")), "crowned");
    CHECK_EQ(play.status(), "won");
}

TEST_CASE("clearing an obstacle in a room asks which tool to use, as on a map") {
    const auto world = world_from(R"(
use: frupal
hero: {start: glade, things: [axe]}
rooms: {glade: {things: [oak]}}
rules: [{after: clear oak with axe, do: {say: <axe>}}])");
    Play play(world);
    play_through(play, "chop oak");
    CHECK_EQ(play.turn(), 0);
    CHECK_EQ(marks_in(play("axe")), "axe");
    CHECK_EQ(play.value("energy"), 95);

    Play by_hand(world);
    play_through(by_hand, "attack oak;hands");
    CHECK_EQ(by_hand.value("energy"), 90);
    CHECK_EQ(by_hand.carrying(), "axe");
    CHECK_EQ(by_hand.here(), "");
}

TEST_CASE("a small adventure can be played from its opening to a win") {
    const auto world = world_from(R"(
hero: {start: lock_side, things: [storm_lamp]}
stats: {score: 0}
vars: {heaves: 0}
things:
  storm_lamp: {is: device, words: [light], light: true, vars: {oil: 4}}
  windlass: {is: scenery, description: "The sluice is {if heaves > 1}up{else}down{end}."}
  brass_key: {}
  trapdoor: {is: door, locked: true, key: brass_key}
  locket: {wearable: true}
rooms:
  lock_side:
    things: [windlass]
    exits: {down: {to: culvert, door: trapdoor}, north: {say: The canal is in the way.}}
  culvert: {dark: true, things: [locket], exits: {up: {to: lock_side, door: trapdoor}}}
verbs:
  heave: {forms: [heave THING, haul on THING, wind up THING], reply: It has no handle.}
rules:
  - instead: [heave windlass, turn windlass]
    do:
      - set: heaves += 1
      - if: heaves == 2
        then: [say: The water drains off a key., move: brass_key to here]
        else: [say: The ratchet clicks.]
  - each: turn
    if: storm_lamp.switched_on
    do:
      - set: storm_lamp.oil -= 1
      - if: storm_lamp.oil <= 0
        then: [set: storm_lamp.switched_on = false, say: <out of oil>]
  - after: take locket
    do: [set: score += 10, win: The locket is found.])");
    Play play(world);
    CHECK_EQ(play("heave lamp"), "It has no handle.");
    CHECK_EQ(play("examine windlass"), "The sluice is down.");
    CHECK_EQ(error_of(play, "take key"), "not_here");
    CHECK_EQ(play("turn windlass"), "The ratchet clicks.");
    CHECK_EQ(play("wind the windlass up"), "The water drains off a key.");
    CHECK_EQ(play("examine windlass"), "The sluice is up.");
    play_through(play, "take key;down;turn on light;wait;wait");
    CHECK_EQ(marks_in(play("wait")), "out of oil");
    CHECK_EQ(error_of(play, "take locket"), "not_here");
    play_through(play, "undo;wear locket");
    CHECK_EQ(play.status(), "won");
    CHECK_EQ(play.value("score"), 10);
}

} // namespace
} // namespace frupal::testing
