#pragma once

#include "generate/generate.hpp"

// What the files of all random worlds have in common.
namespace frupal::generation {

/// The comment that opens the file: how to make it again, and that it was won.
std::string opening_comment(std::string_view kind, const Recipe& recipe, int size);

/// Prose as a YAML value: ">-", and then lines of a readable length at this indent, each with its line end.
std::string folded_block(std::string_view prose, int indent);

} // namespace frupal::generation
