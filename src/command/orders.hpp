#pragma once

#include "command/noun_resolver.hpp"

// "robot, go north" and "tell the robot to take the key".
namespace frupal {

struct Order {
    /// Somebody who obeys, the question of which one is meant, or that such a person is not here.
    std::variant<ThingId, Clarification, Failure> to;
    /// Where the command starts, among the sentence's tokens.
    std::size_t start = 0;
};

/// None unless the sentence starts by addressing somebody who would obey.
std::optional<Order> order_in(const Sentence& sentence);

/// What an order comes to, given what its command means to that person. None if it is only talk.
std::optional<Interpretation> as_ordered(const World& world, ThingId actor, Interpretation meaning);

} // namespace frupal
