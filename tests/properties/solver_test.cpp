// The solver against a plain search, on random worlds. FRUPAL_WORLDS sets how many of each family are tried,
// FRUPAL_FIRST_WORLD the seed of the first, and FRUPAL_STATES how far the plain search goes.
#include "engine/step.hpp"
#include "game/typed_game.hpp"
#include "load/load.hpp"
#include "properties/plain_search.hpp"
#include "properties/random_worlds.hpp"
#include "solve/solve.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <cstdlib>

namespace frupal::testing {
namespace {

std::size_t setting(const char* name, std::size_t usual) {
    const char* value = std::getenv(name); // NOLINT(concurrency-mt-unsafe)
    return value != nullptr ? std::stoul(value) : usual;
}

State after(View start, const std::vector<Action>& plan) {
    State state = start.state();
    Journal journal;
    for (const Action& action : plan) {
        step(start.world(), state, action, journal);
    }
    return state;
}

class Comparison {
public:
    /// What went wrong with this world; empty if nothing did.
    std::string compare(const std::string& yaml) {
        world_ = load_world_text(yaml).world;
        if (!world_) {
            return "";
        }
        const State state = opening_state(*world_, 0);
        const View start(*world_, state);
        const PlainSearch plain(start, yaml, most_states_);
        if (!plain.is_complete() && !plain.can_win()) {
            return "";
        }
        std::string fault = compare_verdicts(start, plain, yaml);
        if (fault.empty()) {
            fault = compare_later_states(plain);
        }
        const bool has_more = fault.empty() && plain.is_complete() && plain.can_win();
        return has_more ? compare_dead_ends(start, plain) : fault;
    }

    std::size_t won = 0;
    std::size_t unwinnable = 0;
    std::size_t dead_ends = 0;
    std::size_t without_dead_ends = 0;

private:
    std::string compare_verdicts(View start, const PlainSearch& plain, const std::string& yaml) {
        const Solution solution = solve_world(*world_, 0, {});
        if (solution.verdict == Solution::Verdict::gave_up) {
            return solution.obstruction == Obstruction::luck && !plain.can_win() ? "" : "it gave up";
        }
        if (solution.verdict == Solution::Verdict::won) {
            ++won;
            if (!plain.can_win() || View(*world_, after(start, solution.plan)).status() != Status::won) {
                return "a false win";
            }
            return typed_game(world_, 0, solution.plan) ? "" : "the win cannot be typed";
        }
        ++unwinnable;
        const bool has_luck = yaml.find("chance(") != std::string::npos ||
                              yaml.find("random(") != std::string::npos ||
                              yaml.find("wander") != std::string::npos;
        for (std::uint64_t seed = 1; has_luck && seed <= 3; ++seed) {
            const State other = opening_state(*world_, seed);
            if (PlainSearch(View(*world_, other), yaml, most_states_).can_win()) {
                return "another seed wins";
            }
        }
        return plain.can_win() ? "a false 'unwinnable'" : "";
    }

    /// Hints and the search for dead ends ask about games that are under way.
    std::string compare_later_states(const PlainSearch& plain) const {
        const std::size_t stride = plain.size() * 10 / most_states_ + 1;
        for (std::size_t number = 1; number < plain.size(); number += stride) {
            const State& state = plain.state(number);
            if (!plain.is_complete() && !plain.can_win(state)) {
                continue;
            }
            const Solution solution = solve(View(*world_, state), {.explains = false});
            const bool agrees = plain.can_win(state) ? solution.verdict == Solution::Verdict::won
                                                     : solution.verdict == Solution::Verdict::unwinnable ||
                                                           solution.obstruction == Obstruction::luck;
            if (!agrees) {
                return fmt::format("the wrong verdict on state {}, at {}", number,
                                   world_->place_id(View(*world_, state).here()));
            }
        }
        return "";
    }

    std::string compare_dead_ends(View start, const PlainSearch& plain) {
        const DeadEnd found = find_dead_end(start, {});
        const std::optional<std::size_t> nearest = plain.nearest_dead_end();
        if (nearest && found.safe_depth > *nearest) {
            return "there is a dead end nearer than the safe depth";
        }
        if (found.verdict == DeadEnd::Verdict::gave_up) {
            return found.obstruction == Obstruction::luck ? "" : "the search for dead ends gave up";
        }
        if (found.verdict == DeadEnd::Verdict::none) {
            ++without_dead_ends;
            return nearest ? "a dead end was missed" : "";
        }
        ++dead_ends;
        const State end = after(start, found.plan);
        if (View(*world_, end).status() != Status::playing || plain.can_win(end)) {
            return "a false dead end";
        }
        // A nearer state may be lost for this seed alone, which is never called a dead end.
        if (found.plan.size() != nearest && found.obstruction != Obstruction::luck) {
            return "the dead end is not the shortest";
        }
        return typed_game(world_, 0, found.plan) ? "" : "the dead end cannot be typed";
    }

    std::shared_ptr<const World> world_;
    std::size_t most_states_ = setting("FRUPAL_STATES", 100);
};

TEST_CASE("the solver agrees with a plain search on random worlds") {
    const std::size_t count = setting("FRUPAL_WORLDS", 40);
    const std::size_t first = setting("FRUPAL_FIRST_WORLD", 0);
    const RandomWorlds worlds;
    std::size_t dead_ends = 0;
    std::size_t without_dead_ends = 0;
    for (const std::string family : {"maps", "rooms", "mixed", "rules", "hurdles", "tight", "luck"}) {
        Comparison comparison;
        for (std::size_t seed = first; seed < first + count; ++seed) {
            const std::string yaml = worlds.write(family, seed);
            if (const std::string fault = comparison.compare(yaml); !fault.empty()) {
                FAIL_CHECK(fmt::format("{} {}: {}\n{}", family, seed, fault, yaml));
            }
        }
        const std::string tally =
            fmt::format("{}: {} won, {} unwinnable; {} with a dead end, {} with none", family, comparison.won,
                        comparison.unwinnable, comparison.dead_ends, comparison.without_dead_ends);
        INFO(tally);
        CHECK_GE(comparison.won, count / 8);
        CHECK_GE(comparison.unwinnable, count / 8);
        if (setting("FRUPAL_WORLDS", 0) != 0) {
            MESSAGE("compared");
        }
        dead_ends += comparison.dead_ends;
        without_dead_ends += comparison.without_dead_ends;
    }
    CHECK_GE(dead_ends, count / 4);
    CHECK_GE(without_dead_ends, count / 4);
}

} // namespace
} // namespace frupal::testing
