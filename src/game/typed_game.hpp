#pragma once

#include "engine/action.hpp"
#include "engine/state/view.hpp"
#include "platform/deadline.hpp"

#include <memory>

namespace frupal {

/// The lines that make the parser give exactly this action: a command, and the answers to any questions about
/// which thing is meant. Which tool to use is not among them. None if there are no such lines.
std::optional<Words> lines_for(View view, const Action& action);

/// An action that leads to the same state, with the things that make most sense in its slots: where a rule
/// takes any second, "give fish to cat" and not "give fish to table".
Action most_natural(View view, Action action);

/// A plan from the opening as lines that `play` accepts. They have been typed into a real game, which ended
/// as the plan does. None if some action cannot be typed, or if the deadline passes.
std::optional<Words> typed_game(const std::shared_ptr<const World>& world, std::uint64_t seed,
                                std::span<const Action> plan, Deadline deadline = Deadline::max());

} // namespace frupal
