#include "solve/known_win.hpp"

#include "solve/searches.hpp"

#include <algorithm>

namespace frupal {
namespace {

/// How many facts tell two games apart, leaving out the hero's place and the numbers, which change all the
/// time.
std::size_t facts_between(const World& world, const State& one, const State& other) {
    std::vector<State::Entry> different;
    std::ranges::set_symmetric_difference(one.all_facts(), other.all_facts(), std::back_inserter(different));
    const auto repeated = std::ranges::unique(different, {}, &State::Entry::first);
    return static_cast<std::size_t>(
        std::count_if(different.begin(), repeated.begin(), [&](const State::Entry& entry) {
            const Fact fact = entry.first;
            return fact.sort() != Fact::Sort::visited &&
                   (fact.sort() != Fact::Sort::variable ||
                    world.variables[VariableId(fact.subject())].type != Type::number);
        }));
}

/// Enforced hill climbing, where a state is as good as how far the known plan can be followed from it.
class PlanRepair {
public:
    PlanRepair(const KnownWin& win, const Problem& problem) : win_(win), problem_(problem) {}

    std::optional<Plan> run() {
        if (const std::optional<std::size_t> played = find_bearings()) {
            return Plan(at(*played), win_.plan.end());
        }
        best_ = {.rejoins = nearest_.first, .reaches = nearest_.first};
        const std::uint64_t end = problem_.budget.states() + allowance_in_all;
        while (!best_.wins) {
            if (problem_.budget.states() >= end || !climb()) {
                return std::nullopt;
            }
        }
        Plan plan = best_plan();
        const std::optional<std::size_t> length = replay(problem_.world, problem_.start, plan);
        if (!length) {
            return std::nullopt;
        }
        plan.resize(*length);
        // The plan that was kept to has been shortened already.
        return best_.head.empty() ? plan : shortened(problem_, std::move(plan));
    }

private:
    static constexpr std::uint64_t allowance_for_a_detour = 8'000;
    static constexpr std::uint64_t allowance_in_all = 150'000;
    /// A detour may rejoin the plan this many actions before or after the part that it was looked for in.
    static constexpr std::size_t slack = 12;

    /// Positions in the known plan, both included.
    using Stretch = std::pair<std::size_t, std::size_t>;

    /// Some actions, and then the known plan from one position until it wins or goes wrong.
    struct Attempt {
        Plan head;
        std::size_t rejoins = 0;
        std::size_t reaches = 0;
        bool wins = false;
    };

    Plan::const_iterator at(std::size_t index) const {
        return win_.plan.begin() + static_cast<std::ptrdiff_t>(index);
    }

    Plan best_plan() const {
        Plan plan = best_.head;
        plan.insert(plan.end(), at(best_.rejoins), at(best_.reaches));
        return plan;
    }

    /// Finds the stretch of the plan that is most like the game as it stands. Gives a position only if the
    /// game is exactly there.
    std::optional<std::size_t> find_bearings() {
        State state = win_.start;
        Journal journal;
        std::size_t least = std::numeric_limits<std::size_t>::max();
        for (std::size_t index = 0; index < win_.plan.size(); ++index, journal.clear()) {
            if (state == problem_.start) {
                return index;
            }
            places_.push_back(View(problem_.world, state).here());
            if (const std::size_t gap = facts_between(problem_.world, state, problem_.start); gap <= least) {
                nearest_ = {gap < least ? index : nearest_.first, index};
                least = gap;
            }
            step(problem_.world, state, win_.plan[index], journal);
        }
        return std::nullopt;
    }

    /// Looks for a detour from the start, and then from ever further before where the plan goes wrong.
    bool climb() {
        if (best_.head.empty() && find_detour({}, nearest_)) {
            return true;
        }
        const Plan plan = best_plan();
        for (std::size_t back = 0; back <= best_.reaches - best_.rejoins && back <= 4 * slack;
             back = 2 * back + 1) {
            const Plan head(plan.begin(), plan.end() - static_cast<std::ptrdiff_t>(back));
            if (!head.empty() && find_detour(head, {best_.reaches - back, best_.reaches})) {
                return true;
            }
        }
        return false;
    }

    /// Breadth first from where `head` leads. Returns whether it has bettered the best attempt.
    bool find_detour(Plan head, Stretch stretch) {
        const std::optional<State> root = state_after(problem_.world, problem_.start, head);
        if (!root) {
            return false;
        }
        const Relevance& relevance = problem_.relevance;
        Expander expander({problem_.world, relevance, *root, problem_.budget},
                          {.codec = {true, relevance.stamina_is_monotone, relevance.money_is_monotone}});
        std::optional<Attempt> better = rejoin(View(problem_.world, *root), stretch);
        NodeId last(std::size_t{0});
        const std::uint64_t end = problem_.budget.states() + allowance_for_a_detour;
        for (std::size_t next = 0; !better && next < expander.tree().size() &&
                                   problem_.budget.states() < end && problem_.budget.check();
             ++next) {
            expander.expand(NodeId(next), [&](const Expander::Successor& successor) {
                if (const SearchTree::Added added = expander.add(successor, NodeId(next)); added.is_new) {
                    last = added.node;
                    better = rejoin(successor.view, stretch);
                }
                return !better;
            });
        }
        if (better) {
            std::ranges::copy(expander.plan_to(last, std::nullopt), std::back_inserter(head));
            best_ = std::move(*better);
            best_.head = std::move(head);
        }
        return better.has_value();
    }

    /// The rest of an attempt that is better than the best, if the plan can be taken up from here.
    std::optional<Attempt> rejoin(View view, Stretch stretch) {
        if (view.status() == Status::won) {
            return Attempt{.wins = true};
        }
        std::optional<Attempt> better;
        const std::size_t first = stretch.first - std::min(stretch.first, slack);
        for (std::size_t index = std::min(stretch.second + slack + 1, places_.size()); index-- > first;) {
            if (places_[index] != view.here()) {
                continue;
            }
            const Attempt attempt = follow(view.state(), index);
            if (attempt.wins) {
                return attempt;
            }
            // To skip a part of the plan is progress only if it wins.
            if (index <= stretch.second &&
                attempt.reaches > std::max(index, (better ? *better : best_).reaches)) {
                better = attempt;
            }
        }
        return better;
    }

    Attempt follow(State state, std::size_t from) {
        for (std::size_t index = from; index < win_.plan.size(); ++index) {
            std::optional<State> next =
                state_after(problem_.world, std::move(state), std::span(win_.plan).subspan(index, 1));
            if (!next || !problem_.budget.tick()) {
                return {.rejoins = from, .reaches = index};
            }
            state = std::move(*next);
            const View view(problem_.world, state);
            if (view.status() == Status::won) {
                return {.rejoins = from, .reaches = index + 1, .wins = true};
            }
            if (view.has_failed() || index + 1 == places_.size() || view.here() != places_[index + 1]) {
                return {.rejoins = from, .reaches = index};
            }
        }
        return {.rejoins = from, .reaches = from};
    }

    const KnownWin& win_;
    Problem problem_;
    /// Where the hero is before each action of the known plan.
    std::vector<Location> places_;
    Stretch nearest_;
    Attempt best_;
};

} // namespace

std::optional<Plan> repaired(const KnownWin& win, const Problem& problem) {
    return win.plan.empty() ? std::nullopt : PlanRepair(win, problem).run();
}

} // namespace frupal
