#pragma once

#include "analysis/budget.hpp"
#include "analysis/reach.hpp"
#include "engine/action.hpp"

// The solver. Every move that it tries goes through step(), and every win is replayed.
//
// - portfolio.hpp alternates between searches.hpp's exhaustive search, the red-black prover and the finders.
//   solver.hpp tidies its win, and lets a hint take the search up again.
// - They all get their successors from successors.hpp, which tries the actions that moves.hpp lists, and
//   keeps states as state_codec.hpp packs them. On plain maps, walks.hpp makes a whole walk one move.
// - dead_ends.cpp and dead_end_probe.hpp ask the portfolio about one state after another. For large worlds,
//   strewn_search.hpp proves that there is no dead end, and one_way_search.hpp finds one.
namespace frupal {

struct Solution {
    enum class Verdict : std::uint8_t { won, unwinnable, gave_up };

    Verdict verdict = Verdict::gave_up;
    /// For `won`: it has been replayed through step().
    std::vector<Action> plan;
    /// For `gave_up`: the way to the most promising state that was found.
    std::vector<Action> attempt;
    /// For `unwinnable`, no game goes beyond this. For `gave_up`, it is how far the search got.
    std::optional<Reach> reach;
    /// For `gave_up`: the rules that could change the game, but never ran.
    std::vector<RuleId> rules_not_run;
    Obstruction obstruction = Obstruction::none;
    /// The rules draw on luck: a win is for this state's seed, and `unwinnable` is for any luck to come.
    bool luck_matters = false;
    /// States tried, and the different ones among them that the exhaustive search kept.
    std::uint64_t states = 0;
    std::uint64_t distinct_states = 0;
};

/// Whether a game can still be won. docs/contributors/solver-proofs.md says why the answer holds.
Solution solve(View view, const SearchLimits& limits);

/// The same for a new game. `unwinnable` then holds for every seed, even where luck sets the scene.
Solution solve_world(const World& world, std::uint64_t seed, const SearchLimits& limits);

struct DeadEnd {
    enum class Verdict : std::uint8_t { found, none, gave_up };

    Verdict verdict = Verdict::gave_up;
    /// For `found`: a game that is not over but can no longer be won. It may be empty.
    std::vector<Action> plan;
    /// No game of fewer commands than this is a dead end, so a plan of this length is a shortest one.
    std::size_t safe_depth = 0;
    /// For `gave_up`: how many random games were tried and could still be won, and one that perhaps could
    /// not.
    std::size_t games_cleared = 0;
    std::optional<std::vector<Action>> suspect;
    /// What kept it from an answer, or from showing that the plan is a shortest one.
    Obstruction obstruction = Obstruction::none;
    std::uint64_t states = 0;
};

DeadEnd find_dead_end(View view, const SearchLimits& limits);

/// The state in which a new game opens.
State opening_state(const World& world, std::uint64_t seed);

} // namespace frupal
