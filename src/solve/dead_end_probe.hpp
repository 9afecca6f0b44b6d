#pragma once

#include "engine/state/random_generator.hpp"
#include "solve/solve.hpp"
#include "solve/successors.hpp"

namespace frupal {

/// Looks for dead ends too deep for a search of every game: it follows a winning game, makes random moves,
/// and asks the solver about the last state. If that is winnable, so is every earlier state on the path.
class DeadEndProbe {
public:
    explicit DeadEndProbe(const Problem& problem);

    /// Plays games until one is a dead end, or about `allowance` states have been tried.
    void run(std::uint64_t allowance);

    /// A game that is proved to be a dead end.
    const std::optional<Plan>& found() const { return found_; }
    /// The shortest game so far after which the solver found neither a win nor a proof that there is none.
    const std::optional<Plan>& suspect() const { return suspect_; }
    /// How many of its games could still be won at their end.
    std::size_t games_cleared() const { return games_cleared_; }
    /// Null until it has found one.
    const Plan* first_win() const { return wins_.empty() ? nullptr : &wins_.front(); }

    /// Removes moves from a dead end for as long as it stays one.
    void drop_needless_moves(Plan& game);

private:
    bool find_first_win(std::uint64_t allowance);
    void play_a_game();
    Plan random_walk(const State& state, std::size_t moves);
    /// `won` too if the game cannot be played or is over, since it is then no dead end.
    Solution judge(std::span<const Action> game, std::uint64_t allowance);
    void cut_to_shortest_prefix(Plan& game, Solution::Verdict verdict);

    Problem problem_;
    /// Random walks need not try everything, so they leave out the actions that no rule waits for.
    Relevance plain_relevance_;
    RandomGenerator random_ = RandomGenerator::seeded(0);
    std::vector<Plan> wins_;
    /// The states that the solver gets for one question.
    std::uint64_t search_allowance_ = 0;
    std::optional<Plan> found_;
    std::optional<Plan> suspect_;
    std::size_t games_cleared_ = 0;
};

} // namespace frupal
