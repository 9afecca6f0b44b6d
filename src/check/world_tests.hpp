#pragma once

#include "platform/deadline.hpp"
#include "world/world.hpp"

#include <memory>
#include <stdexcept>

// A world's own `tests`: playing one, and making one from a recorded game.
namespace frupal {

/// What some games have reached.
struct Coverage {
    std::set<RuleId> rules;
    std::set<RoomId> rooms;
};

/// Its text is the place of the command at which the time ran out.
class TestTimedOut : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Plays one of a world's `tests`. Gives the first thing that went wrong, with its place; none if it passed.
/// Throws a TestTimedOut.
std::optional<std::string> run_world_test(const std::shared_ptr<const World>& world, const WorldTest& test,
                                          Coverage* coverage = nullptr, Deadline deadline = Deadline::max());

/// what() is why a game cannot become a test.
class RecordingError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct RecordedTest {
    /// An entry of `tests`, indented to stand under that key.
    std::string yaml;
    /// The commands that were not understood or named nothing in reach. The test expects that of them.
    Words failed_commands;
};

/// Plays the commands, and writes down what they print and how the game ends. With no name, it makes up one
/// that the world's tests do not have. Throws a RecordingError.
RecordedTest record_test(const std::shared_ptr<const World>& world, const Words& commands, std::uint64_t seed,
                         const std::optional<std::string>& name = std::nullopt);

} // namespace frupal
