#pragma once

#include "engine/action.hpp"
#include "solve/budget.hpp"
#include "solve/reach.hpp"

namespace frupal {

struct Solution {
    enum class Verdict : std::uint8_t { won, unwinnable, gave_up };

    Verdict verdict = Verdict::gave_up;
    /// For `won`: it has been replayed through step().
    std::vector<Action> plan;
    /// For `unwinnable`, no game goes beyond this. For `gave_up`, it is how far the search got.
    std::optional<Reach> reach;
    Obstruction obstruction = Obstruction::none;
    /// The rules draw on luck: a win is for this state's seed, and `unwinnable` is for all.
    bool luck_matters = false;
    /// States tried, and the different ones among them that the exhaustive search kept.
    std::uint64_t states = 0;
    std::uint64_t distinct_states = 0;
};

/// Whether a game can still be won. It is never wrong; docs/solver.md says how it works.
Solution solve(View view, const SearchLimits& limits);

struct DeadEnd {
    enum class Verdict : std::uint8_t { found, none, gave_up };

    Verdict verdict = Verdict::gave_up;
    /// For `found`: a shortest game that is not over but can no longer be won. It may be empty.
    std::vector<Action> plan;
    /// For `gave_up`: no game of fewer commands than this is a dead end.
    std::size_t safe_depth = 0;
    Obstruction obstruction = Obstruction::none;
    std::uint64_t states = 0;
};

DeadEnd find_dead_end(View view, const SearchLimits& limits);

/// The state in which a new game opens.
State opening_state(const World& world, std::uint64_t seed);

} // namespace frupal
