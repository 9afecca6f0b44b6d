#pragma once

#include "world/location.hpp"
#include "world/verb.hpp"

#include <optional>

namespace frupal {

/// How to clear one obstacle. No tool means bare hands.
struct ToolChoice {
    ThingId obstacle;
    ThingId tool;

    bool operator==(const ToolChoice&) const = default;
};

/// One thing that somebody tries, with every name resolved.
struct Action {
    VerbId verb;
    ThingId noun;
    ThingId second;
    std::optional<Direction> direction;
    std::optional<Value> number;
    /// As typed.
    std::string topic;
    /// Answers to the question of which tool to use.
    std::vector<ToolChoice> tools;
    /// Who does it; none for the hero.
    ThingId actor;

    bool operator==(const Action&) const = default;
};

/// What holds the things that an actor carries.
inline Location hands_of(ThingId actor) {
    return actor ? Location(actor) : Location::hero();
}

inline Action go_action(Direction direction) {
    return {.verb = verb::named("go"), .direction = direction};
}

} // namespace frupal
