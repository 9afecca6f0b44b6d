// A search that pauses and goes on, and a known win that is mended.
#include "load/load.hpp"
#include "solve/known_win.hpp"
#include "solve/solver.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {
namespace {

TEST_CASE("a search that pauses at every turn finds the same win as one that never does") {
    for (const char* name : {"tower", "kingdom"}) {
        const std::shared_ptr<const World> world = load_world(name).world;
        const State opening = opening_state(*world, 0);
        const Relevance relevance = find_relevance(*world);
        OngoingSearch search(View(*world, opening), relevance);
        const Solution* solution = nullptr;
        while (solution == nullptr) {
            solution = search.run(Deadline(), deadline_in(600));
        }
        const Solution whole = solve(View(*world, opening), {.time = std::chrono::minutes(10)});
        CHECK(solution->verdict == Solution::Verdict::won);
        CHECK(solution->plan == whole.plan);
    }
}

/// How many actions the opening's win has, once it is mended for the game after these commands.
std::optional<std::size_t> mended_length(const std::string& yaml, const std::string& commands,
                                         std::uint64_t seed = 0) {
    const std::shared_ptr<const World> world = world_from(yaml);
    const KnownWin win{opening_state(*world, 0), solve_world(*world, 0, {}).plan};
    Play play(world, {.seed = seed});
    play(commands);
    const Relevance relevance = find_relevance(*world);
    Budget budget({});
    const State& state = play.game.view().state();
    const std::optional<Plan> plan = repaired(win, {*world, relevance, state, budget});
    return plan ? replay(*world, state, *plan) : std::nullopt;
}

TEST_CASE("a known win is mended after the player strays, runs ahead or undoes its work") {
    const std::string vault = R"(
hero: {start: hall}
things: {key: {}, gate: {is: door, locked: true, key: key}, crown: {is: treasure, win: Yours.}}
rooms:
  hall: {exits: {north: study, west: yard, east: {to: vault, door: gate}}}
  study: {things: [key], exits: {south: hall, down: pit}}
  yard: {exits: {east: hall, west: lane}}
  lane: {exits: {east: yard}}
  pit: {}
  vault: {things: [crown]}
)";
    const std::size_t whole = mended_length(vault, "wait").value();
    CHECK_EQ(mended_length(vault, "w. w"), whole + 2);
    CHECK_EQ(mended_length(vault, "n. take key"), whole - 2);
    CHECK_EQ(mended_length(vault, "n. take key. s. w. drop key. e"), whole);
    CHECK_FALSE(mended_length(vault, "n. d"));
}

TEST_CASE("a known win is mended when luck falls otherwise") {
    const std::string bridge = R"(
hero: {start: bank}
rooms: {bank: {exits: {east: bridge}}, bridge: {exits: {east: isle}}, isle: {exits: {east: home}}, home: {}}
rules:
  - {after: [arrive bridge, arrive isle], if: chance(60), do: {move: hero to bank}}
  - {after: arrive home, do: {win: Home.}}
)";
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        CHECK(mended_length(bridge, "look", seed));
    }
}

} // namespace
} // namespace frupal::testing
