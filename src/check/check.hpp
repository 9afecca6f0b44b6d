#pragma once

#include "load/load.hpp"

namespace frupal {

/// All that `frupal check` says of a world, in the order of its files and lines: the loader's problems and,
/// if it loaded, warnings of what can never happen in it. No game is played.
std::vector<Diagnostic> diagnose(const LoadResult& loaded);

} // namespace frupal
