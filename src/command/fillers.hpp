#pragma once

#include "grammar/command_grammar.hpp"
#include "world/world.hpp"

// Politeness, and words that change nothing: "could you", "please", "carefully".
namespace frupal {

/// How many tokens the longest filler at the front takes.
std::size_t opening_filler(const Vocabulary& vocabulary, std::span<const Token> tokens);

/// The sentence with one more filler gone: from the front, else the end, else the middle.
/// Returns false if there is none left. With `keeps_names`, a last word that is in any name stays.
bool drop_filler(const World& world, Tokens& tokens, bool keeps_names);

/// A comma or an "and" that is not in quotes.
bool is_link(const Vocabulary& vocabulary, const Token& token);

} // namespace frupal
