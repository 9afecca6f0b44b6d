// `solve --goal`: a condition in place of a win.
#include "game/typed_game.hpp"
#include "load/load.hpp"
#include "solve/goal.hpp"
#include "solve/solve.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

/// The commands that reach the goal, typed into the world as it was written; or "never", or "gave up".
std::string way_to(const std::string& yaml, const std::string& goal) {
    const std::shared_ptr<const World> world = world_from(yaml);
    const World aimed = with_goal(*world, std::get<Expression>(compile_goal(*world, goal, "goal")));
    const Solution solution = solve_world(aimed, 0, {});
    if (solution.verdict != Solution::Verdict::won) {
        return solution.verdict == Solution::Verdict::unwinnable ? "never" : "gave up";
    }
    return join(typed_game(world, 0, solution.plan).value(), "; ");
}

constexpr const char* house = R"(
stats: {coins: 0}
hero: {start: hall, money: coins}
vars: {rung: false, wished: false, fell: false}
verbs: {wish: {forms: [wish], free: true}}
things: {cup: {}, bell: {}, pebble: {}, crown: {is: treasure, worth: 5, win: Yours.}}
rooms:
  hall: {things: [cup, pebble], exits: {north: study, east: vault, down: pit}}
  study: {things: [bell], exits: {south: hall}}
  vault: {things: [crown], exits: {west: hall, east: garden}}
  garden: {}
  pit: {}
rules:
  - {before: take bell, if: carrying(cup), do: {refuse: It would ring.}}
  - {before: take cup, if: carrying(bell), do: {refuse: It would ring.}}
  - {after: arrive pit, do: [{set: fell = true}, {lose: You fall.}]}
  - {instead: wish, do: {set: wished = true}}
  - {each: turn, do: {set: wished = false}}
)";

TEST_CASE("a goal is reached with things that no win needs") {
    CHECK_EQ(way_to(house, "pebble in study"), "take pebble; go north; drop pebble");
    CHECK_EQ(way_to(house, "carrying(bell)"), "go north; take bell");
}

TEST_CASE("a goal that no game reaches is disproved") {
    CHECK_EQ(way_to(house, "carrying(cup) and carrying(bell)"), "never");
    CHECK_EQ(way_to(house, "rung"), "never");
}

TEST_CASE("a goal may hold at the start, after a free action, or in the turn that ends the game") {
    CHECK_EQ(way_to(house, "here == hall"), "");
    CHECK_EQ(way_to(house, "wished"), "wish");
    CHECK_EQ(way_to(house, "fell"), "go down");
    CHECK_EQ(way_to(house, "coins == 5"), "go east");
    CHECK(way_to("use: frupal\nstats: {energy: 1}\nhero: {start: m 0 0}\nmaps: {m: {tiles: '..'}}",
                 "energy <= 0")
              .starts_with("go "));
}

TEST_CASE("a goal means the world's own thing, where a library has one of the same name") {
    CHECK_EQ(way_to("use: frupal\nhero: {start: hall}\nthings: {axe: {}}\nrooms: {hall: {things: [axe]}}",
                    "carrying(axe)"),
             "take axe");
}

TEST_CASE("a win ends the game before it reaches a goal that lies beyond") {
    CHECK_EQ(way_to(house, "here == garden"), "never");
    CHECK_EQ(way_to(R"(
hero: {start: hall}
rooms: {hall: {exits: {east: porch}}, porch: {exits: {east: road}}, road: {}}
rules: {after: arrive porch, do: {win: Out.}}
)",
                    "here == road"),
             "never");
}

TEST_CASE("a goal that cannot be worked out is false, and does not undo the turn") {
    CHECK_EQ(way_to(R"(
hero: {start: a}
vars: {share: 1}
rooms: {a: {exits: {east: b}}, b: {exits: {east: c}}, c: {}}
rules: [{after: arrive b, do: {set: share = 0}}, {after: arrive c, do: {set: share = 2}}]
)",
                    "4 / share == 2"),
             "go east; go east");
}

TEST_CASE("a mistake in a goal is placed at its column") {
    const std::shared_ptr<const World> world = world_from(house);
    const auto column = [&](const std::string& goal) {
        return std::get<Diagnostic>(compile_goal(*world, goal, "goal")).column;
    };
    CHECK_EQ(column("rung and carrying(bel)"), 19);
    CHECK_EQ(column("rung and noun == cup"), 10);
    CHECK_EQ(column("rung or chance(50)"), 9);
    CHECK_EQ(column(""), 1);
}

} // namespace
} // namespace frupal::testing
