// Action elimination: a stretch of a win is replaced by the shortest walk between its ends, if the rest still
// wins. Where the stretch only passed the time, waits take its place, and as few as will do are kept.
#include "analysis/relaxed/ground_actions.hpp"
#include "engine/state/ways.hpp"
#include "engine/step.hpp"
#include "solve/searches.hpp"

#include <algorithm>
#include <deque>

namespace frupal {
namespace {

/// Enough to tidy a game of a thousand moves in about a second.
constexpr std::int64_t steps_for_shortening = 600'000;
constexpr Work work_of_a_step = 200;
/// A stretch has up to this many deeds, or else ends where it began.
constexpr std::size_t most_deeds = 3;
constexpr int most_long_loops = 3;
constexpr std::size_t most_places_of_a_walk = 1500;

class Shortener {
public:
    Shortener(const Problem& problem, Plan plan)
        : world_(problem.world), start_(problem.start), plan_(std::move(plan)), budget_(problem.budget),
          moves_(problem.world, problem.relevance, Breadth::likely) {
        if (problem.relevance.time_matters || problem.relevance.luck) {
            wait_ = relaxed::idle_action(world_, problem.relevance);
        }
    }

    Plan run() {
        for (Plan last; std::exchange(last, plan_) != plan_;) {
            State state = start_;
            survey();
            for (std::size_t first = 0; first < plan_.size() && steps_left_ > 0 && budget_.check();) {
                const bool begins = first == 0 || (stops_[first - 1].is_a_deed && !goes_on_waiting(first));
                if ((begins && cut_from(first, state)) || wait_less(first, state)) {
                    survey();
                    // The change may have begun further back.
                    first = std::min(first, plan_.size());
                    state = state_before(first);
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
        /// It was more than a walk.
        bool is_a_deed = false;
    };

    bool play(State& state, const Action& action) {
        journal_.clear();
        if (!can_type(View(world_, state), action)) {
            return false;
        }
        const StepResult result = step(world_, state, action, journal_);
        steps_left_ -= static_cast<std::int64_t>(1 + result.work / work_of_a_step);
        return result.type == StepResult::Type::done || result.type == StepResult::Type::refused;
    }

    bool waits_at(std::size_t index) const { return index < plan_.size() && plan_[index] == wait_; }
    bool goes_on_waiting(std::size_t index) const {
        return index > 0 && waits_at(index - 1) && waits_at(index);
    }

    void survey() {
        State state = start_;
        const View view(world_, state);
        stops_.clear();
        for (const Action& action : plan_) {
            Stop& stop = stops_.emplace_back(Stop{view.here()});
            play(state, action);
            const bool moved = view.here() != stop.place;
            stop.is_a_deed = !moved || !action.tools.empty() || (action.noun && action.direction);
            if (moved && !action.direction &&
                std::ranges::count(leaps_, std::pair(stop.place, action)) == 0) {
                leaps_.emplace_back(stop.place, action);
            }
        }
    }

    /// Where a stretch that starts at `first` may end, the farthest first.
    std::vector<std::size_t> ends_from(std::size_t first) const {
        std::vector<std::size_t> ends;
        for (std::size_t last = first + 1; last < plan_.size() && ends.size() <= most_deeds; ++last) {
            if ((stops_[last].is_a_deed && !goes_on_waiting(last)) || last + 1 == plan_.size()) {
                ends.push_back(last);
            }
        }
        int loops = 0;
        for (std::size_t last = plan_.size() - 1; last > first && loops < most_long_loops; --last) {
            if (stops_[last].place == stops_[first].place && !goes_on_waiting(last)) {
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
        const auto cuts = [&](std::size_t last, bool keeps_time) {
            const auto walk = walks.find(stops_[last].place);
            if (walk == walks.end()) {
                return false;
            }
            Plan stretch = walk->second;
            if (!keeps_time) {
                return stretch.size() < last - first && try_instead(first, last, stretch, state);
            }
            const auto waits = static_cast<std::size_t>(std::ranges::count(part(first, last), wait_));
            if (stretch.size() + waits >= last - first) {
                return false;
            }
            stretch.resize(last - first, *wait_);
            return try_instead(first, last, stretch, state);
        };
        const auto does_earlier = [&](std::size_t last) {
            const auto walk = walks.find(stops_[last].place);
            return walk != walks.end() && do_it_earlier(first, last, walk->second);
        };
        return std::ranges::any_of(ends, [&](std::size_t last) { return cuts(last, false); }) ||
               (wait_ && std::ranges::any_of(ends, [&](std::size_t last) { return cuts(last, true); })) ||
               std::ranges::any_of(ends, [&](std::size_t last) { return do_it_here(first, last, state); }) ||
               std::ranges::any_of(ends, does_earlier);
    }

    /// A detour to do one thing can go, if that could be done when the hero last passed the place.
    bool do_it_earlier(std::size_t first, std::size_t last, const Plan& walk) {
        const std::span<const Stop> trip = std::span(stops_).subspan(first, last - first);
        if (walk.size() + 1 >= trip.size() || std::ranges::count_if(trip, &Stop::is_a_deed) != 1) {
            return false;
        }
        const std::size_t deed =
            first + static_cast<std::size_t>(std::ranges::find_if(trip, &Stop::is_a_deed) - trip.begin());
        std::size_t visit = first;
        while (visit > 0 && stops_[visit].place != stops_[deed].place) {
            --visit;
        }
        if (stops_[visit].place != stops_[deed].place) {
            return false;
        }
        Plan stretch{plan_[deed]};
        std::ranges::copy(part(visit, first), std::back_inserter(stretch));
        std::ranges::copy(walk, std::back_inserter(stretch));
        return try_instead(visit, last, stretch, state_before(visit));
    }

    State state_before(std::size_t index) {
        State state = start_;
        for (const Action& action : part(0, index)) {
            play(state, action);
        }
        return state;
    }

    /// A trip to do one thing elsewhere may have a stand-in on the spot.
    bool do_it_here(std::size_t first, std::size_t last, const State& state) {
        const std::span<const Stop> trip = std::span(stops_).subspan(first, last - first);
        if (stops_[last].place != stops_[first].place || trip.size() < 3 || trip.front().is_a_deed ||
            std::ranges::count_if(trip, &Stop::is_a_deed) != 1) {
            return false;
        }
        Plan actions;
        moves_.list(View(world_, state), false, actions);
        return std::ranges::any_of(actions, [&](const Action& action) {
            return try_instead(first, last, {&action, 1}, state);
        });
    }

    /// Drops some of the waits that begin at `first`, or else puts them off until the next waits.
    bool wait_less(std::size_t first, const State& state) {
        if (!waits_at(first) || goes_on_waiting(first)) {
            return false;
        }
        std::size_t last = first;
        while (waits_at(last)) {
            ++last;
        }
        for (std::size_t kept = 0; kept < last - first; ++kept) {
            if (try_instead(first, last, part(first, first + kept), state)) {
                return true;
            }
        }
        std::size_t next = last;
        while (next < plan_.size() && !waits_at(next)) {
            ++next;
        }
        Plan later(plan_.begin() + static_cast<std::ptrdiff_t>(last),
                   plan_.begin() + static_cast<std::ptrdiff_t>(next));
        later.resize(next - first, *wait_);
        return next < plan_.size() && try_instead(first, next, later, state);
    }

    std::span<const Action> part(std::size_t first, std::size_t last) const {
        return std::span(plan_).subspan(first, last - first);
    }

    /// What has become pointless later on, such as dropping a thing that was never taken, goes too.
    bool try_instead(std::size_t first, std::size_t last, std::span<const Action> stretch, State state) {
        const View view(world_, state);
        if (!std::ranges::all_of(stretch, [&](const Action& action) { return play(state, action); })) {
            return false;
        }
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
        shorter.insert(shorter.end(), stretch.begin(), stretch.end());
        std::ranges::transform(kept, std::back_inserter(shorter),
                               [this](std::size_t index) { return plan_[index]; });
        plan_ = std::move(shorter);
        return true;
    }

    const World& world_;
    const State& start_;
    Plan plan_;
    Budget& budget_;
    MoveList moves_;
    /// None if a turn in which nothing is done makes no difference.
    std::optional<Action> wait_;
    std::vector<Stop> stops_;
    /// The actions without a direction that have moved the hero, and from where.
    std::vector<std::pair<Location, Action>> leaps_;
    Journal journal_;
    std::int64_t steps_left_ = steps_for_shortening;
};

} // namespace

Plan shortened(const Problem& problem, Plan plan) {
    return Shortener(problem, std::move(plan)).run();
}

} // namespace frupal
