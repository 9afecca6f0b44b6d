#pragma once

#include "engine/state/event.hpp"
#include "engine/state/fault.hpp"

// The engine plays one turn of any world, and knows no game and no English.
//
// step() opens a Turn (state/turn.hpp), which is the only way to change the State, and which writes each old
// value into a Journal so that the turn can be taken back. perform() (rules/rules.hpp) runs the world's rules
// for the action, and between them the verb's mechanic (mechanics/mechanic.hpp). All of these read the game
// through a View (state/view.hpp), and tell a Listener of each Event as it happens.
namespace frupal {

struct StepResult {
    enum class Type : std::uint8_t {
        done,
        refused,
        /// Rolled back: the hero carries a tool that fits `obstacle`. Add a ToolChoice and step again.
        needs_tool,
        /// Rolled back: see `fault`.
        faulted
    };

    Type type = Type::done;
    ThingId obstacle;
    std::optional<Fault> fault;
    /// The hero died of paying for a step or for work.
    bool exhausted = false;
    /// No rule stopped or replaced the action, and its verb has no behaviour and no reply.
    bool unhandled = false;
    /// In the units of work.hpp.
    std::size_t work = 0;
};

/// The state before anything has happened. begin() comes next.
State initial_state(const World& world, std::uint64_t seed);

/// Runs the `after: start` rules.
StepResult begin(const World& world, State& state, Journal& journal, Listener* listener = nullptr);

/// Plays one turn. The action's things have to be in reach; finding that out is the caller's job.
/// What changed is added to `journal`, and State::undo() takes it back. Each rule that runs is marked in
/// `rules_run`, which costs less than a listener.
StepResult step(const World& world, State& state, const Action& action, Journal& journal,
                Listener* listener = nullptr, DrawOracle* oracle = nullptr,
                std::vector<bool>* rules_run = nullptr);

} // namespace frupal
