#pragma once

#include "support/play.hpp"

#include <initializer_list>

// Tables of sentences, each typed into a new game.
namespace frupal::testing {

struct Sentence {
    /// Lines, with " | " between them.
    std::string_view typed;
    /// All that came of them: "+gained -lost @place", then for the last line "!error" and "?choices".
    std::string_view outcome;
    /// A piece of the last reply.
    std::string_view says = {};
};

void check_sentences(const std::shared_ptr<const World>& world, std::initializer_list<Sentence> table);

/// Four rooms with one of everything. The hero starts in the hall with a cloak, a penny and 10 gold.
std::shared_ptr<const World> house();

/// A small map, with an oak to the east, a boulder to the north, an inn to the west, and tools in hand.
std::shared_ptr<const World> field();

} // namespace frupal::testing
