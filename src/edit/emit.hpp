#pragma once

#include "load/yaml/node.hpp"

// New YAML in the style that people write by hand, which yaml-cpp's emitter cannot indent to fit a file.
namespace frupal::edit {

/// On one line. Between brackets, more has to be quoted.
std::string emit_inline(const Node& node, bool in_brackets);
std::string emit_key(const Node& key);

/// What follows the colon of a key in this column. It starts with a space or a line break, and has no last
/// one.
std::string emit_block_value(const Node& node, std::size_t column);

} // namespace frupal::edit
