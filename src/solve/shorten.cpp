// Action elimination: a stretch of a win is replaced by the shortest walk between its ends, if the rest still
// wins.
#include "engine/state/ways.hpp"
#include "engine/step.hpp"
#include "solve/replay.hpp"

#include <algorithm>
#include <deque>

namespace frupal {
namespace {

using Plan = std::vector<Action>;

/// Enough to tidy a game of a thousand moves in about a second.
constexpr std::int64_t steps_for_shortening = 600'000;
/// A stretch has up to this many deeds, or else ends where it began.
constexpr std::size_t most_deeds = 3;
constexpr int most_long_loops = 3;
constexpr std::size_t most_places_of_a_walk = 1500;

class Shortener {
public:
    Shortener(View start, Plan plan, Budget& budget)
        : world_(start.world()), start_(start.state()), plan_(std::move(plan)), budget_(budget) {}

    Plan run() {
        for (std::size_t length = 0; std::exchange(length, plan_.size()) != plan_.size();) {
            State state = start_;
            survey();
            for (std::size_t first = 0; first < plan_.size() && steps_left_ > 0 && budget_.check();) {
                if ((first == 0 || !stops_[first - 1].moved || stops_[first - 1].is_a_deed) &&
                    cut_from(first, state)) {
                    survey();
                } else {
                    play(state, plan_[first++]);
                }
            }
        }
        return std::move(plan_);
    }

private:
    /// One action of the plan as it was played.
    struct Stop {
        Location place;
        bool moved = false;
        /// It was more than a walk.
        bool is_a_deed = false;
    };

    std::optional<StepResult::Type> play(State& state, const Action& action) {
        --steps_left_;
        journal_.clear();
        if (!can_type(View(world_, state), action)) {
            return std::nullopt;
        }
        const StepResult::Type result = step(world_, state, action, journal_).type;
        return result == StepResult::Type::done || result == StepResult::Type::refused ? std::optional(result)
                                                                                       : std::nullopt;
    }

    void survey() {
        State state = start_;
        const View view(world_, state);
        stops_.clear();
        for (const Action& action : plan_) {
            Stop& stop = stops_.emplace_back(Stop{view.here()});
            play(state, action);
            stop.moved = view.here() != stop.place;
            stop.is_a_deed = !stop.moved || !action.tools.empty();
            if (stop.moved && !action.direction &&
                std::ranges::count(leaps_, std::pair(stop.place, action)) == 0) {
                leaps_.emplace_back(stop.place, action);
            }
        }
    }

    /// Where a stretch that starts at `first` may end, the farthest first.
    std::vector<std::size_t> ends_from(std::size_t first) const {
        std::vector<std::size_t> ends;
        for (std::size_t last = first + 1; last < plan_.size() && ends.size() <= most_deeds; ++last) {
            if (stops_[last].is_a_deed || last + 1 == plan_.size()) {
                ends.push_back(last);
            }
        }
        int loops = 0;
        for (std::size_t last = plan_.size() - 1; last > first && loops < most_long_loops; --last) {
            if (stops_[last].place == stops_[first].place) {
                ends.push_back(last);
                ++loops;
            }
        }
        std::ranges::sort(ends, std::greater());
        ends.erase(std::unique(ends.begin(), ends.end()), ends.end());
        return ends;
    }

    /// By breadth-first search, the shortest walk to each place. Only those of the stretches have to be
    /// found.
    std::map<Location, Plan> walks_from(const State& start, std::size_t first,
                                        std::span<const std::size_t> ends) {
        std::set<Location> wanted;
        std::size_t longest = 0;
        for (const std::size_t last : ends) {
            if (stops_[last].place != stops_[first].place) {
                wanted.insert(stops_[last].place);
                longest = std::max(longest, last - first - 1);
            }
        }
        std::map<Location, std::pair<Location, Action>> came_by{{stops_[first].place, {}}};
        std::map<Location, Plan> walks{{stops_[first].place, {}}};
        for (std::deque<std::pair<State, std::size_t>> open{{start, 0}};
             !open.empty() && !wanted.empty() && open.front().second < longest &&
             came_by.size() < most_places_of_a_walk;
             open.pop_front()) {
            State& state = open.front().first;
            const View view(world_, state);
            const Location from = view.here();
            for (const Action& action : ways_from(view, came_by)) {
                if (play(state, action) && view.status() == Status::playing &&
                    came_by.try_emplace(view.here(), from, action).second) {
                    open.emplace_back(state, open.front().second + 1);
                    for (Location at = view.here(); wanted.contains(view.here()) && at != stops_[first].place;
                         at = came_by[at].first) {
                        walks[view.here()].insert(walks[view.here()].begin(), came_by[at].second);
                    }
                    wanted.erase(view.here());
                }
                state.undo(journal_);
            }
        }
        return walks;
    }

    Plan ways_from(View view, const std::map<Location, std::pair<Location, Action>>& reached) const {
        Plan ways;
        for (const Direction direction :
             world_.verbs[go_action({}).verb].removed ? std::span<const Direction>() : all_directions) {
            if (const Location to = destination(view, view.here(), direction);
                to.is_place() && !reached.contains(to)) {
                ways.push_back(go_action(direction));
            }
        }
        for (const auto& [place, action] : leaps_) {
            if (place == view.here()) {
                ways.push_back(action);
            }
        }
        return ways;
    }

    bool cut_from(std::size_t first, const State& state) {
        const std::vector<std::size_t> ends = ends_from(first);
        const std::map<Location, Plan> walks = walks_from(state, first, ends);
        return std::ranges::any_of(ends, [&](std::size_t last) {
            const auto walk = walks.find(stops_[last].place);
            return walk != walks.end() && walk->second.size() < last - first &&
                   try_instead(first, last, walk->second, state);
        });
    }

    /// What has become pointless later on, such as dropping a thing that was never taken, goes too.
    bool try_instead(std::size_t first, std::size_t last, const Plan& walk, State state) {
        const View view(world_, state);
        std::ranges::for_each(walk, [&](const Action& action) { play(state, action); });
        std::vector<std::size_t> kept;
        for (std::size_t index = last; index < plan_.size() && view.status() == Status::playing; ++index) {
            if (view.here() != stops_[index].place) {
                return false;
            }
            if (play(state, plan_[index])) {
                kept.push_back(index);
            }
        }
        if (view.status() != Status::won) {
            return false;
        }
        Plan shorter(plan_.begin(), plan_.begin() + static_cast<std::ptrdiff_t>(first));
        shorter.insert(shorter.end(), walk.begin(), walk.end());
        std::ranges::transform(kept, std::back_inserter(shorter),
                               [this](std::size_t index) { return plan_[index]; });
        plan_ = std::move(shorter);
        return true;
    }

    const World& world_;
    const State& start_;
    Plan plan_;
    Budget& budget_;
    std::vector<Stop> stops_;
    /// The actions without a direction that have moved the hero, and from where.
    std::vector<std::pair<Location, Action>> leaps_;
    Journal journal_;
    std::int64_t steps_left_ = steps_for_shortening;
};

} // namespace

Plan shortened(View start, Plan plan, Budget& budget) {
    return Shortener(start, std::move(plan), budget).run();
}

} // namespace frupal
