#include "solve/searches.hpp"

#include "solve/walked_cells.hpp"

#include <algorithm>

namespace frupal {
namespace {

class Restarts final : public Finder {
public:
    Restarts(const Problem& problem, int patience, std::function<std::unique_ptr<Finder>(int)> make)
        : problem_(problem), patience_(patience), make_(std::move(make)) {}

    std::optional<Plan> run(std::uint64_t allowance) override {
        if (!finder_ || finder_->is_exhausted() || used_ >= round_allowance()) {
            finder_.reset();
            finder_ = make_(++round_);
            used_ = 0;
        }
        const std::uint64_t before = problem_.budget.states();
        std::optional<Plan> plan = finder_->run(allowance);
        used_ += problem_.budget.states() - before;
        if (finder_->is_exhausted()) {
            ++exhausted_rounds_;
        } else if (used_ >= round_allowance()) {
            exhausted_rounds_ = 0;
        }
        return plan;
    }

    bool is_exhausted() const override { return exhausted_rounds_ >= patience_; }
    Plan best_plan() override { return finder_ ? finder_->best_plan() : Plan(); }
    Reach reach() const override {
        return finder_ ? finder_->reach() : Reach(View(problem_.world, problem_.start));
    }

private:
    std::uint64_t round_allowance() const {
        constexpr std::uint64_t first = 100'000;
        constexpr int most_doublings = 8;
        return round_ == 0 ? first : first << std::min(round_ + 1, most_doublings);
    }

    Problem problem_;
    int patience_;
    std::function<std::unique_ptr<Finder>(int)> make_;
    std::unique_ptr<Finder> finder_;
    int round_ = -1;
    int exhausted_rounds_ = 0;
    std::uint64_t used_ = 0;
};

} // namespace

Reach reach_of(const Problem& problem, const Expander& expander) {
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
    for (std::size_t index = 0; index < count && budget.check(); index += stride) {
        const State state = expander.state_of(NodeId(index));
        const View view(problem.world, state);
        reach.add(problem.world, view.here());
        if (problem.relevance.plain_walking) {
            walked.note(view);
        }
        Achievements::note_things_at_hand(view, reach);
    }
    walked.add_to(reach, budget);
    return reach;
}

std::unique_ptr<Finder> with_restarts(const Problem& problem, int patience,
                                      std::function<std::unique_ptr<Finder>(int round)> make) {
    return std::make_unique<Restarts>(problem, patience, std::move(make));
}

} // namespace frupal
