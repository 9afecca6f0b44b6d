#pragma once

#include "platform/deadline.hpp"
#include "world/world.hpp"

#include <memory>
#include <stdexcept>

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

} // namespace frupal
