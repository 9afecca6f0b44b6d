#pragma once

#include "load/problems.hpp"

namespace frupal {

/// A file's bytes as UTF-8 with plain line ends and composed accents, however an editor saved them.
/// Bytes that make no sense are left for read_yaml() to point at.
std::string normalize_source(std::string_view bytes);

/// Parses one of the sources. Throws a LoadError if it is not one whole YAML document.
Node read_yaml(Problems& problems, std::uint32_t file);

} // namespace frupal
