#pragma once

#include "engine/state/event.hpp"
#include "engine/state/fault.hpp"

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
/// What changed is added to `journal`, and State::undo() takes it back.
StepResult step(const World& world, State& state, const Action& action, Journal& journal,
                Listener* listener = nullptr, DrawOracle* fate = nullptr);

} // namespace frupal
