#include "engine/perception.hpp"
#include "solve/searches.hpp"

#include <algorithm>

namespace frupal {
namespace {

// Enough to tidy a game of a few hundred moves in a fraction of a second.
constexpr std::int64_t steps_for_shortening = 120'000;

bool can_name(View view, const Action& action, ThingId thing) {
    const bool only_looks = action.verb == verb::named("examine") || action.verb == verb::named("read");
    if (!thing || thing.index() >= view.thing_count()) {
        return !thing;
    }
    return (std::ranges::count(things_at_hand(view), thing) != 0 &&
            (only_looks || !barrier_around(view, thing))) ||
           (action.verb == verb::named("examine") &&
            std::ranges::count(things_in_the_distance(view), thing) != 0);
}

/// Plays one action as a player could. Returns false if they could not, or it changes nothing.
bool play(const World& world, State& state, const Action& action, Journal& journal) {
    const View view(world, state);
    const auto exists = [&](const ToolChoice& choice) {
        return choice.obstacle.index() < view.thing_count() &&
               (!choice.tool || choice.tool.index() < view.thing_count());
    };
    if (!can_name(view, action, action.noun) || !can_name(view, action, action.second) ||
        !std::ranges::all_of(action.tools, exists)) {
        return false;
    }
    journal.clear();
    const StepResult result = step(world, state, action, journal);
    return !result.obstacle && !result.fault;
}

class Shortener {
public:
    Shortener(const Problem& problem, Plan plan) : problem_(problem), plan_(std::move(plan)) {}

    Plan run() {
        while (pass()) {
        }
        return std::move(plan_);
    }

private:
    /// Returns whether it cut anything.
    bool pass() {
        const std::size_t length = plan_.size();
        State state = problem_.start;
        std::vector<Location> places = places_along(state, plan_);
        for (std::size_t first = 0; first < plan_.size() && steps_left_ > 0 && problem_.budget.check();) {
            // Only a stretch that ends where it began can go; the longest are tried first.
            std::size_t last = plan_.size() - 1;
            for (int tries = 0; last > first; --last) {
                const bool is_loop =
                    places[last] == places[first] && (++tries <= 3 || last == first + 1 || last == first + 2);
                if (is_loop && wins_from(state, last)) {
                    break;
                }
            }
            if (last > first) {
                plan_.erase(plan_.begin() + static_cast<std::ptrdiff_t>(first),
                            plan_.begin() + static_cast<std::ptrdiff_t>(last));
                plan_.resize(first + won_after_);
                places = places_along(problem_.start, plan_);
            } else {
                play(problem_.world, state, plan_[first++], journal_);
            }
        }
        return plan_.size() < length;
    }

    std::vector<Location> places_along(State state, const Plan& plan) {
        std::vector<Location> places;
        for (const Action& action : plan) {
            places.push_back(View(problem_.world, state).here());
            play(problem_.world, state, action, journal_);
        }
        steps_left_ -= std::ssize(plan);
        return places;
    }

    bool wins_from(State state, std::size_t from) {
        const View view(problem_.world, state);
        for (won_after_ = 0; from + won_after_ < plan_.size() && view.status() == Status::playing;
             --steps_left_) {
            if (!play(problem_.world, state, plan_[from + won_after_++], journal_)) {
                return false;
            }
        }
        return view.status() == Status::won;
    }

    Problem problem_;
    Plan plan_;
    Journal journal_;
    std::int64_t steps_left_ = steps_for_shortening;
    std::size_t won_after_ = 0;
};

} // namespace

std::optional<std::size_t> replay(const World& world, State state, std::span<const Action> plan) {
    const View view(world, state);
    Journal journal;
    std::size_t played = 0;
    while (view.status() == Status::playing && played < plan.size() &&
           play(world, state, plan[played], journal)) {
        ++played;
    }
    return view.status() == Status::won ? std::optional(played) : std::nullopt;
}

Plan shortened(const Problem& problem, Plan plan) {
    return Shortener(problem, std::move(plan)).run();
}

} // namespace frupal
