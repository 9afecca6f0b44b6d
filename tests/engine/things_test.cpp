#include "rules/probe.hpp"

namespace frupal::testing {
namespace {

const std::string kitchen = R"(
hero: {start: kitchen}
things:
  egg: {}
  spoon: {}
  fork: {}
  latchkey: {}
  bowl: {is: container, capacity: 1}
  sack: {is: container}
  bin: {is: container, openable: true, open: false, things: [egg]}
  dome: {is: container, openable: true, open: false, transparent: true, things: [cake]}
  cake: {is: food}
  caddy: {is: container, locked: true, key: latchkey, things: [tea]}
  tea: {}
  tray: {is: supporter, capacity: 2, things: [fork]}
  stove: {is: device, fixed: true, switched_on: true}
  apron: {wearable: true}
rooms:
  kitchen: {things: [spoon, latchkey, bowl, sack, bin, dome, caddy, tray, stove, apron], exits: {north: yard}}
  yard: {}
)";

TEST_CASE("things go in a container, and are out of reach while it is closed") {
    Play play(kitchen);
    CHECK_FALSE(contains(play("look"), "egg"));
    CHECK_EQ(error_of(play, "take egg"), "not_here");
    CHECK_EQ(error_of(play, "search bin"), "refused");
    CHECK_EQ(error_of(play, "put spoon in bin"), "refused");
    CHECK(contains(play("open bin"), "egg"));
    play_through(play, "take egg from bin;put spoon in bin;close bin");
    CHECK_EQ(things_at(play, "bin"), "spoon");
    CHECK_EQ(play.carrying(), "egg");
    CHECK_EQ(error_of(play, "close bowl"), "refused");
    CHECK_EQ(error_of(play, "put egg in stove"), "refused");
}

TEST_CASE("what is in a closed transparent container is seen but not reached") {
    Play play(kitchen);
    CHECK(contains(play("look"), "cake"));
    CHECK_NE(error_of(play, "take cake"), "");
    CHECK_NE(error_of(play, "eat cake"), "");
    CHECK_EQ(places_of(play, "cake"), "dome");
    play_through(play, "open dome;eat cake");
    CHECK_EQ(places_of(play, "cake"), "nowhere");
}

TEST_CASE("a locked container starts closed, and opens with its key") {
    Play play(kitchen);
    CHECK_EQ(error_of(play, "take tea"), "not_here");
    CHECK_EQ(error_of(play, "open caddy"), "refused");
    play_through(play, "take latchkey;unlock caddy;open caddy;take tea");
    CHECK_EQ(play.carrying(), "latchkey tea");
}

TEST_CASE("containers and supporters keep to their capacity, and carry their contents along") {
    Play play(kitchen);
    play_through(play, "put spoon in bowl;put bowl on tray");
    CHECK_EQ(error_of(play, "put latchkey in bowl"), "refused");
    CHECK_EQ(error_of(play, "put latchkey on tray"), "refused");
    CHECK_EQ(places_of(play, "latchkey"), "kitchen");
    CHECK(contains(play("examine tray"), "fork"));
    play_through(play, "take tray;north;drop tray;take spoon");
    CHECK_EQ(play.here(), "tray bowl fork");
}

TEST_CASE("the player cannot put a thing inside itself") {
    Play play(kitchen);
    play_through(play, "put bowl in sack");
    CHECK_EQ(error_of(play, "put sack in sack"), "refused");
    CHECK_EQ(error_of(play, "put sack in bowl"), "refused");
}

TEST_CASE("only a device is switched, and only to the state that it is not in") {
    Play play(kitchen);
    CHECK_EQ(error_of(play, "switch on stove"), "refused");
    play_through(play, "turn stove off");
    CHECK_EQ(error_of(play, "switch off stove"), "refused");
    play_through(play, "turn on stove");
    CHECK_EQ(error_of(play, "switch on spoon"), "refused");
    CHECK_EQ(error_of(play, "take stove"), "refused");
}

TEST_CASE("a wearable thing is put on and taken off, and comes off when it is put away") {
    Play play(kitchen + "rules: [{each: turn, do: {say: '<{apron.worn}>'}}]");
    CHECK_EQ(error_of(play, "wear spoon"), "refused");
    CHECK_EQ(marks_in(play("put on apron")), "true");
    CHECK_EQ(error_of(play, "wear apron"), "refused");
    CHECK_EQ(marks_in(play("take off apron")), "false");
    CHECK_EQ(play.carrying(), "apron");
    CHECK_EQ(error_of(play, "remove apron"), "refused");
    play_through(play, "wear apron");
    CHECK_EQ(marks_in(play("put apron in sack")), "false");
}

TEST_CASE("`worn` dresses the hero at the start, but not in what is picked up later") {
    Play play("hero: {start: den, things: hat}\nthings: {hat: {worn: true}, wig: {worn: true}}\n"
              "rooms: {den: {things: wig}}");
    play_through(play, "take wig;wear wig;remove hat");
    CHECK_EQ(play.carrying(), "hat wig");
}

TEST_CASE("the hero's capacity counts what is held directly, and `keep` things neither count nor go") {
    Play play(R"(
hero: {start: den, capacity: 2, things: [badge]}
things: {badge: {keep: true}, medal: {keep: true}, nut: {}, bolt: {}, bag: {is: container}, pot: {is: container}}
rooms: {den: {things: [medal, nut, bolt, bag, pot]}})");
    play_through(play, "take nut;take bag");
    CHECK_EQ(error_of(play, "take bolt"), "refused");
    play_through(play, "take medal;put nut in bag;take bolt");
    CHECK_EQ(error_of(play, "drop badge"), "refused");
    CHECK_EQ(error_of(play, "put medal in pot"), "refused");
    play("drop all");
    CHECK_EQ(play.carrying(), "badge medal");
}

TEST_CASE("scenery is fixed, not listed and no part of `all`; an appearance stands in for the list") {
    Play play(R"(
hero: {start: den}
things:
  mural: {is: scenery, description: <painted>}
  anvil: {fixed: true}
  rope: {appearance: <A coil hangs here.>}
  nail: {}
rooms: {den: {things: [mural, anvil, rope, nail, nail]}}
messages: {room_contents: "{appearances}<{list}>"})");
    CHECK_EQ(marks_in(play("look")), "A coil hangs here. an anvil and 2 nails");
    CHECK_EQ(play("examine mural"), "<painted>");
    CHECK_EQ(error_of(play, "take mural"), "refused");
    CHECK_FALSE(contains(play("take all"), "mural"));
    CHECK_EQ(play.carrying(), "rope nail nail");
}

TEST_CASE("a `found_in` thing is one fixed thing in several rooms") {
    Play play(R"(
hero: {start: west_bank}
things: {river: {found_in: [west_bank, east_bank], vars: {stones: 0}, description: "<{it.stones}>"}}
rooms: {west_bank: {exits: {east: east_bank}}, east_bank: {exits: {up: hill}}, hill: {}}
rules: [{instead: push river, do: {set: river.stones += 1}}])");
    CHECK_EQ(error_of(play, "take river"), "refused");
    play_through(play, "push river;east");
    CHECK_EQ(marks_in(play("examine river")), "1");
    play_through(play, "up");
    CHECK_EQ(error_of(play, "examine river"), "not_here");
}

TEST_CASE("a thing answers to its name and its words, has its article, and shows its text when read") {
    Play play(R"(
hero: {start: den}
things: {memo: {name: yellow slip, words: [paper], article: your, text: <Back soon.>}, tin_cup: {}}
rooms: {den: {things: [memo, tin_cup]}})");
    CHECK(contains(play("look"), "your yellow slip"));
    for (const char* line : {"read slip", "read yellow", "read paper"}) {
        CHECK_EQ(play(line), "<Back soon.>");
    }
    CHECK_EQ(error_of(play, "read tin cup"), "refused");
}

const std::string tavern = R"(
hero: {start: bar, things: [cork], money: pence, stamina: wind, capacity: 2}
stats: {pence: 10, wind: 5}
things:
  cork: {}
  local: {is: person, topics: {weather: <wet>, tide: <high>}}
  host: {is: local, topics: {tide: <low>, spring tide: <spring>, "ale, beer": "<{pence}>"}}
  cook: {is: person, topics: {hello: <hello>, any: <shrug>}}
  mug: {price: 4}
  jug: {price: 7}
  stew: {is: food, price: 6, restores: 20}
rooms: {bar: {things: [host, cook, mug, mug, jug, stew]}}
)";

TEST_CASE("a person answers on the longest topic named, and inherits topics by key") {
    Play play(tavern);
    CHECK_EQ(play("ask host about the weather"), "<wet>");
    CHECK_EQ(play("tell host about tide"), "<low>");
    CHECK_EQ(play("ask host about the spring tide"), "<spring>");
    CHECK_EQ(play("ask host about beer"), "<10>");
    CHECK_EQ(error_of(play, "ask host about comets"), "refused");
    CHECK_EQ(play("ask cook about comets"), "<shrug>");
    CHECK_EQ(play("talk to cook"), "<hello>");
    CHECK_EQ(error_of(play, "ask cork about tide"), "refused");
}

TEST_CASE("a person is fixed, and takes nothing without a rule") {
    Play play(tavern + "rules: [{instead: give cork to cook, do: {move: noun to second}}]");
    for (const char* line : {"take host", "give cork to host", "show cork to host"}) {
        CHECK_EQ(error_of(play, line), "refused");
    }
    play_through(play, "give cork to cook");
    CHECK_EQ(places_of(play, "cork"), "cook");
    CHECK_EQ(error_of(play, "take cork"), "not_here");
}

TEST_CASE("in a room, buying is a choice that needs the whole price and a free hand") {
    Play play(tavern);
    CHECK(contains(play("take mug"), "4 pence"));
    CHECK_EQ(play.error(), "refused");
    play_through(play, "buy mug");
    CHECK_EQ(play.value("pence"), 6);
    CHECK_EQ(error_of(play, "buy mug"), "refused");
    play_through(play, "drop cork");
    CHECK_EQ(error_of(play, "buy jug"), "refused");
    CHECK_EQ(error_of(play, "buy cork"), "refused");
    play_through(play, "eat stew");
    CHECK_EQ(play.value("pence"), 0);
    CHECK_EQ(play.value("wind"), 25);
    CHECK_EQ(play.carrying(), "mug");
}

TEST_CASE("food is said to be drunk if the player drinks it") {
    Play play(tavern);
    CHECK(contains(play("drink stew"), "You drink the stew"));
    play("undo");
    CHECK(contains(play("eat stew"), "You eat the stew"));
}

TEST_CASE("food is said to be drunk if a rule has the hero drink it") {
    Play play("hero: {start: inn}\nthings: {ale: {is: food}}\nrooms: {inn: {things: ale}}\n"
              "rules: [{instead: sing, do: {try: drink ale}}]");
    CHECK(contains(play("sing"), "You drink the ale"));
}

TEST_CASE("food is said to be drunk if a rule turns the drinking into eating") {
    Play play("hero: {start: inn}\nthings: {ale: {is: food}}\nrooms: {inn: {things: ale}}\n"
              "rules: [{instead: drink ale, do: {try: eat ale}}]");
    CHECK(contains(play("drink ale"), "You drink the ale"));
}

TEST_CASE("what has been bought can be dropped and taken again for nothing") {
    Play play(tavern);
    play_through(play, "buy jug;drop jug;take jug");
    CHECK_EQ(play.value("pence"), 3);
}

} // namespace
} // namespace frupal::testing
