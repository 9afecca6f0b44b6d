#pragma once

#include "analysis/red_black_search.hpp"
#include "platform/deadline.hpp"
#include "solve/searches.hpp"
#include "solve/solve.hpp"

namespace frupal {

/// Takes turns between the searches that find wins and the one that proves. The turns are counted in states,
/// so a pause changes nothing. It does not shorten what it finds, and says how far it got only if `explains`.
class Portfolio {
public:
    Portfolio(const Problem& problem, bool explains);

    /// None if `pause` came first: it can then be run again, after Budget::renew(). A budget that stops cuts
    /// a search off in the middle of a state, so that ends it for good.
    std::optional<Solution> run(Deadline pause = Deadline::max());

private:
    struct Entrant {
        /// The planner is null until its first turn, since its graph may take seconds to make.
        std::unique_ptr<Finder> finder;
        /// Until it has tried this many states, it gets most of the time.
        std::uint64_t head_start = 0;
        std::uint64_t states = 0;
        /// Its head start lapses while the exhaustive search is closing in. On a map that would be always.
        bool gives_way = false;
    };

    // Each of these returns whether there is no more to be learnt.
    bool settle_without_search();
    bool take_a_turn();
    bool find(Entrant& entrant);
    bool prove();
    bool refute();
    bool accept(std::optional<Plan> plan);
    bool conclude(const ExhaustiveSearch& search, Obstruction gap);
    bool give_up(Obstruction why);

    void enter_finders();
    /// Or the novelty search, if the world is too large.
    void make_planner_for(Entrant& entrant);

    Problem problem_;
    /// Null unless it explains.
    std::unique_ptr<Achievements> achieved_;
    /// None until the first run.
    std::optional<ExhaustiveSearch> search_;
    /// Dropped once it can no longer prove anything.
    std::optional<ExhaustiveSearch> any_seed_;
    std::vector<Entrant> entrants_;
    /// Made for its first turn.
    std::optional<RedBlackProver> prover_;
    /// The count of all states at which it next has a turn.
    std::uint64_t prover_due_;
    std::uint64_t prover_states_ = 0;
    /// How many states the exhaustive search may try before a finder has another turn.
    std::int64_t owed_to_proof_;
    bool out_of_memory_ = false;
    Solution solution_;
};

/// Runs one to the end of its budget.
Solution run_portfolio(const Problem& problem, bool explains);

} // namespace frupal
