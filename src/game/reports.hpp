#pragma once

#include "command/interpretation.hpp"
#include "narrate/knowledge.hpp"
#include "narrate/reply.hpp"

namespace frupal {

struct Situation {
    View view;
    const Knowledge& knowledge;
    const Referents& referents;
    std::uint64_t seed;
    /// The words typed after the verb.
    std::string_view topic;
};

bool is_a_report(std::string_view verb);

/// Answers one of the commands that only tell the player something: `help`, `exits`, `journal`, `score`...
void add_report(std::string_view verb, const Situation& situation, Reply& reply);

} // namespace frupal
