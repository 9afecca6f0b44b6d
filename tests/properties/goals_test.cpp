// `solve --goal` against a plain search, on random worlds. It takes the settings of solver_test.cpp.
#include "load/load.hpp"
#include "properties/plain_search.hpp"
#include "properties/random_worlds.hpp"
#include "solve/goal.hpp"
#include "solve/solve.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <array>

namespace frupal::testing {
namespace {

constexpr auto some_goals = std::to_array<const char*>(
    {"flag", "n1 >= 2", "n1 == 1 and not flag", "carrying(pebble) and carrying(lamp)",
     "hat.worn and not carrying(key)", "coin in here and n1 > 0", "not lit", "gold == 0", "gold > 6",
     "energy <= 0", "energy == 2", "location(ham) == nowhere", "count(any in hero) == 3"});

TEST_CASE("the solver agrees with a plain search about goals in random worlds") {
    const std::size_t count = setting("FRUPAL_WORLDS", some_goals.size());
    const std::size_t first = setting("FRUPAL_FIRST_WORLD", 0);
    const RandomWorlds worlds;
    std::size_t reached = 0;
    std::size_t disproved = 0;
    for (const std::string& family : families()) {
        // With a turn stamp, the solver's search need not end.
        for (std::size_t seed = first; seed < first + count && family != "stamps"; ++seed) {
            const std::string yaml = worlds.write(family, seed);
            const char* goal = some_goals[seed % some_goals.size()];
            INFO(fmt::format("{} {}: {}\n{}", family, seed, goal, yaml));
            const std::shared_ptr<const World> written = load_world_text(yaml).world;
            const auto condition = written ? compile_goal(*written, goal, "goal") : Diagnostic();
            if (!std::holds_alternative<Expression>(condition)) {
                continue;
            }
            const World world = with_goal(*written, std::get<Expression>(condition));
            const State opening = opening_state(world, 0);
            const View start(world, opening);
            if (start.status() != Status::playing) {
                continue;
            }
            const PlainSearch plain(start, yaml, setting("FRUPAL_STATES", 500));
            if (plain.can_win()) {
                ++reached;
                CHECK(solve_world(world, 0, {}).verdict == Solution::Verdict::won);
            } else if (plain.is_complete()) {
                ++disproved;
                const Solution solution = solve_world(world, 0, {});
                CHECK((solution.verdict == Solution::Verdict::unwinnable ||
                       solution.obstruction == Obstruction::luck));
            }
        }
    }
    MESSAGE(fmt::format("{} goals reached, {} disproved", reached, disproved));
    CHECK_GT(reached, 0);
    CHECK_GT(disproved, 0);
}

} // namespace
} // namespace frupal::testing
