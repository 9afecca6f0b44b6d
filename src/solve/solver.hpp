#pragma once

#include "solve/portfolio.hpp"

#include <algorithm>
#include <array>

namespace frupal {

/// Runs the portfolio, and then tidies its win. It can pause as the portfolio can.
class Solver {
public:
    Solver(const Problem& problem, bool explains);

    /// None if `pause` came first.
    std::optional<Solution> run(Deadline pause = Deadline::max());

private:
    Problem problem_;
    bool explains_;
    /// Set once the reductions have turned out not to hold.
    std::unique_ptr<const Relevance> wider_;
    std::unique_ptr<Portfolio> portfolio_;
};

/// A search of one game that goes on a little each time that it is asked. It owns all but the world and the
/// relevance.
class OngoingSearch {
public:
    OngoingSearch(View view, const Relevance& relevance);
    OngoingSearch(const OngoingSearch&) = delete;
    OngoingSearch& operator=(const OngoingSearch&) = delete;
    ~OngoingSearch() = default;

    const State& start() const { return start_; }
    /// Null if it has paused. It gives up for lack of time only if it cannot pause before `end`.
    const Solution* run(Deadline pause, Deadline end);

private:
    State start_;
    Budget budget_{SearchLimits()};
    /// Dropped with its memory once there is a solution.
    std::optional<Solver> solver_;
    std::optional<Solution> solution_;
};

/// An exhaustive search and a finder are in memory at once. Luck, a large map with rules, and crates each add
/// one more.
inline std::size_t searches_at_once(const World& world, const Relevance& relevance) {
    const std::array more{relevance.luck, has_a_large_map(world) && !relevance.plain_walking,
                          world.features.shifting && world.maps.size() > 0};
    return 2 + static_cast<std::size_t>(std::ranges::count(more, true));
}

} // namespace frupal
