#include "solve/portfolio.hpp"
#include "solve/searches.hpp"

#include <algorithm>
#include <utility>

namespace frupal {
namespace {

using Verdict = DeadEnd::Verdict;

/// The states that games pass through, nearest first, and which of them are known to lead to a win.
class GameGraph {
public:
    explicit GameGraph(const Problem& problem)
        : problem_(problem), explorer_(problem, {.breadth = Breadth::all, .codec = {.with_luck = true}}) {
        nodes_.emplace_back();
    }

    /// Finds the successors of the next node. Returns false if it cannot.
    bool grow() {
        if (is_complete() || !problem_.budget.fits(explorer_.bytes() + edges_.size() * sizeof(Edge))) {
            return false;
        }
        const NodeId node(expanded_);
        const bool whole = explorer_.expand(node, [&](const Explorer::Successor& successor) {
            if (successor.view.status() == Status::won) {
                mark_winnable(node);
            } else {
                link(node, explorer_.add(successor, node).node);
            }
            return true;
        });
        expanded_ += whole ? 1 : 0;
        return whole;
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
    Explorer& explorer() { return explorer_; }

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
        nodes_.resize(explorer_.tree().size());
        if (is_winnable(to)) {
            mark_winnable(from);
        } else if (from != to && !is_winnable(from)) {
            edges_.push_back({from, nodes_[to.index()].last_edge});
            nodes_[to.index()].last_edge = static_cast<std::uint32_t>(edges_.size());
        }
    }

    Problem problem_;
    Explorer explorer_;
    std::vector<Node> nodes_;
    std::deque<Edge> edges_;
    std::size_t expanded_ = 0;
};

class DeadEndSearch {
public:
    explicit DeadEndSearch(const Problem& problem) : problem_(problem), graph_(problem) {}

    DeadEnd run() {
        // Where all the states fit, one pass over them settles every one.
        constexpr int share_for_graph = 30;
        constexpr std::size_t first_look = 50'000;
        while (graph_.size() < first_look && graph_.grow()) {
        }
        for (std::size_t index = 0; index < graph_.size() || graph_.grow();) {
            // The graph and the solver take turns, since either may be the quicker.
            const std::uint64_t allowance = problem_.budget.states() * share_for_graph / 100;
            for (std::uint64_t before = problem_.budget.states();
                 spent_on_graph_ < allowance && graph_.grow(); before = problem_.budget.states()) {
                spent_on_graph_ += problem_.budget.states() - before + 1;
            }
            if (index == graph_.size()) {
                continue;
            }
            if (std::optional<DeadEnd> result = judge(NodeId(index++))) {
                return *result;
            }
        }
        const Obstruction stopped =
            problem_.budget.stopped() != Obstruction::none ? problem_.budget.stopped() : Obstruction::memory;
        const Obstruction why = graph_.is_complete() ? graph_.explorer().gap() : stopped;
        return why == Obstruction::none ? DeadEnd{Verdict::none} : give_up(NodeId(graph_.size() - 1), why);
    }

private:
    DeadEnd give_up(NodeId node, Obstruction why) {
        return {.safe_depth = graph_.explorer().gap() == Obstruction::none
                                  ? graph_.explorer().tree().line_to(node).size() - 1
                                  : 0,
                .obstruction = why};
    }

    /// None if the node can be won. Every nearer one can.
    std::optional<DeadEnd> judge(NodeId node) {
        if (graph_.is_winnable(node)) {
            return std::nullopt;
        }
        Explorer& explorer = graph_.explorer();
        if (graph_.is_complete() && !problem_.relevance.luck && explorer.gap() == Obstruction::none &&
            !explorer.overflowed()) {
            return DeadEnd{Verdict::found, explorer.plan_to(node, std::nullopt)};
        }
        const State state = explorer.state_of(node);
        if (!problem_.budget.check()) {
            return give_up(node, problem_.budget.stopped());
        }
        if (!is_won_by_a_known_plan(state)) {
            Solution solution =
                run_portfolio({problem_.world, problem_.relevance, state, problem_.budget}, false);
            if (solution.verdict != Solution::Verdict::won) {
                return solution.verdict == Solution::Verdict::unwinnable
                           ? DeadEnd{Verdict::found, explorer.plan_to(node, std::nullopt)}
                           : give_up(node, solution.obstruction);
            }
            constexpr std::size_t plans_kept = 48;
            plans_.insert(plans_.begin(), std::move(solution.plan));
            plans_.resize(std::min(plans_.size(), plans_kept));
        }
        graph_.mark_winnable(node);
        return std::nullopt;
    }

    /// A neighbour's win often works here too.
    bool is_won_by_a_known_plan(const State& state) {
        const auto plan = std::ranges::find_if(
            plans_, [&](const Plan& one) { return replay(problem_.world, state, one).has_value(); });
        if (plan == plans_.end()) {
            return false;
        }
        std::rotate(plans_.begin(), plan, plan + 1);
        return true;
    }

    Problem problem_;
    GameGraph graph_;
    std::vector<Plan> plans_;
    std::uint64_t spent_on_graph_ = 0;
};

} // namespace

DeadEnd find_dead_end(View view, const SearchLimits& limits) {
    const World& world = view.world();
    if (view.status() != Status::playing) {
        return {Verdict::none};
    }
    const Relevance relevance = find_relevance(world);
    SearchLimits shared = limits;
    shared.bytes = limits.bytes / 4;
    Budget budget(shared);
    DeadEnd result = DeadEndSearch({world, relevance, view.state(), budget}).run();
    result.states = budget.states();
    return result;
}

} // namespace frupal
