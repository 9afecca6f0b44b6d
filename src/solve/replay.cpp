#include "solve/replay.hpp"

#include "analysis/operator.hpp"
#include "engine/state/perception.hpp"
#include "engine/state/ways.hpp"
#include "engine/step.hpp"

#include <algorithm>

namespace frupal {
namespace {

using Plan = std::vector<Action>;

// Enough to tidy a game of a few hundred moves in a fraction of a second.
constexpr std::int64_t steps_for_shortening = 40'000;

bool can_name(View view, const Action& action, ThingId thing) {
    const Range range = noun_range(action.verb);
    if (!thing || thing.index() >= view.thing_count()) {
        return !thing;
    }
    return (std::ranges::count(things_at_hand(view), thing) != 0 &&
            (range != Range::touch || !barrier_around(view, thing))) ||
           (range == Range::distance && std::ranges::count(things_in_the_distance(view), thing) != 0);
}

/// Plays one action as a player could. Returns false if they could not, or it changes nothing.
bool play(const World& world, State& state, const Action& action, Journal& journal) {
    const View view(world, state);
    // step() would fetch a chosen tool from anywhere, but a player is offered only those in hand.
    const auto is_offered = [&](const ToolChoice& choice) {
        return choice.obstacle.index() < view.thing_count() &&
               (!choice.tool || std::ranges::count(fitting_tools(view, choice.obstacle), choice.tool) != 0);
    };
    if (!can_name(view, action, action.noun) || !can_name(view, action, action.second) ||
        !std::ranges::all_of(action.tools, is_offered)) {
        return false;
    }
    journal.clear();
    const StepResult result = step(world, state, action, journal);
    return !result.obstacle && !result.fault;
}

class Shortener {
public:
    Shortener(View start, Plan plan, Budget& budget)
        : start_(start), plan_(std::move(plan)), budget_(budget) {}

    Plan run() {
        while (pass()) {
        }
        return std::move(plan_);
    }

private:
    /// Returns whether it cut anything.
    bool pass() {
        const std::size_t length = plan_.size();
        State state = start_.state();
        std::vector<Location> places = places_along(start_.world(), state, plan_);
        for (std::size_t first = 0; first < plan_.size() && steps_left_ > 0 && budget_.check();) {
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
                places.erase(places.begin() + static_cast<std::ptrdiff_t>(first),
                             places.begin() + static_cast<std::ptrdiff_t>(last));
            } else {
                play(start_.world(), state, plan_[first++], journal_);
            }
        }
        return plan_.size() < length;
    }

    bool wins_from(State state, std::size_t from) {
        const View view(start_.world(), state);
        for (won_after_ = 0; from + won_after_ < plan_.size() && view.status() == Status::playing;
             --steps_left_) {
            if (!play(start_.world(), state, plan_[from + won_after_++], journal_)) {
                return false;
            }
        }
        return view.status() == Status::won;
    }

    View start_;
    Plan plan_;
    Budget& budget_;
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

std::optional<State> state_after(const World& world, State state, std::span<const Action> plan) {
    Journal journal;
    const bool played = std::ranges::all_of(plan, [&](const Action& action) {
        return View(world, state).status() == Status::playing && play(world, state, action, journal);
    });
    return played ? std::optional(std::move(state)) : std::nullopt;
}

std::vector<Location> places_along(const World& world, State state, std::span<const Action> plan) {
    std::vector<Location> places;
    Journal journal;
    for (const Action& action : plan) {
        places.push_back(View(world, state).here());
        play(world, state, action, journal);
    }
    return places;
}

Plan shortened(View start, Plan plan, Budget& budget) {
    return Shortener(start, std::move(plan), budget).run();
}

} // namespace frupal
