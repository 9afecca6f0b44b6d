#pragma once

#include "engine/action.hpp"
#include "engine/state/view.hpp"

#include <unordered_map>

namespace frupal::testing {

/// Every state of a random world, found by trying every action in each. It shares no code with the solver.
class PlainSearch {
public:
    /// It stops at `most_states`. `yaml` is the world's text.
    PlainSearch(View start, const std::string& yaml, std::size_t most_states);

    bool is_complete() const { return complete_; }
    /// Whether it saw a way to win from the start, or from this state. Only a complete search sees them all.
    bool can_win() const { return nodes_.front().can_win; }
    bool can_win(const State& state) const { return nodes_[numbers_.at(folded(state))].can_win; }
    std::size_t size() const { return nodes_.size(); }
    const State& state(std::size_t number) const { return *nodes_[number].state; }
    /// The fewest moves to a game that goes on but cannot be won. For a complete search.
    std::optional<std::size_t> nearest_dead_end() const;

private:
    struct Node {
        const State* state = nullptr;
        std::size_t depth = 0;
        std::vector<std::size_t> parents;
        bool can_win = false;
        bool has_idled = false;
    };

    struct Hash {
        std::size_t operator()(const State& state) const { return static_cast<std::size_t>(state.hash()); }
    };

    State folded(State state) const;
    void forget_typed_strings(State& state) const;
    void reach(const State& state, std::size_t parent);
    void try_action(std::size_t node, State& state, Action& action);
    void mark_winnable(std::size_t node);

    const World& world_;
    bool has_clock_;
    bool has_previous_;
    VariableId stamp_;
    bool complete_ = true;
    std::unordered_map<State, std::size_t, Hash> numbers_;
    std::vector<Node> nodes_;
    Journal journal_;
};

} // namespace frupal::testing
