#include "engine/state/turn.hpp"
#include "engine/step.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

struct Workshop {
    ThingId thing(std::string_view id) const {
        for (const ThingId one : world->copies.keys()) {
            if (view.definition(one).id == id) {
                return one;
            }
        }
        FAIL("no thing called ", id);
        return {};
    }

    bool succeeds(const Action& action) {
        return step(*world, state, action, journal).type == StepResult::Type::done;
    }

    std::shared_ptr<const World> world = world_from(R"(
hero: {start: shop}
vars: {takes: 0, seated: false}
things:
  robot: {is: person}
  key: {}
  cap: {wearable: true}
  bun: {is: food}
  gate: {is: door, locked: true, key: key}
  dais: {is: supporter, things: stool}
  stool: {is: supporter}
rooms:
  shop: {things: [robot, key, cap, bun, dais], exits: {east: {to: yard, door: gate}, west: yard}}
  yard: {}
rules:
  - {after: take, do: {set: takes += 1}}
  - {instead: sing, do: {set: seated = hero in dais and location(hero) == stool and hero in shop}}
  - {instead: jump, do: {move: dais to yard}}
)");
    State state = initial_state(*world, 0);
    Journal journal;
    View view{*world, state};
};

TEST_CASE_FIXTURE(Workshop,
                  "another actor uses its own hands and keys, and sets off none of the hero's rules") {
    const ThingId robot = thing("robot");
    const Action leaving{.verb = verb::named("go"), .direction = Direction::east, .actor = robot};
    CHECK_FALSE(succeeds(leaving));
    CHECK(succeeds({.verb = verb::named("take"), .noun = thing("key"), .actor = robot}));
    CHECK(succeeds({.verb = verb::named("wear"), .noun = thing("cap"), .actor = robot}));
    CHECK(succeeds({.verb = verb::named("eat"), .noun = thing("bun"), .actor = robot}));
    CHECK_FALSE(succeeds(go_action(Direction::east)));
    CHECK(succeeds(leaving));
    CHECK(succeeds({.verb = verb::named("drop"), .noun = thing("cap"), .actor = robot}));
    CHECK_EQ(world->place_id(view.location(thing("cap"))), "yard");
    CHECK_EQ(world->place_id(view.here()), "shop");
    CHECK_EQ(view.value(VariableId(0)), 0);
}

TEST_CASE_FIXTURE(Workshop, "a gain of stamina changes nothing in a world that has none") {
    Turn turn(*world, state, journal, nullptr);
    CHECK(turn.gain(world->hero.stamina, 5) == Outcome::done);
    CHECK(journal.empty());
}

} // namespace
} // namespace frupal::testing
