#include "solve/dead_end_probe.hpp"
#include "solve/one_way_search.hpp"
#include "solve/portfolio.hpp"
#include "solve/searches.hpp"
#include "solve/strewn_search.hpp"

#include <algorithm>
#include <utility>

namespace frupal {
namespace {

/// The states that games pass through, nearest first, and which of them are known to lead to a win.
class GameGraph {
public:
    explicit GameGraph(const Problem& problem)
        : problem_(problem), expander_(problem, {.breadth = Breadth::all, .codec = {.with_luck = true}}) {
        nodes_.emplace_back();
    }

    /// Finds the successors of the next node. Returns false if it cannot.
    bool grow() {
        if (is_complete() || !problem_.budget.fits(expander_.bytes() + edges_.size() * sizeof(Edge))) {
            return false;
        }
        const NodeId node(expanded_);
        const bool whole = expander_.expand(node, [&](const Expander::Successor& successor) {
            if (successor.view.status() == Status::won) {
                mark_winnable(node);
            } else {
                link(node, expander_.add(successor, node).node);
            }
            return true;
        });
        expanded_ += whole ? 1 : 0;
        return whole;
    }

    /// Returns false if there is no such node, or no room or time to get to it.
    bool grow_to(NodeId node) {
        while (node.index() >= size()) {
            if (!grow()) {
                return false;
            }
        }
        return true;
    }

    void mark_winnable(NodeId first) {
        for (std::vector<NodeId> waiting{first}; !waiting.empty();) {
            Node& node = nodes_[waiting.back().index()];
            waiting.pop_back();
            if (!std::exchange(node.winnable, true)) {
                for (std::uint32_t edge = node.last_edge; edge != 0; edge = edges_[edge - 1].earlier) {
                    waiting.push_back(edges_[edge - 1].from);
                }
            }
        }
    }

    bool is_complete() const { return expanded_ == nodes_.size(); }
    bool is_winnable(NodeId node) const { return nodes_[node.index()].winnable; }
    std::size_t size() const { return nodes_.size(); }
    Expander& expander() { return expander_; }

private:
    struct Node {
        /// One more than the index of the latest edge into it.
        std::uint32_t last_edge = 0;
        bool winnable = false;
    };

    struct Edge {
        NodeId from;
        std::uint32_t earlier = 0;
    };

    void link(NodeId from, NodeId to) {
        nodes_.resize(expander_.tree().size());
        if (is_winnable(to)) {
            mark_winnable(from);
        } else if (from != to && !is_winnable(from)) {
            edges_.push_back({from, nodes_[to.index()].last_edge});
            nodes_[to.index()].last_edge = static_cast<std::uint32_t>(edges_.size());
        }
    }

    Problem problem_;
    Expander expander_;
    std::vector<Node> nodes_;
    std::deque<Edge> edges_;
    std::size_t expanded_ = 0;
};

/// Judges every state in turn, nearest first, so the first dead end that it finds is a shortest one.
class NearestFirstSearch {
public:
    explicit NearestFirstSearch(const Problem& problem) : problem_(problem), graph_(problem) {}

    /// Where all the states fit, the graph settles every one. Returns whether it has them all.
    bool grow(std::uint64_t allowance) {
        const std::uint64_t end = problem_.budget.states() + allowance;
        while (problem_.budget.states() < end && graph_.grow()) {
        }
        return graph_.is_complete();
    }

    /// Goes on for about `allowance` states, and no further than games of `depth` moves. Gives an answer once
    /// it has one, or can get no further.
    std::optional<DeadEnd> run(std::uint64_t allowance, std::size_t depth) {
        const std::uint64_t start = problem_.budget.states();
        for (; graph_.grow_to(NodeId(next_)); ++next_) {
            const NodeId node(next_);
            const std::uint64_t used = problem_.budget.states() - start;
            if (graph_.is_winnable(node)) {
                continue;
            }
            if (used >= allowance || !problem_.budget.check() || safe_depth() > depth) {
                return std::nullopt;
            }
            const Solution solution = judge(node, allowance - used);
            if (solution.verdict == Solution::Verdict::unwinnable) {
                return DeadEnd{DeadEnd::Verdict::found, graph_.expander().plan_to(node, std::nullopt),
                               safe_depth()};
            }
            if (solution.verdict == Solution::Verdict::gave_up) {
                return solution.obstruction == Obstruction::time
                           ? std::nullopt
                           : std::optional(give_up(solution.obstruction));
            }
            graph_.mark_winnable(node);
        }
        if (!graph_.is_complete()) {
            return problem_.budget.check() ? std::optional(give_up(Obstruction::memory)) : std::nullopt;
        }
        const Obstruction gap = graph_.expander().gap();
        return gap == Obstruction::none ? DeadEnd{DeadEnd::Verdict::none} : give_up(gap);
    }

    DeadEnd give_up(Obstruction why) { return {.safe_depth = safe_depth(), .obstruction = why}; }

    std::size_t safe_depth() {
        const Expander& expander = graph_.expander();
        const NodeId unjudged(std::min(next_, graph_.size() - 1));
        return expander.gap() == Obstruction::none ? expander.tree().nodes_to(unjudged).size() - 1 : 0;
    }

private:
    /// For a node that the graph does not show to be winnable.
    Solution judge(NodeId node, std::uint64_t allowance) {
        const Expander& expander = graph_.expander();
        if (graph_.is_complete() && !problem_.relevance.luck && expander.gap() == Obstruction::none &&
            !expander.overflowed()) {
            return {.verdict = Solution::Verdict::unwinnable};
        }
        const State state = expander.state_of(node);
        if (is_won_by_a_known_plan(state)) {
            return {.verdict = Solution::Verdict::won};
        }
        Solution solution = problem_.budget.within(allowance, [&] {
            return run_portfolio({problem_.world, problem_.relevance, state, problem_.budget}, false);
        });
        if (solution.verdict == Solution::Verdict::won) {
            constexpr std::size_t plans_kept = 48;
            plans_.insert(plans_.begin(), solution.plan);
            plans_.resize(std::min(plans_.size(), plans_kept));
        }
        return solution;
    }

    /// A neighbour's win often works here too.
    bool is_won_by_a_known_plan(const State& state) {
        const auto plan = std::ranges::find_if(plans_, [&](const Plan& one) {
            problem_.budget.spend(one.size());
            return replay(problem_.world, state, one).has_value();
        });
        if (plan == plans_.end()) {
            return false;
        }
        std::rotate(plans_.begin(), plan, plan + 1);
        return true;
    }

    Problem problem_;
    GameGraph graph_;
    std::vector<Plan> plans_;
    std::size_t next_ = 0;
};

/// Takes turns between the searches, with more for each every round.
class DeadEndSearch {
public:
    explicit DeadEndSearch(const Problem& problem) : problem_(problem), nearest_(problem), probe_(problem) {}

    DeadEnd run() {
        // Enough to settle a small world before any other search begins.
        constexpr std::uint64_t first_allowance = 500'000;
        constexpr std::uint64_t largest_allowance = 64 * first_allowance;
        // Once the search of every game is stuck, the others have this many more rounds.
        int rounds_left = 3;
        std::optional<DeadEnd> result;
        for (std::uint64_t allowance = first_allowance; rounds_left > 0 && problem_.budget.check();
             allowance = std::min(allowance + allowance / 2, largest_allowance)) {
            if (!nearest_.grow(allowance) && !found_) {
                if (proves_there_is_none(8 * allowance)) {
                    return {DeadEnd::Verdict::none};
                }
                judge_one_way_moves(4 * allowance);
            }
            if (!result) {
                result = found_ ? nearest_.run(allowance / 8, found_->size())
                                : nearest_.run(allowance, std::numeric_limits<std::size_t>::max());
            }
            if (result && result->verdict != DeadEnd::Verdict::gave_up) {
                return *result;
            }
            // A proved dead end is the answer, even if there could be a shorter one.
            if (found_) {
                return {.verdict = DeadEnd::Verdict::found,
                        .plan = std::move(*found_),
                        .safe_depth = nearest_.safe_depth(),
                        .obstruction = result ? result->obstruction : Obstruction::none};
            }
            probe_.run(allowance);
            found_ = probe_.found();
            rounds_left -= result && !found_ ? 1 : 0;
        }
        DeadEnd best = result.value_or(nearest_.give_up(problem_.budget.stopped()));
        best.verdict = found_ ? DeadEnd::Verdict::found : DeadEnd::Verdict::gave_up;
        best.plan = found_.value_or(Plan());
        best.games_cleared = probe_.games_cleared();
        best.suspect = probe_.suspect();
        return best;
    }

private:
    bool proves_there_is_none(std::uint64_t allowance) {
        if (!near_the_start_) {
            strewn_.emplace(problem_);
        }
        const StrewnSearch::Status status =
            strewn_ ? strewn_->run(allowance) : StrewnSearch::Status::no_proof;
        if (status == StrewnSearch::Status::no_proof) {
            strewn_.reset();
        }
        return status == StrewnSearch::Status::no_dead_end;
    }

    void judge_one_way_moves(std::uint64_t allowance) {
        if (!near_the_start_) {
            near_the_start_.emplace(problem_, Plan());
        }
        found_ = near_the_start_->run(allowance);
        if (found_ || probe_.first_win() == nullptr) {
            return;
        }
        if (!along_a_win_) {
            along_a_win_.emplace(problem_, *probe_.first_win());
        }
        found_ = along_a_win_->run(allowance);
        if (found_) {
            probe_.drop_needless_moves(*found_);
        }
    }

    Problem problem_;
    NearestFirstSearch nearest_;
    DeadEndProbe probe_;
    /// These are made only for a world that is too large for the graph.
    std::optional<StrewnSearch> strewn_;
    std::optional<OneWaySearch> near_the_start_;
    std::optional<OneWaySearch> along_a_win_;
    std::optional<Plan> found_;
};

} // namespace

DeadEnd find_dead_end(View view, const SearchLimits& limits) {
    const World& world = view.world();
    if (view.status() != Status::playing) {
        return {DeadEnd::Verdict::none};
    }
    Budget budget(limits);
    budget.share_memory(6);
    const Relevance relevance = relevance_for_proofs(world);
    DeadEnd result = DeadEndSearch({world, relevance, view.state(), budget}).run();
    result.states = budget.states();
    return result;
}

} // namespace frupal
