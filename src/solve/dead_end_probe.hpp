#pragma once

#include "engine/state/random_generator.hpp"
#include "solve/explorer.hpp"
#include "solve/solve.hpp"

namespace frupal {

/// Looks for dead ends too deep for a search of every game: it strays at random from games that win, and asks
/// the solver about where it ends up. One win from there clears every state on the way.
class DeadEndProbe {
public:
    explicit DeadEndProbe(const Problem& problem);

    /// Plays games until about `allowance` states have been tried.
    void run(std::uint64_t allowance);

    /// The shortest game so far that is proved to be a dead end.
    const std::optional<Plan>& found() const { return found_; }
    /// The shortest game so far after which the solver found neither a win nor a proof that there is none.
    const std::optional<Plan>& suspect() const { return suspect_; }
    /// How many of its games could still be won at their end.
    std::size_t games_cleared() const { return games_cleared_; }

private:
    bool find_first_win(std::uint64_t allowance);
    void play_a_game();
    Plan stray_from(const State& state, std::size_t moves);
    /// `won` too if the game cannot be played or is over, since it is then no dead end.
    Solution judge(std::span<const Action> game, std::uint64_t allowance);
    void cut_at_first_doubt(Plan& game, Solution::Verdict verdict);
    void drop_needless_moves(Plan& game);

    Problem problem_;
    /// Strays need not try everything, so they leave out the actions that no rule waits for.
    Relevance plain_relevance_;
    RandomGenerator luck_ = RandomGenerator::seeded(0);
    std::vector<Plan> wins_;
    /// The states that the solver gets for one question.
    std::uint64_t patience_ = 0;
    std::optional<Plan> found_;
    std::optional<Plan> suspect_;
    std::size_t games_cleared_ = 0;
};

} // namespace frupal
