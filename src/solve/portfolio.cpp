#include "solve/portfolio.hpp"

#include "engine/state/perception.hpp"
#include "solve/searches.hpp"
#include "solve/walked_cells.hpp"

namespace frupal {
namespace {

using SearchStatus = ExhaustiveSearch::Status;

/// Small worlds are settled within this, and so get a shortest win.
constexpr std::uint64_t first_allowance = 8'000;
constexpr std::uint64_t finder_allowance = 400'000;
constexpr int most_doublings = 6;

/// The places and things that a search has reached. None if there is no time to go through them.
std::optional<Reach> reach_of(const Problem& problem, const Expander& expander) {
    constexpr std::size_t sample = 20'000;
    constexpr std::chrono::milliseconds time_for_a_sample(100);
    Reach reach(View(problem.world, problem.start));
    WalkedCells walked(View(problem.world, problem.start));
    // A sample is enough to say how far an unfinished search got.
    const std::size_t count = expander.tree().size();
    const bool is_late = problem.budget.stopped() != Obstruction::none;
    const std::size_t stride = is_late ? count / sample + 1 : 1;
    Budget overtime({.time = time_for_a_sample});
    Budget& budget = is_late ? overtime : problem.budget;
    for (std::size_t index = 0; index < count; index += stride) {
        if (!budget.check()) {
            return std::nullopt;
        }
        const State state = expander.state_of(NodeId(index));
        const View view(problem.world, state);
        reach.add(problem.world, view.here());
        if (problem.relevance.plain_walking) {
            walked.note(view);
        }
        for (const ThingId thing : things_at_hand(view)) {
            if (thing.index() < reach.things.size()) {
                reach.things[thing.index()] = true;
            }
        }
    }
    return walked.add_to(reach, budget) ? std::optional(std::move(reach)) : std::nullopt;
}

class Portfolio {
public:
    Portfolio(const Problem& problem, bool with_reach)
        : problem_(problem), with_reach_(with_reach), search_(problem, false) {
        solution_.luck_matters = problem.relevance.luck;
        if (problem.relevance.luck) {
            any_seed_.emplace(problem, true);
        }
    }

    Solution run() {
        bool settled = prove(first_allowance);
        for (int round = 0; !settled && problem_.budget.check(); ++round) {
            const std::uint64_t allowance =
                round == 0 ? finder_allowance / 4 : finder_allowance << std::min(round - 1, most_doublings);
            const std::uint64_t before = problem_.budget.states();
            settled = finder_has_more_ && accept(find(round, allowance));
            const std::uint64_t used = problem_.budget.states() - before;
            // Later rounds of the novelty search differ only in order, and in how much luck they wait for.
            finder_has_more_ = finder_has_more_ && (used >= allowance || round < 2 || is_on_a_plain_map() ||
                                                    problem_.relevance.luck);
            // Early rounds give most of their time to the finder, unless it soon runs out of states.
            const bool is_early = round < (is_on_a_plain_map() ? 7 : 2) && used >= allowance / 8;
            settled = settled || (problem_.budget.check() && prove(is_early ? allowance / 8 : 6 * allowance));
            // With no room left to prove anything, the finders have had their chance after a few more rounds.
            if (out_of_memory_ && ++rounds_without_proof_ > 12) {
                return give_up(Obstruction::memory);
            }
        }
        return settled ? std::move(solution_) : give_up(problem_.budget.stopped());
    }

private:
    bool is_on_a_plain_map() const {
        return problem_.relevance.plain_walking && problem_.world.maps.size() > 0;
    }

    std::optional<Plan> find(int round, std::uint64_t allowance) const {
        return is_on_a_plain_map() ? search_by_wealth(problem_, round, allowance)
                                   : search_by_novelty(problem_, round, allowance);
    }

    bool accept(std::optional<Plan> plan) {
        const std::optional<std::size_t> length =
            plan ? replay(problem_.world, problem_.start, *plan) : std::nullopt;
        if (length) {
            plan->resize(*length);
            solution_.verdict = Solution::Verdict::won;
            solution_.plan = std::move(*plan);
        }
        return length.has_value();
    }

    Solution give_up(Obstruction why) {
        solution_.obstruction = why;
        note_reach(search_);
        return std::move(solution_);
    }

    void note_reach(const ExhaustiveSearch& search) {
        solution_.distinct_states = search.expander().tree().size();
        if (with_reach_) {
            solution_.reach = reach_of(problem_, search.expander());
        }
    }

    bool conclude(const ExhaustiveSearch& search, Obstruction gap) {
        const Relevance& relevance = problem_.relevance;
        const bool left_out_too_much =
            !relevance.can_prove() || (search.expander().overflowed() && !relevance.is_exact);
        solution_.obstruction = left_out_too_much ? Obstruction::unplayable : gap;
        solution_.verdict = solution_.obstruction == Obstruction::none ? Solution::Verdict::unwinnable
                                                                       : Solution::Verdict::gave_up;
        note_reach(search);
        return true;
    }

    /// Returns whether there is no more to be learnt.
    bool prove(std::uint64_t allowance) {
        const SearchStatus status = search_.run(allowance);
        solution_.distinct_states = search_.expander().tree().size();
        if (status == SearchStatus::found_win) {
            return accept(search_.plan()) ||
                   (problem_.budget.check() && conclude(search_, Obstruction::unplayable));
        }
        out_of_memory_ = status == SearchStatus::out_of_memory;
        if (!problem_.relevance.luck) {
            return status == SearchStatus::exhausted && conclude(search_, search_.expander().gap());
        }
        const SearchStatus for_any_seed = any_seed_ ? any_seed_->run(allowance) : SearchStatus::found_win;
        if (for_any_seed == SearchStatus::exhausted) {
            if (any_seed_->expander().gap() != Obstruction::luck) {
                return conclude(*any_seed_, any_seed_->expander().gap());
            }
        } else if (for_any_seed == SearchStatus::unfinished) {
            return false;
        }
        any_seed_.reset();
        return status == SearchStatus::exhausted && conclude(search_, Obstruction::luck);
    }

    Problem problem_;
    bool with_reach_;
    ExhaustiveSearch search_;
    /// Dropped once it can no longer prove anything.
    std::optional<ExhaustiveSearch> any_seed_;
    Solution solution_;
    bool finder_has_more_ = true;
    bool out_of_memory_ = false;
    int rounds_without_proof_ = 0;
};

} // namespace

Solution run_portfolio(const Problem& problem, bool with_reach) {
    const View view(problem.world, problem.start);
    if (view.status() != Status::playing) {
        return {.verdict =
                    view.status() == Status::won ? Solution::Verdict::won : Solution::Verdict::unwinnable,
                .reach = Reach(view)};
    }
    std::optional<Possibilities> possible =
        find_possibility_of_winning(view, problem.relevance.operators, problem.budget);
    if (!possible) {
        return {.obstruction = problem.budget.stopped()};
    }
    if (!possible->can_win) {
        return {.verdict = Solution::Verdict::unwinnable,
                .reach = std::move(possible->reach),
                .luck_matters = problem.relevance.luck};
    }
    return Portfolio(problem, with_reach).run();
}

} // namespace frupal
