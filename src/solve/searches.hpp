#pragma once

#include "analysis/reach.hpp"
#include "solve/replay.hpp"
#include "solve/successors.hpp"

#include <memory>

// The searches that solve() takes turns with. Each stops after about `allowance` states.
namespace frupal {

/// Tries every state, nearest first, and can be taken up again where it left off.
class ExhaustiveSearch {
public:
    enum class Status : std::uint8_t { unfinished, found_win, exhausted, out_of_memory };

    /// With `any_luck`, it asks whether any seed at all could win.
    ExhaustiveSearch(const Problem& problem, bool any_luck);

    Status run(std::uint64_t allowance);

    /// After found_win, and only without `any_luck`.
    Plan plan() { return expander_.plan_to(NodeId(next_), winning_move_); }
    const Expander& expander() const { return expander_; }
    /// It has expanded most of the states that it has found, so that it may well come to their end.
    bool is_closing_in() const { return 3 * next_ > 2 * expander_.tree().size(); }

private:
    Problem problem_;
    Expander expander_;
    std::size_t next_ = 0;
    std::uint32_t winning_move_ = 0;
    Status status_ = Status::unfinished;
};

/// A search that only looks for wins, and so may skip whatever it likes. It is made from a Problem.
class Finder {
public:
    Finder() = default;
    Finder(const Finder&) = delete;
    Finder& operator=(const Finder&) = delete;
    virtual ~Finder() = default;

    /// Goes on from where it left off. The allowance is only a few hundred states, so that the portfolio can
    /// pause between two calls. It is not called again once the budget has stopped, or it is exhausted.
    virtual std::optional<Plan> run(std::uint64_t allowance) = 0;
    /// It has nothing left to try, or no memory to try it in.
    virtual bool is_exhausted() const = 0;

    /// The way to its most promising state. This and reach() are asked for after the budget has stopped.
    virtual Plan best_plan() = 0;
    /// Of all the states that it has seen.
    virtual Reach reach() const = 0;
};

/// Finder::reach() for a search that keeps its states in an Expander.
Reach reach_of(const Problem& problem, const Expander& expander);

/// Runs `make(0)`, `make(1)` and so on, each for longer than the last. It is exhausted once `patience` rounds
/// in a row have been.
std::unique_ptr<Finder> with_restarts(const Problem& problem, int patience,
                                      std::function<std::unique_ptr<Finder>(int round)> make);

/// Follows what is new: a thing moved, a var changed, a place reached with them. For worlds that are too
/// large for the planner.
std::unique_ptr<Finder> make_novelty_search(const Problem& problem);

/// Goes from stop to stop on maps, and keeps only the richest ways to each.
std::unique_ptr<Finder> make_map_search(const Problem& problem);
/// Too large to be searched cell by cell.
bool has_a_large_map(const World& world);

/// Follows relaxed plans, with a walk and an action as one move. Null if the world is too large for it.
std::unique_ptr<Finder> make_planner(const Problem& problem);

/// A winning plan without the actions and the detours that it turns out not to need.
Plan shortened(const Problem& problem, Plan plan);

} // namespace frupal
