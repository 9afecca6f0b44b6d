#pragma once

#include <string>
#include <string_view>

namespace frupal::generation {

/// Prose as a YAML value: ">-", and then lines of a readable length at this indent, each with its line end.
std::string folded_block(std::string_view prose, std::size_t indent);

} // namespace frupal::generation
