#pragma once

#include "engine/action.hpp"
#include "game/history/history.hpp"

#include <chrono>

namespace frupal {

/// Asks the solver what to do next. It keeps to one plan for as long as that still wins, so
/// that a player who follows the hints is not sent back and forth.
class Hints {
public:
    /// A nudge at first, and the next command if nothing has happened since.
    std::string give(const World& world, const Progress& progress, std::chrono::milliseconds thinking_time);

private:
    bool resume_plan(View view);

    std::vector<Action> plan_;
    /// Where the hero is before each action of the plan.
    std::vector<Location> places_;
    std::optional<State> nudged_in_;
};

} // namespace frupal
