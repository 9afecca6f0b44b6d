#pragma once

#include "world/world.hpp"

#include <memory>

namespace frupal {

/// What some games have reached.
struct Coverage {
    std::set<RuleId> rules;
    std::set<RoomId> rooms;
};

/// Plays one of a world's `tests`. Gives the first thing that went wrong, with its place; none if it passed.
std::optional<std::string> run_world_test(const std::shared_ptr<const World>& world, const WorldTest& test,
                                          Coverage* coverage = nullptr);

} // namespace frupal
