#pragma once

#include "command/interpretation.hpp"
#include "command/wording.hpp"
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
    Wording wording{view};
};

/// A command that only tells the player something.
using Report = void (*)(const Situation&, Reply&);

namespace reports {
void help(const Situation& situation, Reply& reply);
void exits(const Situation& situation, Reply& reply);
void overview(const Situation& situation, Reply& reply);
void journal(const Situation& situation, Reply& reply);
void places(const Situation& situation, Reply& reply);
void objects(const Situation& situation, Reply& reply);
void score(const Situation& situation, Reply& reply);
void seed(const Situation& situation, Reply& reply);
void version(const Situation& situation, Reply& reply);
void pronouns(const Situation& situation, Reply& reply);
} // namespace reports

/// Runs the report that has this id in the table of game_commands.cpp.
void add_report(std::string_view verb, const Situation& situation, Reply& reply);

} // namespace frupal
