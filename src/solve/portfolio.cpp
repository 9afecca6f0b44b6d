#include "solve/portfolio.hpp"
#include "solve/push_search.hpp"

#include <algorithm>

namespace frupal {
namespace {

using SearchStatus = ExhaustiveSearch::Status;

/// Small worlds are settled within this, and so get a shortest win.
constexpr std::int64_t first_allowance = 8'000;
constexpr std::uint64_t states_per_turn = 256;
/// Most worlds that can be won are won within this, so a finder has it to itself.
constexpr std::uint64_t first_try = 100'000;
/// What the exhaustive search gets for every eight states of a finder: during its head start, and after it.
constexpr std::int64_t early_eighths = 1;
constexpr std::int64_t late_eighths = 48;

} // namespace

Portfolio::Portfolio(const Problem& problem, bool explains)
    : problem_(problem),
      achieved_(explains ? std::make_unique<Achievements>(View(problem.world, problem.start)) : nullptr),
      prover_due_(problem.budget.states() + (has_a_large_map(problem.world) ? 256 : 2) * first_allowance),
      owed_to_proof_(has_a_large_map(problem.world) ? 0 : first_allowance) {
    problem_.achieved = achieved_.get();
}

void Portfolio::enter_finders() {
    // A puzzle of crates is hardly ever won by another finder, so those join in late.
    constexpr std::uint64_t lead_of_pushes = 25'000'000;
    std::unique_ptr<Finder> pushes = make_push_search(problem_);
    const std::uint64_t behind = pushes ? lead_of_pushes / 8 : 0;
    if (pushes) {
        entrants_.push_back({.finder = std::move(pushes), .head_start = lead_of_pushes});
    }
    const bool is_plain = problem_.relevance.plain_walking && problem_.world.maps.size() > 0;
    const bool goes_by_stops = is_plain || has_a_large_map(problem_.world);
    // Where more than a handful of rules act, the hard part is seldom the walking, unless a map is huge.
    // Either finder joins in late where it is the less likely to win.
    constexpr std::ptrdiff_t handful = 10;
    constexpr std::uint64_t late = 300'000;
    constexpr std::size_t most_cells_of_a_story = 10'000;
    const bool is_a_story =
        std::ranges::none_of(problem_.world.maps,
                             [](const Map& map) { return map.tiles.size() > most_cells_of_a_story; }) &&
        std::ranges::count_if(problem_.relevance.rules, &Relevance::RuleRole::acts) > handful;
    if (goes_by_stops) {
        entrants_.push_back({.finder = make_map_search(problem_),
                             .head_start = 25'000'000,
                             .states = behind + (is_a_story ? late : 0)});
    }
    if (!is_plain) {
        entrants_.push_back({.states = behind + (goes_by_stops && !is_a_story ? late : 0),
                             .gives_way = problem_.world.maps.size() == 0});
    }
}

void Portfolio::make_planner_for(Entrant& entrant) {
    std::unique_ptr<Finder> planner = make_planner(problem_);
    entrant.head_start = entrant.states + (planner ? 10'000'000 : 500'000);
    entrant.finder = planner ? std::move(planner) : make_novelty_search(problem_);
}

std::optional<Solution> Portfolio::run(Deadline pause) {
    bool settled = !search_ && settle_without_search();
    while (!settled) {
        settled = take_a_turn() || (!problem_.budget.check() && give_up(problem_.budget.stopped()));
        if (!settled && has_passed(pause)) {
            return std::nullopt;
        }
    }
    return std::move(solution_);
}

bool Portfolio::settle_without_search() {
    const View view(problem_.world, problem_.start);
    if (view.status() != Status::playing) {
        solution_.verdict =
            view.status() == Status::won ? Solution::Verdict::won : Solution::Verdict::unwinnable;
        solution_.reach = Reach(view);
        return true;
    }
    solution_.luck_matters = problem_.relevance.luck;
    std::optional<Possibilities> possible =
        find_possibility_of_winning(view, problem_.relevance.operators, problem_.budget);
    if (!possible) {
        solution_.obstruction = problem_.budget.stopped();
        return true;
    }
    if (!possible->can_win) {
        solution_.verdict = Solution::Verdict::unwinnable;
        solution_.reach = std::move(possible->reach);
        return true;
    }
    search_.emplace(problem_, false);
    if (problem_.relevance.luck) {
        any_seed_.emplace(problem_, true);
    }
    return false;
}

bool Portfolio::take_a_turn() {
    if (problem_.budget.states() >= prover_due_) {
        return refute();
    }
    if (owed_to_proof_ > 0 && !out_of_memory_) {
        return prove();
    }
    // A finder may be costly to make, and many questions are settled before its first turn.
    if (entrants_.empty()) {
        enter_finders();
    }
    Entrant& next = *std::ranges::min_element(entrants_, {}, [](const Entrant& one) {
        return std::pair(one.finder && one.finder->is_exhausted(), one.states);
    });
    if (!next.finder) {
        make_planner_for(next);
    }
    if (!next.finder->is_exhausted()) {
        return find(next);
    }
    return out_of_memory_ ? give_up(Obstruction::memory) : prove();
}

bool Portfolio::find(Entrant& entrant) {
    const std::uint64_t before = problem_.budget.states();
    std::optional<Plan> plan = entrant.finder->run(states_per_turn);
    const std::uint64_t used = std::max(problem_.budget.states() - before, states_per_turn);
    entrant.states += used;
    if (entrant.states > first_try) {
        const bool has_the_lead =
            entrant.states < entrant.head_start && !(entrant.gives_way && search_->is_closing_in());
        const std::int64_t eighths = has_the_lead ? early_eighths : late_eighths;
        owed_to_proof_ += static_cast<std::int64_t>(used) * eighths / 8;
    }
    return accept(std::move(plan));
}

bool Portfolio::prove() {
    const std::uint64_t before = problem_.budget.states();
    const SearchStatus status = search_->run(states_per_turn);
    owed_to_proof_ -= static_cast<std::int64_t>(std::max(problem_.budget.states() - before, states_per_turn));
    solution_.distinct_states = search_->expander().tree().size();
    if (status == SearchStatus::found_win) {
        return accept(search_->plan()) ||
               (problem_.budget.check() && conclude(*search_, Obstruction::unplayable));
    }
    if (!problem_.relevance.luck) {
        out_of_memory_ = status == SearchStatus::out_of_memory;
        return status == SearchStatus::exhausted && conclude(*search_, search_->expander().gap());
    }
    const SearchStatus for_any_seed = any_seed_ ? any_seed_->run(states_per_turn) : SearchStatus::found_win;
    if (for_any_seed == SearchStatus::unfinished) {
        return false;
    }
    if (for_any_seed == SearchStatus::exhausted && any_seed_->expander().gap() != Obstruction::luck) {
        return conclude(*any_seed_, any_seed_->expander().gap());
    }
    any_seed_.reset();
    out_of_memory_ = status == SearchStatus::out_of_memory;
    return status == SearchStatus::exhausted && conclude(*search_, Obstruction::luck);
}

bool Portfolio::refute() {
    constexpr std::uint64_t head_start = 5'000'000;
    if (!prover_) {
        prover_.emplace(View(problem_.world, problem_.start), problem_.relevance, problem_.budget);
    }
    const std::uint64_t before = problem_.budget.states();
    const RedBlackProver::Status status = prover_->run(states_per_turn);
    const std::uint64_t used = problem_.budget.states() - before;
    prover_states_ += used;
    prover_due_ = status == RedBlackProver::Status::unfinished
                      ? problem_.budget.states() + used * (prover_states_ < head_start ? 1 : 4)
                      : std::numeric_limits<std::uint64_t>::max();
    if (status == RedBlackProver::Status::unwinnable) {
        solution_.verdict = Solution::Verdict::unwinnable;
        solution_.reach = prover_->reach();
    }
    return status == RedBlackProver::Status::unwinnable;
}

bool Portfolio::accept(std::optional<Plan> plan) {
    const std::optional<std::size_t> length =
        plan ? replay(problem_.world, problem_.start, *plan) : std::nullopt;
    if (length) {
        plan->resize(*length);
        solution_.verdict = Solution::Verdict::won;
        solution_.plan = std::move(*plan);
    }
    return length.has_value();
}

bool Portfolio::conclude(const ExhaustiveSearch& search, Obstruction gap) {
    const Relevance& relevance = problem_.relevance;
    const bool left_out_too_much =
        !relevance.can_prove() || (search.expander().overflowed() && !relevance.is_exact);
    if (left_out_too_much || gap != Obstruction::none) {
        return give_up(left_out_too_much ? Obstruction::unplayable : gap);
    }
    solution_.verdict = Solution::Verdict::unwinnable;
    solution_.distinct_states = search.expander().tree().size();
    if (achieved_ && problem_.budget.check()) {
        Reach reach = reach_of(problem_, search.expander());
        // A part of the reach would call things unreachable that are not.
        solution_.reach = problem_.budget.check() ? std::optional(std::move(reach)) : std::nullopt;
    }
    return true;
}

bool Portfolio::give_up(Obstruction why) {
    solution_.obstruction = why;
    if (!achieved_) {
        return true;
    }
    solution_.reach = reach_of(problem_, search_->expander());
    solution_.reach->include(achieved_->reach);
    for (const Entrant& entrant : entrants_) {
        if (!entrant.finder) {
            continue;
        }
        solution_.reach->include(entrant.finder->reach());
        if (solution_.attempt.empty()) {
            solution_.attempt = entrant.finder->best_plan();
        }
    }
    for (const RuleId id : problem_.world.rules.keys()) {
        // The opening is over before a search begins.
        const bool opens =
            std::ranges::count(problem_.world.rules[id].patterns, Trigger::start, &Pattern::trigger) != 0;
        if (problem_.relevance.rules[id].acts && !opens && !achieved_->rules[id.index()]) {
            solution_.rules_not_run.push_back(id);
        }
    }
    return true;
}

Solution run_portfolio(const Problem& problem, bool explains) {
    return Portfolio(problem, explains).run().value();
}

} // namespace frupal
