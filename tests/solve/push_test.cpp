// Crates on a map, with the rule that wins worded in several ways.
#include "solve/push_search.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

const std::string store = R"(
hero: {start: store 1 1}
terrain: {floor: {glyph: "-"}, bay: {glyph: "."}, wall: {glyph: "#", blocks: true}}
things: {crate: {pushable: true}, mark: {is: scenery}}
vars: {tidy: false}
maps:
  store:
    legend: {"$": [floor, crate], ".": [bay, mark]}
    tiles: |
      #########
      #-------#
      #-$-$-$-#
      #--##---#
      #-$---..#
      #-----..#
      #########
)";

/// What the push search comes to by itself.
std::string outcome_of(const std::string& yaml) {
    const std::shared_ptr<const World> world = world_from(yaml);
    const Relevance relevance = find_relevance(*world);
    const State start = initial_state(*world, 0);
    Budget budget({});
    const std::unique_ptr<Finder> finder = make_push_search({*world, relevance, start, budget});
    while (finder && !finder->is_exhausted()) {
        if (const std::optional<Plan> plan = finder->run(1000)) {
            return replay(*world, start, *plan) == plan->size() ? "won" : "did not replay";
        }
    }
    return finder ? "exhausted" : "no puzzle";
}

TEST_CASE("the push search finds where the crates belong, however the rule is worded") {
    for (const std::string rule :
         {"{after: push, if: count(crate in floor) == 0, do: {win: Tidy.}}",
          "{each: turn, if: count(crate in bay) >= 4, do: {win: Tidy.}}",
          "{after: push crate, if: crate in store 6 5 and crate in store 7 5, do: {win: Tidy.}}",
          "{each: turn, do: [set: tidy = true, {for: mark in store, do: {if: not crate in location(it), "
          "then: {set: tidy = false}}}, {if: tidy, then: {win: Tidy.}}]}"}) {
        CAPTURE(rule);
        CHECK_EQ(outcome_of(store + "rules: " + rule), "won");
    }
}

TEST_CASE("crates that no rule wants anywhere are no puzzle") {
    CHECK_EQ(outcome_of(store + "rules: {instead: jump, do: {win: Up.}}"), "no puzzle");
}

} // namespace
} // namespace frupal::testing
