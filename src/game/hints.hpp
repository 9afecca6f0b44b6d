#pragma once

#include "game/history/history.hpp"

#include <chrono>
#include <memory>

namespace frupal {

/// Asks the solver what to do next. It keeps to one plan for as long as that can be mended, so that a player
/// who follows the hints is not sent back and forth. A search that runs out of time goes on at the next
/// asking.
class Hints {
public:
    /// A nudge at first, and the next command if nothing has happened since.
    std::string give(const std::shared_ptr<const World>& world, const Progress& progress,
                     std::chrono::milliseconds thinking_time);

private:
    class Adviser;

    /// Null until the first hint. Copies of a game may share it, since it checks what it knows against the
    /// game.
    std::shared_ptr<Adviser> adviser_;
};

} // namespace frupal
