// The solver against a plain search, on random worlds. FRUPAL_WORLDS sets how many of each family are tried,
// FRUPAL_FIRST_WORLD the seed of the first, FRUPAL_FAMILY the only family, FRUPAL_STATES how far the
// plain search goes, and FRUPAL_LATER_STATES how many states of each game under way are compared.
#include "analysis/red_black_search.hpp"
#include "engine/state/perception.hpp"
#include "engine/step.hpp"
#include "game/typed_game.hpp"
#include "load/load.hpp"
#include "properties/plain_search.hpp"
#include "properties/random_worlds.hpp"
#include "solve/solve.hpp"
#include "solve/strewn_search.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>

namespace frupal::testing {
namespace {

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
            ++not_loaded;
            return "";
        }
        const State state = opening_state(*world_, 0);
        const View start(*world_, state);
        const PlainSearch plain(start, yaml, most_states_);
        if (!plain.is_complete() && !plain.can_win()) {
            ++skipped;
            return "";
        }
        partly_compared += plain.is_complete() ? 0 : 1;
        relevance_.emplace(find_relevance(*world_));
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
    std::size_t partly_compared = 0;
    std::size_t refuted = 0;
    std::size_t refuted_by_a_pattern = 0;
    std::size_t cleared_by_strewing = 0;
    std::size_t skipped = 0;
    std::size_t not_loaded = 0;

private:
    /// The solver asks this prover only about large worlds, so it is asked here directly.
    std::optional<Reach> refute(const State& state) {
        constexpr std::uint64_t allowance = 5'000;
        Budget budget({});
        RedBlackProver prover(View(*world_, state), *relevance_, budget);
        const bool is_proved = prover.run(allowance) == RedBlackProver::Status::unwinnable;
        refuted += is_proved ? 1 : 0;
        refuted_by_a_pattern += is_proved && prover.failures() > 0 ? 1 : 0;
        return is_proved ? std::optional(prover.reach()) : std::nullopt;
    }

    bool stays_within(const PlainSearch& plain, const Reach& reach) const {
        for (std::size_t number = 0; number < plain.size(); ++number) {
            const View view(*world_, plain.state(number));
            if (!reach.has(*world_, view.here()) ||
                !std::ranges::all_of(things_at_hand(view), [&](ThingId thing) { return reach.has(thing); })) {
                return false;
            }
        }
        return true;
    }

    bool is_cleared_by_strewing(View start) {
        constexpr std::uint64_t allowance = 100'000;
        Budget budget({});
        StrewnSearch search({*world_, *relevance_, start.state(), budget});
        const bool is_proved = search.run(allowance) == StrewnSearch::Status::no_dead_end;
        cleared_by_strewing += is_proved ? 1 : 0;
        return is_proved;
    }

    std::string compare_verdicts(View start, const PlainSearch& plain, const std::string& yaml) {
        const std::optional<Reach> reach =
            start.status() == Status::playing ? refute(start.state()) : std::nullopt;
        if (reach && (plain.can_win() || !stays_within(plain, *reach))) {
            return "a false red-black proof";
        }
        if (!stays_within(plain, find_possibilities(start, relevance_->operators).reach)) {
            return "a game leaves the delete relaxation";
        }
        const Solution solution = solve_world(*world_, 0, {.explains = false});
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
    std::string compare_later_states(const PlainSearch& plain) {
        const std::size_t stride = plain.size() / later_states_ + 1;
        for (std::size_t number = stride / 2 + 1; number < plain.size(); number += stride) {
            const State& state = plain.state(number);
            if (!plain.is_complete() && !plain.can_win(state)) {
                continue;
            }
            if (refute(state) && plain.can_win(state)) {
                return fmt::format("a false red-black proof for state {}", number);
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
        if (is_cleared_by_strewing(start) && nearest) {
            return "strewing missed a dead end";
        }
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
    std::size_t most_states_ = setting("FRUPAL_STATES", 1000);
    std::size_t later_states_ = setting("FRUPAL_LATER_STATES", 16);
    std::optional<Relevance> relevance_;
};

TEST_CASE("the solver agrees with a plain search on random worlds") {
    const std::size_t count = setting("FRUPAL_WORLDS", 30);
    const std::size_t first = setting("FRUPAL_FIRST_WORLD", 0);
    const RandomWorlds worlds;
    std::size_t unwinnable = 0;
    std::size_t dead_ends = 0;
    std::size_t without_dead_ends = 0;
    std::size_t refuted_by_a_pattern = 0;
    std::size_t cleared_by_strewing = 0;
    for (const std::string& family : families()) {
        Comparison comparison;
        for (std::size_t seed = first; seed < first + count; ++seed) {
            const std::string yaml = worlds.write(family, seed);
            INFO(fmt::format("{} {}\n{}", family, seed, yaml));
            if (const std::string fault = comparison.compare(yaml); !fault.empty()) {
                FAIL_CHECK(fmt::format("{} {}: {}", family, seed, fault));
            }
        }
        MESSAGE(fmt::format(
            "{}: {} won, {} unwinnable; {} with a dead end, {} with none; {} too large for dead "
            "ends, {} skipped as too large, {} did not load; {} red-black proofs, {} of them with black "
            "facts; {} proofs by strewing",
            family, comparison.won, comparison.unwinnable, comparison.dead_ends, comparison.without_dead_ends,
            comparison.partly_compared, comparison.skipped, comparison.not_loaded, comparison.refuted,
            comparison.refuted_by_a_pattern, comparison.cleared_by_strewing));
        CHECK_GE(comparison.won, count / 8);
        CHECK_LE(comparison.skipped + comparison.not_loaded,
                 setting("FRUPAL_STATES", 0) == 0 ? count / 4 : count / 2);
        unwinnable += comparison.unwinnable;
        dead_ends += comparison.dead_ends;
        refuted_by_a_pattern += comparison.refuted_by_a_pattern;
        cleared_by_strewing += comparison.cleared_by_strewing;
        without_dead_ends += comparison.without_dead_ends;
    }
    if (families().size() > 1) {
        CHECK_GE(unwinnable, count);
        CHECK_GE(dead_ends, count);
        CHECK_GE(without_dead_ends, count);
        CHECK_GE(refuted_by_a_pattern, count / 4);
        CHECK_GE(cleared_by_strewing, count / 4);
    }
}

} // namespace
} // namespace frupal::testing
