#include "solve/dead_end_probe.hpp"

#include "solve/portfolio.hpp"
#include "solve/replay.hpp"

#include <algorithm>

namespace frupal {
namespace {

constexpr int longest_walk_in_doublings = 9;
constexpr std::size_t wins_kept = 32;
/// A game after random moves is harder to win than a new one.
constexpr std::uint64_t allowance_per_state_of_first_win = 8;
constexpr std::uint64_t retry_factor = 4;
constexpr std::uint64_t least_search_allowance = 200'000;

} // namespace

DeadEndProbe::DeadEndProbe(const Problem& problem) : problem_(problem), plain_relevance_(problem.relevance) {
    plain_relevance_.every_action = false;
}

void DeadEndProbe::run(std::uint64_t allowance) {
    const std::uint64_t end = problem_.budget.states() + allowance;
    if (wins_.empty() && !find_first_win(allowance)) {
        return;
    }
    // Each game counts as one state, so that the loop ends even if no move is possible.
    while (!found_ && problem_.budget.states() < end && problem_.budget.tick() && problem_.budget.check()) {
        play_a_game();
    }
}

bool DeadEndProbe::find_first_win(std::uint64_t allowance) {
    Solution solution = judge({}, allowance);
    if (solution.verdict != Solution::Verdict::won) {
        return false;
    }
    search_allowance_ = std::max(least_search_allowance, solution.states * allowance_per_state_of_first_win);
    wins_.push_back(std::move(solution.plan));
    return true;
}

void DeadEndProbe::play_a_game() {
    Plan game = random_.pick(wins_);
    const auto kept = random_.between(0, static_cast<Value>(game.size() - 1));
    game.resize(static_cast<std::size_t>(kept));
    const std::optional<State> state = state_after(problem_.world, problem_.start, game);
    if (!state) {
        return;
    }
    const std::size_t moves = std::size_t{1} << random_.between(1, longest_walk_in_doublings);
    const Plan detour = random_walk(*state, moves);
    game.insert(game.end(), detour.begin(), detour.end());

    Solution solution = judge(game, search_allowance_);
    if (solution.verdict == Solution::Verdict::gave_up && !suspect_) {
        solution = judge(game, search_allowance_ * retry_factor);
    }
    if (solution.verdict == Solution::Verdict::unwinnable) {
        cut_to_shortest_prefix(game, Solution::Verdict::unwinnable);
        drop_needless_moves(game);
        found_ = std::move(game);
    } else if (solution.verdict == Solution::Verdict::gave_up) {
        if (!suspect_ && problem_.budget.check()) {
            cut_to_shortest_prefix(game, Solution::Verdict::gave_up);
            suspect_ = problem_.budget.check() ? std::optional(std::move(game)) : std::nullopt;
        }
    } else if (!solution.plan.empty()) {
        ++games_cleared_;
        // The first win stays, since it is the one that a careful player would follow.
        if (wins_.size() == wins_kept) {
            wins_.erase(wins_.begin() + 1);
        }
        game.insert(game.end(), solution.plan.begin(), solution.plan.end());
        if (game.size() < 4 * wins_.front().size()) {
            wins_.push_back(std::move(game));
        }
    }
}

Plan DeadEndProbe::random_walk(const State& state, std::size_t moves) {
    Expander expander({problem_.world, plain_relevance_, state, problem_.budget},
                      {.breadth = Breadth::all, .codec = {.with_luck = true}});
    NodeId node(std::size_t{0});
    for (std::vector<NodeId> fresh; moves > 0; --moves, fresh.clear()) {
        expander.expand(node, [&](const Expander::Successor& successor) {
            if (successor.view.status() == Status::playing) {
                if (const SearchTree::Added added = expander.add(successor, node); added.is_new) {
                    fresh.push_back(added.node);
                }
            }
            return true;
        });
        if (fresh.empty()) {
            break;
        }
        node = random_.pick(fresh);
    }
    return expander.plan_to(node, std::nullopt);
}

Solution DeadEndProbe::judge(std::span<const Action> game, std::uint64_t allowance) {
    const std::optional<State> state = state_after(problem_.world, problem_.start, game);
    if (!state || View(problem_.world, *state).status() != Status::playing) {
        return {.verdict = Solution::Verdict::won};
    }
    const std::uint64_t before = problem_.budget.states();
    Solution solution = problem_.budget.within(allowance, [&] {
        return run_portfolio({problem_.world, problem_.relevance, *state, problem_.budget}, false);
    });
    solution.states = problem_.budget.states() - before;
    return solution;
}

void DeadEndProbe::cut_to_shortest_prefix(Plan& game, Solution::Verdict verdict) {
    for (std::size_t cleared = 0; game.size() > cleared + 1 && problem_.budget.check();) {
        const std::size_t middle = (cleared + game.size()) / 2;
        const std::uint64_t allowance =
            search_allowance_ * (verdict == Solution::Verdict::gave_up ? retry_factor : 1);
        if (judge(std::span(game).first(middle), allowance).verdict == verdict) {
            game.resize(middle);
        } else {
            cleared = middle;
        }
    }
}

void DeadEndProbe::drop_needless_moves(Plan& game) {
    // A shorter game with the same mistake should have a proof of about the same size.
    constexpr std::uint64_t margin = 500;
    const std::uint64_t allowance = 2 * judge(game, search_allowance_).states + margin;
    for (std::size_t length = game.size() / 2; length > 0; length = length > 4 ? length / 2 : length - 1) {
        for (std::size_t first = 0; first + length < game.size() && problem_.budget.check();) {
            Plan shorter = game;
            const auto from = shorter.begin() + static_cast<std::ptrdiff_t>(first);
            shorter.erase(from, from + static_cast<std::ptrdiff_t>(length));
            if (judge(shorter, allowance).verdict == Solution::Verdict::unwinnable) {
                game = std::move(shorter);
            } else {
                first += length / 4 + 1;
            }
        }
    }
}

} // namespace frupal
