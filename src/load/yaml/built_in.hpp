#pragma once

#include "load/problems.hpp"

namespace frupal {

/// The name by which a file that is compiled into the program is known: "<frupal>".
std::string bundled_source_name(std::string_view name);

/// Adds a file that is compiled into the program to the sources, and gives its tree.
Node read_built_in(Problems& problems, std::string_view path);

} // namespace frupal
