// People who act, buy, hold things and have topics with effects.
#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

TEST_CASE("a rule is about the hero's actions, unless it says whose") {
    Play play(R"(
hero: {start: shop}
vars: {hero_goes: 0, robot_goes: 0, all_go: 0, arrivals: 0}
things: {robot: {is: person}}
rooms: {shop: {things: robot, exits: {east: yard}}, yard: {}}
rules:
  - {instead: jump, do: {try: go east, by: robot}}
  - {after: go, do: {set: hero_goes += 1}}
  - {after: go, by: robot, in: yard, if: actor == robot and destination == yard, do: {set: robot_goes += 1}}
  - {after: go, by: any, do: {set: all_go += 1}}
  - {after: arrive yard, by: robot, do: {set: arrivals += 1}}
)");
    play("jump. east");
    CHECK_EQ(play.value("hero_goes"), 1);
    CHECK_EQ(play.value("robot_goes"), 1);
    CHECK_EQ(play.value("all_go"), 2);
    CHECK_EQ(play.value("arrivals"), 1);
}

TEST_CASE("a person buys what is listed, and keeps hold of what is in view") {
    Play play(R"(
hero: {start: shop, money: pence, things: [pelt, ermine, rock]}
stats: {pence: 0}
things:
  pelt: {}
  ermine: {is: pelt}
  rock: {}
  furrier: {is: person, buys: {pelt: 12, ermine: 30}, holds: [{name: knife}, {name: bun, is: food}], wears: {name: apron}, things: {name: will}}
rooms: {shop: {things: furrier}}
)");
    play("sell ermine");
    CHECK_EQ(play.value("pence"), 30);
    play("sell rock to furrier");
    CHECK_EQ(play.error(), "refused");
    for (const std::string line : {"take knife", "take apron", "eat bun"}) {
        play(line);
        CHECK_EQ(play.error(), "refused");
    }
    play("examine will");
    CHECK_EQ(play.error(), "not_here");
    CHECK_EQ(play.carrying(), "pelt rock");
}

TEST_CASE("a topic's entries are tried in order, and one that is spent or shut is passed over") {
    Play play(R"(
hero: {start: inn}
vars: {trusted: false, drinks: 0}
things:
  host:
    is: person
    topics:
      hello: [{say: Welcome., once: true}, "Again?"]
      cellar: {say: Below., if: trusted}
      ale, beer:
        - {say: "{The it} pours one free.", once: true, do: {set: trusted = true}}
        - {say: Another., do: {set: drinks += 1}}
      any: Eh?
  twin: {is: host}
rooms: {inn: {things: host, exits: {east: bar}}, bar: {things: twin}}
)");
    CHECK_EQ(play("talk to host"), "Welcome.");
    CHECK_EQ(play("talk to host"), "Again?");
    CHECK_EQ(play("ask host about cellar"), "Eh?");
    CHECK_EQ(play("ask host about beer"), "The host pours one free.");
    CHECK_EQ(play("ask host about cellar"), "Below.");
    CHECK_EQ(play("tell host about ale"), "Another.");
    play("east");
    CHECK_EQ(play("ask twin about ale"), "The twin pours one free.");
    play("ask twin about ale");
    CHECK_EQ(play.value("drinks"), 2);
}

} // namespace
} // namespace frupal::testing
