#include "analysis/red_black_search.hpp"
#include "solve/solve.hpp"
#include "solve/verdict.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

bool is_proved_lost(const std::string& yaml) {
    const auto world = world_from(yaml);
    const State state = opening_state(*world, 0);
    const Relevance relevance = find_relevance(*world);
    Budget budget({});
    return RedBlackProver(View(*world, state), relevance, budget).run(1'000'000) ==
           RedBlackProver::Status::unwinnable;
}

std::string two_tolls(const std::string& coins) {
    return "hero: {start: quay, things: [" + coins + R"(]}
vars: {ferried: false, admitted: false}
things: {coin: {}, boatman: {is: person}, porter: {is: person}, cup: {is: treasure, win: Won.}}
rooms:
  quay: {things: boatman, exits: {north: {to: isle, if: ferried}}}
  isle: {things: porter, exits: {south: quay, north: {to: keep, if: admitted}}}
  keep: {things: cup}
rules:
  - {instead: give coin to boatman, do: [{move: coin to nowhere}, {set: ferried = true}]}
  - {instead: give coin to porter, do: [{move: coin to nowhere}, {set: admitted = true}]}
)";
}

} // namespace

TEST_CASE("red-black search: a thing is spent before it is needed") {
    CHECK(is_proved_lost(two_tolls("coin")));
    CHECK_FALSE(is_proved_lost(two_tolls("coin, coin")));
}

TEST_CASE("red-black search: a key breaks in the first of two locks") {
    CHECK(is_proved_lost(R"(
hero: {start: a, things: [key]}
things: {key: {}, gate: {is: door, locked: true, key: key}, hatch: {is: door, locked: true, key: key}}
rooms: {a: {exits: {north: {to: b, door: gate}}}, b: {exits: {up: {to: c, door: hatch}}}, c: {}}
rules: [{after: unlock door, do: {move: key to nowhere}}, {after: arrive c, do: {win: Out.}}]
)"));
}

TEST_CASE("red-black search allows for a second that only keeps a rule from running") {
    CHECK_FALSE(is_proved_lost(R"(
hero: {start: hall, things: [bomb, tongs]}
vars: {armed: false}
verbs: {zap: {forms: [zap THING, zap THING with THING]}}
things: {bomb: {}, tongs: {}}
rooms: {hall: {}}
rules:
  - {before: zap bomb, do: {set: armed = true}}
  - {instead: zap bomb with tongs, do: {say: Steady.}}
  - {instead: zap bomb, do: {lose: Bang.}}
  - {each: turn, if: armed, do: {win: Done.}}
)"));
}

TEST_CASE("red-black search: a way closes behind the hero") {
    const auto cave = [](const std::string& effect) {
        return R"(
hero: {start: mouth}
vars: {fallen: false}
things: {idol: {}}
rooms: {mouth: {exits: {down: pit}}, pit: {things: idol, exits: {up: {to: mouth, if: not fallen}}}}
rules:
  - {after: arrive mouth, if: carrying(idol), do: {win: Out.}}
  - {after: take idol, do: )" +
               effect + "}\n";
    };
    CHECK(is_proved_lost(cave("{set: fallen = true}")));
    CHECK_FALSE(is_proved_lost(cave("{set: fallen = not fallen}")));
}

TEST_CASE("red-black search: two things exclude each other") {
    const auto hall = [](const std::string& capacity) {
        return "hero: {start: hall, capacity: " + capacity + R"(}
things: {sword: {}, shield: {}}
rooms: {hall: {things: [sword, shield]}}
rules: [{instead: jump, if: carrying(sword) and carrying(shield), do: {win: Armed.}}]
)";
    };
    CHECK(is_proved_lost(hall("1")));
    CHECK_FALSE(is_proved_lost(hall("2")));
}

TEST_CASE("use does not reach through glass, as the proofs assume") {
    Play play(R"(
hero: {start: hall, things: [key]}
things:
  key: {}
  tin: {is: container, locked: true, key: key}
  case: {is: container, locked: true, transparent: true, things: tin}
rooms: {hall: {things: case}}
rules: [{each: turn, if: not tin.locked, do: {win: Open.}}]
)");
    play("use key");
    CHECK_EQ(play.status(), "playing");
}

TEST_CASE("a spent thing is proved so among more states than could be visited") {
    std::string yaml = two_tolls("coin");
    for (char name = 'a'; name <= 'z'; ++name) {
        const std::string flag = std::string("lever_") + name;
        yaml.insert(yaml.find("ferried: false"), flag + ": false, ");
        yaml += "  - {instead: jump, if: " + flag + ", do: {lose: Crushed.}}\n";
        yaml += "  - {instead: 'say \"" + std::string(3, name) + "\"', do: {set: " + flag + " = true}}\n";
    }
    CHECK_EQ(verdict_on(yaml), "unwinnable");
}

TEST_CASE("only the distance to a stamp matters, unless a rule does more with it") {
    const auto ferry = [](const std::string& more) {
        return R"(
hero: {start: jetty}
vars: {due: 0}
rooms: {jetty: {}}
rules:
  - {instead: sing, if: due == 0, do: {set: due = turn + 40}}
  - {each: turn, if: turn == due, do: {set: due = 0}}
)" + more;
    };
    CHECK_EQ(verdict_on(ferry("  - {instead: jump, if: due > 0 and turn > due, do: {win: Late.}}")),
             "unwinnable");
    CHECK_EQ(verdict_on(ferry("  - {instead: jump, if: due - turn == 1 and turn > 90, do: {win: Timed.}}")),
             "won");
    CHECK_FALSE(
        find_relevance(*world_from(ferry("  - {instead: jump, if: due == 70, do: {win: So.}}"))).turn.exact);
    CHECK_EQ(verdict_on(ferry("  - {instead: jump, if: due == 70, do: {win: So.}}")), "won");
    CHECK(find_relevance(*world_from(ferry("  - {instead: jump, if: due % 9 == 1, do: {win: So.}}")))
              .turn.exact);
}

} // namespace frupal::testing
