#pragma once

#include "command/wording.hpp"
#include "game/history/history.hpp"

#include <chrono>
#include <map>
#include <memory>

namespace frupal {

/// Gives the world's own hints, and then asks the solver what to do next. It keeps to one plan for as long as
/// that can be mended, so that a player who follows the hints is not sent back and forth. A search that runs
/// out of time goes on at the next asking.
class Hints {
public:
    /// A nudge at first, and the next command if nothing has happened since.
    std::string give(const std::shared_ptr<const World>& world, const Progress& progress,
                     std::chrono::milliseconds thinking_time);

private:
    class Adviser;

    /// The next text of the first entry that holds; empty if there is none left.
    std::string next_written(const Wording& wording);

    /// For each of the world's entries, how many of its texts have been given.
    std::map<std::size_t, std::size_t> given_;
    /// Null until the first hint. Copies of a game may share it, since it checks what it knows against the
    /// game.
    std::shared_ptr<Adviser> adviser_;
};

} // namespace frupal
