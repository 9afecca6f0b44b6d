#pragma once

#include "analysis/budget.hpp"
#include "engine/step.hpp"
#include "solve/achievements.hpp"
#include "solve/moves.hpp"
#include "solve/search_tree.hpp"
#include "solve/walks.hpp"

namespace frupal {

/// What every search of one question shares.
struct Problem {
    const World& world;
    const Relevance& relevance;
    const State& start;
    Budget& budget;
    /// Null unless the answer is to say how far the searches got.
    Achievements* achieved = nullptr;
};

using Plan = std::vector<Action>;

/// Makes the successors of a search's states, by step(), and turns a path through them back into actions.
class Expander {
public:
    struct Options {
        Breadth breadth = Breadth::helpful;
        StateCodec::Options codec;
        /// Each random outcome is a successor. A path through them is not a plan, since it has no seed.
        bool any_luck = false;
        /// If set, the hero goes from one cell that matters to the next in one move.
        std::optional<Walks> walks;
        /// If set, only the actions that pass are tried.
        std::function<bool(View, const Action&)> allows;
    };

    /// One move from a state. The state is only valid during the call that is given this.
    struct Successor {
        View view;
        std::uint32_t number;
        const Action& action;
        /// Null unless the action is the last step of a walk.
        const Walk* walk;
    };

    /// Returns false to stop.
    using Visitor = std::function<bool(const Successor&)>;

    Expander(const Problem& problem, Options options);

    /// Visits each successor that is not lost. Returns false if the visitor or the budget stopped it.
    bool expand(NodeId node, const Visitor& visit);
    SearchTree::Added add(const Successor& successor, NodeId parent);
    /// Quicker, for a visitor that needs no answer. It is in the tree by the time that expand() returns.
    void add_later(const Successor& successor, NodeId parent);

    /// The actions from the start to a node, and then, if given, on to one of its successors.
    Plan plan_to(NodeId node, std::optional<std::uint32_t> last_move);

    const SearchTree& tree() const { return tree_; }
    const StateCodec& codec() const { return codec_; }
    State state_of(NodeId node) const;
    std::size_t bytes() const { return tree_.bytes() + (options_.walks ? options_.walks->bytes() : 0); }

    /// What keeps an exhausted search from being a proof; none if nothing does.
    Obstruction gap() const;
    /// A number overflowed, which the reductions do not allow for.
    bool overflowed() const { return overflowed_; }

private:
    bool try_moves(const Visitor& visit);
    bool try_action(Action& action, const Walk* walk, const Visitor& visit);
    bool try_walk(const Walk& walk, const Visitor& visit);

    Problem problem_;
    Options options_;
    StateCodec codec_;
    MoveList moves_;
    SearchTree tree_;
    State state_;
    Journal journal_;
    std::vector<Action> actions_;
    std::uint32_t successors_ = 0;
    bool retracing_ = false;
    bool overflowed_ = false;
    bool too_many_outcomes_ = false;
};

} // namespace frupal
