#pragma once

#include "load/problems.hpp"
#include "load/yaml/source_text.hpp"

namespace frupal {

/// Parses one of the sources. Throws a LoadError if it is not one whole YAML document.
Node read_yaml(Problems& problems, std::uint32_t file);

} // namespace frupal
