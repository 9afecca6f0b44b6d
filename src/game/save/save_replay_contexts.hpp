#pragma once

#include "game/history/history.hpp"

namespace frupal {

/// Each part of a cue, as a word and its values. The pronouns are given only if they are not those `before`.
Words write_cue(const ReplayContext& cue, const Referents& before);
/// Throws a SaveError.
void read_cue_part(const std::string& part, std::span<const std::string> values, ReplayContext& cue);

/// A line for each part of each cue, after its record's number.
std::string write_cues(const History& history);

/// Throws a SaveError. The things are not checked, since a replay finds out which of them exist.
void read_cues(std::string_view text, History& history);

} // namespace frupal
