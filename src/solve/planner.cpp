// The planner: rounds of best_first_search.hpp, each with other settings. A greedy search that has gone wrong
// early seldom recovers, so many short rounds win more than one long one. What the heuristic learns is kept
// between them.
#include "solve/best_first_search.hpp"
#include "solve/searches.hpp"

#include <algorithm>
#include <bit>

namespace frupal {
namespace {

using Order = OpenLists::Order;

/// The shortest round ends after this many states without progress.
constexpr int least_patience = 500;
/// An action that has failed this often, and never worked, is left out of relaxed plans in most rounds.
constexpr int failures_to_close = 20;
constexpr int most_exhausted_rounds = 6;
/// The simplest is the quickest, and wins most games.
constexpr std::array<relaxed::Detail, 3> details{
    {{}, {.follows_bulky_things = true}, {.follows_bulky_things = true, .has_sweeping_actions = true}}};

/// 1, 1, 2, 1, 1, 2, 4 and so on: the lengths of restarts that Luby, Sinclair and Zuckerman showed to be near
/// the best.
int luby(int round) {
    const auto power = static_cast<int>(std::bit_floor(static_cast<unsigned>(round + 1)));
    return round + 1 == power ? power / 2 : luby(round + 1 - power);
}

class Planner final : public Finder {
public:
    Planner(const Problem& problem, std::unique_ptr<const relaxed::Task> task)
        : problem_(problem), moves_(problem.world, problem.relevance, Breadth::wider) {
        guides_.push_back(std::make_unique<Guide>(std::move(task)));
    }

    std::optional<Plan> run(std::uint64_t allowance) override {
        const std::uint64_t end = problem_.budget.states() + allowance;
        std::optional<Plan> plan;
        while (!plan && !is_exhausted() && problem_.budget.states() < end && problem_.budget.tick()) {
            if (!search_ || search_->is_exhausted() || !problem_.budget.fits(search_->bytes()) ||
                search_->steps_without_progress() > least_patience * luby(round_)) {
                begin_round();
            }
            plan = search_->advance();
        }
        return plan;
    }

    bool is_exhausted() const override { return exhausted_rounds_ >= most_exhausted_rounds; }
    Plan best_plan() override {
        return search_ && search_->best_estimate() < best_estimate_ ? search_->best_plan() : best_plan_;
    }
    /// Problem::achieved has the rest.
    Reach reach() const override { return Reach(View(problem_.world, problem_.start)); }

private:
    std::size_t any_below(std::size_t count) {
        return count == 1 ? 0 : static_cast<std::size_t>(dice_.between(0, static_cast<Value>(count) - 1));
    }

    void begin_round() {
        if (search_) {
            exhausted_rounds_ = search_->is_exhausted() ? exhausted_rounds_ + 1 : 0;
            best_plan_ = best_plan();
            best_estimate_ = std::min(best_estimate_, search_->best_estimate());
            search_.reset();
        }
        ++round_;
        add_guide();
        Guide& guide = *guides_.at(any_below(guides_.size()));
        reprice(guide.heuristic);
        search_.emplace(problem_, guide, moves_, next_settings());
    }

    /// From the third round on, one more each round. A task that only repeats the last is not kept.
    void add_guide() {
        if (round_ < 3 || details_tried_ == details.size()) {
            return;
        }
        std::unique_ptr<const relaxed::Task> task = relaxed::make_task(
            problem_.world, problem_.relevance, details.at(details_tried_++), problem_.budget);
        if (task && task->gates.size() != guides_.back()->task->gates.size()) {
            guides_.push_back(std::make_unique<Guide>(std::move(task)));
        }
    }

    void reprice(relaxed::Heuristic& heuristic) const {
        constexpr int never = std::numeric_limits<int>::max();
        constexpr int rounds_to_reopen = 5;
        const auto seed = static_cast<std::uint64_t>(round_ - 1);
        // If nothing can be won without them, the actions that have failed least come back first.
        for (int patience = failures_to_close; round_ % rounds_to_reopen != 0 && patience < never / 16;
             patience *= 4) {
            heuristic.reprice(seed, patience);
            if (heuristic.estimate(View(problem_.world, problem_.start))) {
                return;
            }
        }
        heuristic.reprice(seed, never);
    }

    BestFirstSearch::Settings next_settings() {
        const std::array<std::vector<Order>, 4> mixes{
            {{Order::preferred, Order::progress, Order::target, Order::novelty},
             {Order::preferred, Order::progress},
             {Order::preferred, Order::progress, Order::target},
             {Order::preferred, Order::target}}};
        const auto one_in = [this](Value odds) { return round_ > 1 && dice_.between(1, odds) == 1; };
        constexpr int seldom = 1000;
        constexpr int often = 20;
        const std::size_t mix = round_ < 3 ? static_cast<std::size_t>(round_ - 1) : any_below(mixes.size());
        return {.orders = mixes.at(mix),
                .counts_any_progress = one_in(2),
                .prefers_shallow = one_in(2),
                .kinds_of_luck = one_in(3) ? 3 : 1,
                .steps_per_whole_state = one_in(8) ? often : seldom,
                .seed = static_cast<std::uint64_t>(round_)};
    }

    Problem problem_;
    MoveList moves_;
    std::vector<std::unique_ptr<Guide>> guides_;
    std::size_t details_tried_ = 1;
    RandomGenerator dice_ = RandomGenerator::seeded(0);
    std::optional<BestFirstSearch> search_;
    int round_ = 0;
    int exhausted_rounds_ = 0;
    Plan best_plan_;
    int best_estimate_ = std::numeric_limits<int>::max();
};

} // namespace

std::unique_ptr<Finder> make_planner(const Problem& problem) {
    std::unique_ptr<const relaxed::Task> task =
        relaxed::make_task(problem.world, problem.relevance, details.front(), problem.budget);
    return task ? std::make_unique<Planner>(problem, std::move(task)) : nullptr;
}

} // namespace frupal
