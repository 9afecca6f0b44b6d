#pragma once

#include "game/history/history.hpp"

namespace frupal {

/// Each part of a context, as a word and its values. The pronouns are given only if they are not those
/// `before`.
Words write_context(const ReplayContext& context, const Referents& before);
/// Throws a SaveError.
void read_context_part(const std::string& part, std::span<const std::string> values, ReplayContext& context);

/// A line for each part of each context, after its record's number.
std::string write_contexts(const History& history);

/// Throws a SaveError. The things are not checked, since a replay finds out which of them exist.
void read_contexts(std::string_view text, History& history);

} // namespace frupal
