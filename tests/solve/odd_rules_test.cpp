// Wins that need the rules to be met in a way that a reduction could overlook.
#include "solve/verdict.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

TEST_CASE("a refusal is got round by naming a second thing") {
    const Solved solved(R"(
use: frupal
hero: {start: shed}
things: {crate: {is: container, openable: true, open: false, things: royal_diamonds}, crowbar: {}}
rooms: {shed: {things: [crate, crowbar]}}
rules: {before: open crate, if: second != crowbar, do: {refuse: It is nailed shut.}}
)");
    CHECK_EQ(solved.verdict, "won");
    CHECK_EQ(solved.lines, "open crate with crowbar; take royal diamonds");
}

TEST_CASE("a rule that refuses once is used up in good time") {
    const std::string world = R"(
use: frupal
hero: {start: hall}
things: {pebble: {}, case: {is: container, fixed: true, things: royal_diamonds}}
rooms: {hall: {things: pebble, exits: {east: {to: vault, if: turn == 2}}}, vault: {things: case}}
rules:
  - {before: take, once: true, do: {refuse: You fumble.}}
  - {each: turn, if: turn == 3, do: {lose: Caught.}}
)";
    CHECK_EQ(verdict_on(world), "won");
}

TEST_CASE("a thing is brought because a verb's form asks for it") {
    const std::string world = R"(
hero: {start: hall}
things: {wand: {}, stone: {fixed: true}}
verbs: {conjure: {forms: [conjure THING with WAND]}}
rooms: {hall: {things: wand, exits: {east: circle}}, circle: {things: stone}}
rules: {instead: conjure stone, in: circle, do: {win: Poof.}}
)";
    CHECK_EQ(verdict_on(world), "won");
}

TEST_CASE("the hands are filled so that what a rule tries fails") {
    const std::string world = R"(
hero: {start: hall, capacity: 1}
things: {pebble: {}, viper: {}}
rooms: {hall: {things: pebble, exits: {east: pit}}, pit: {things: viper, exits: {east: yard}}, yard: {}}
rules:
  - {after: arrive pit, do: [{try: take viper}, {lose: Bitten.}]}
  - {after: arrive yard, do: {win: Out.}}
)";
    CHECK_EQ(verdict_on(world), "won");
}

TEST_CASE("the purse is emptied so that a purchase fails") {
    const std::string world = R"(
stats: {gold: 5}
hero: {start: shop, money: gold}
things: {bauble: {price: 1}, bomb: {price: 5}}
vars: {asked: false}
rooms: {shop: {things: [bauble, bomb]}}
rules:
  - {before: buy bomb, do: {set: asked = true}}
  - {after: buy bomb, do: {lose: Bang.}}
  - {each: turn, if: asked, do: {win: He talks.}}
)";
    CHECK_EQ(verdict_on(world), "won");
}

TEST_CASE("a key is dropped so that a step fails") {
    const std::string world = R"(
hero: {start: hall, things: key}
things: {key: {}, gate: {is: door, locked: true, key: key}}
vars: {knocked: false}
rooms: {hall: {exits: {east: {to: pit, door: gate}}}, pit: {}}
rules:
  - {before: go east, do: {set: knocked = true}}
  - {after: arrive pit, do: {lose: Fallen.}}
  - {each: turn, if: knocked, do: {win: Someone comes.}}
)";
    CHECK_EQ(verdict_on(world), "won");
}

TEST_CASE("what stops the verb that `use` becomes is kept track of") {
    const Solved solved(R"(
hero: {start: hall}
things: {sage: {is: person}}
vars: {awake: false}
rooms: {hall: {things: sage}}
rules:
  - {instead: sing, do: {set: awake = true}}
  - {before: talk, if: not awake, do: {refuse: He snores.}}
  - {after: use sage, do: {win: Wise.}}
)");
    CHECK_EQ(solved.verdict, "won");
    CHECK_EQ(solved.lines, "sing; use sage");
}

TEST_CASE("a var that keeps a reply from going wrong is kept track of") {
    const std::string world = R"(
hero: {start: hall}
things: {sage: {is: person, topics: {any: "{6 / cups} each."}}}
vars: {cups: 0}
rooms: {hall: {things: sage}}
rules: [{instead: sing, do: {set: cups = 2}}, {after: ask sage, do: {win: Shared.}}]
)";
    CHECK_EQ(verdict_on(world), "won");
}

TEST_CASE("an arrival sees the thing that the moving rule was done to") {
    const std::string world = R"(
hero: {start: hall}
things: {charm: {vars: {power: 1}}}
rooms: {hall: {things: charm, exits: {east: well}}, well: {}, sky: {}}
rules:
  - {instead: pray, in: well, do: {move: hero to sky}}
  - {after: arrive sky, if: noun.power == 1, do: {win: Up.}}
)";
    CHECK_EQ(verdict_on(world), "won");
}

TEST_CASE("a rule that remembers a thing tells identical copies apart") {
    const std::string world = R"(
hero: {start: hall}
things: {bell: {fixed: true}}
vars: {last: nowhere}
rooms: {hall: {things: [bell, bell]}}
rules:
  - {instead: ring bell, if: last != nowhere and noun != last, do: {win: A peal.}}
  - {instead: ring bell, do: {set: last = noun}}
)";
    CHECK_EQ(verdict_on(world), "won");
}

TEST_CASE("a rule that picks the oldest copy tells identical ones apart") {
    const std::string world = R"(
hero: {start: hall}
things: {coin: {vars: {luck: 0}}, penny: {is: coin}, crown: {is: coin, fixed: true, vars: {luck: 1}}}
rooms: {hall: {things: [penny, crown, penny]}}
rules:
  - {instead: rub penny, once: true, do: {move: noun to nowhere}}
  - {before: take, do: {refuse: "No."}}
  - {instead: sing, if: count(penny in hall) == 1 and coin.luck == 0, do: {win: Plain.}}
)";
    CHECK_EQ(verdict_on(world), "won");
}

TEST_CASE("a rule that picks the oldest copy tells identical ones apart once they have parted") {
    const std::string world = R"(
hero: {start: hall, capacity: 1}
things: {coin: {vars: {lucky: false}}, purse: {things: coin}}
rules:
  - {after: arrive pit, do: [{for: any in hero, do: {move: it to nowhere}}, {set: coin.lucky = true}]}
  - {each: turn, if: coin in nowhere, do: {for: coin in hall, do: {if: it.lucky, then: {win: Won.}}}}
)";
    // Only the younger of the two may be carried off.
    CHECK_EQ(verdict_on(world + "rooms: {hall: {things: [coin, coin], exits: {down: pit}}, pit: {}}"), "won");
    CHECK_EQ(verdict_on(world + "rooms: {hall: {things: [purse, purse], exits: {down: pit}}, pit: {}}"),
             "won");
}

TEST_CASE("a thing that is looked at from afar can be fetched by a rule") {
    const std::string world = R"(
use: frupal
hero: {start: bay 0 0, sight: 2}
maps: {bay: {tiles: ".~.", things: {2 0: royal_diamonds}}}
rules: {instead: examine, do: {move: noun to here}}
)";
    CHECK_EQ(verdict_on(world), "won");
}

TEST_CASE("a loop over everything brings things from where the hero cannot go") {
    const std::string world = R"(
use: frupal
hero: {start: hall}
rooms: {hall: {}, vault: {things: royal_diamonds}}
rules:
  - {instead: throw, do: {move: noun to nowhere}}
  - {instead: pray, do: {for: any in vault, do: {move: it to hall}}}
)";
    CHECK_EQ(verdict_on(world), "won");
}

TEST_CASE("a number that no rule reads still overflows") {
    const std::string world = R"(
hero: {start: hall}
vars: {dust: 9223372036854775807}
rooms: {hall: {}}
rules: {instead: sing, do: [{set: dust += 1}, {win: Sung.}]}
)";
    CHECK_EQ(verdict_on(world), "unwinnable");
}

TEST_CASE("the word that stands for all others is none that a rule knows") {
    const std::string world = R"(
hero: {start: hall}
rooms: {hall: {}}
rules: {instead: say, except: 'say "something"', do: {win: Spoken.}}
)";
    CHECK_EQ(verdict_on(world), "won");
}

TEST_CASE("an obstacle that can be carried is put down in a pursuer's way") {
    const std::string world = R"(
use: frupal
hero: {start: lane 1 0, things: {is: boulder, fixed: false}}
things: {wolf: {is: person}}
maps: {lane: {tiles: "...", things: {0 0: wolf}}}
rules:
  - {instead: sing, once: true, do: [{move: wolf toward lane 2 0}, {if: wolf in lane 0 0, then: {win: Safe.}}]}
)";
    CHECK_EQ(verdict_on(world), "won");
}

} // namespace
} // namespace frupal::testing
