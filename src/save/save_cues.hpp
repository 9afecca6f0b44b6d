#pragma once

#include "save/history.hpp"

namespace frupal {

/// A line for each part of a cue: the record's number, a word, and its values. The pronouns are given only
/// where they change.
std::string write_cues(const History& history);

/// Throws a SaveError. The things are not checked, since a replay finds out which of them exist.
void read_cues(std::string_view text, History& history);

} // namespace frupal
