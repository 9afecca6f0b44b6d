#include "solve/verdict.hpp"

#include "check/verdicts.hpp"
#include "game/typed_game.hpp"
#include "support/play.hpp"

#include <doctest/doctest.h>

namespace frupal::testing {

Solved::Solved(const std::string& yaml, const SearchLimits& limits, std::uint64_t seed) {
    const std::shared_ptr<const World> world = world_from(yaml);
    Play play(world, {.seed = seed});
    solution = solve_world(*world, seed, limits);
    if (solution.verdict == Solution::Verdict::unwinnable) {
        verdict = "unwinnable";
        report = describe_unwinnable(play.game.view(), solution);
    } else if (solution.verdict == Solution::Verdict::gave_up) {
        verdict = "gave up";
        report = describe_giving_up(play.game.view(), solution);
    } else {
        const Words typed = typed_game(world, seed, solution.plan).value_or(Words());
        for (const std::string& line : typed) {
            play(line);
        }
        verdict = play.status() == "won" ? "won" : "a win that does not play";
        lines = join(typed, "; ");
    }
}

} // namespace frupal::testing
