#pragma once

#include "analysis/relaxed/heuristic.hpp"

#include <queue>

namespace frupal {

using PlannerNode = Id<struct PlannerNodeTag>;

/// One option of one state.
struct Choice {
    PlannerNode node;
    std::uint32_t option = 0;
};

/// The options that the planner has yet to try, in several orders. It takes from each order in turn, as LAMA
/// does, since each wins some games in which the others stall.
class OpenLists {
public:
    enum class Order : std::uint8_t {
        /// The preferred options of the states with the lowest estimates.
        preferred,
        /// Any option of the states that have achieved most on their way. It crosses a rise in the estimate.
        progress,
        /// The atom that has been aimed at least often, from the best state that offers it.
        target,
        /// Any option of the states that hold some atom at a lower estimate than any state before.
        novelty
    };

    /// Lower is better in each.
    struct Merit {
        int estimate = 0;
        int shortfall = 0;
        bool is_stale = false;
        /// Of two states that are otherwise equal, the lower goes first, and then the newer.
        int tie_break = 0;
    };

    OpenLists(std::vector<Order> orders, std::size_t atoms);

    /// Nodes come in the order of their ids. The preferred options are the first.
    void add(PlannerNode node, std::span<const relaxed::Option> options, Merit merit);
    /// One more for a node that has been added. It is not preferred.
    void add_option(PlannerNode node);

    /// The next so many choices come from the preferred order.
    void boost(int choices) { boost_ += choices; }

    std::optional<Choice> take();

    /// The next state in which to try every action, and not only the options.
    PlannerNode take_whole_state();

private:
    struct Entry {
        std::array<int, 3> rank{};
        Choice choice;

        bool operator<(const Entry& other) const {
            return std::tie(other.rank, choice.node) < std::tie(rank, other.choice.node);
        }
    };
    using Queue = std::priority_queue<Entry>;

    struct Tries {
        std::vector<bool> is_tried;
        std::uint32_t preferred = 0;
        /// All before it have been tried.
        std::uint32_t next = 0;
    };

    bool has(Order order) const { return std::ranges::count(orders_, order) != 0; }
    Queue& queue(Order order) { return queues_.at(static_cast<std::size_t>(order)); }
    std::optional<Choice> take_in(Order order);
    std::optional<Choice> take_by_target();

    std::vector<Order> orders_;
    std::size_t turn_ = 0;
    int boost_ = 0;
    Table<PlannerNode, Tries> tries_;
    /// That of `target` holds atoms, by how often each has been aimed at.
    std::array<Queue, 4> queues_;
    Queue whole_states_;
    std::vector<Queue> by_atom_;
    std::vector<int> aims_;
};

} // namespace frupal
