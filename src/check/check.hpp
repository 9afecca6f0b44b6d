#pragma once

#include "load/load.hpp"

// `frupal check`. diagnose() builds one WorldAnalysis, which says what could ever be reached, and one graph
// of Routes, and runs the passes of passes.hpp over them. world_tests.hpp plays a world's own `tests`, and
// verdicts.hpp puts the solver's answers into words.
namespace frupal {

/// All that `frupal check` says of a world, in the order of its files and lines: the loader's problems and,
/// if it loaded, warnings of what can never happen in it. No game is played.
std::vector<Diagnostic> diagnose(const LoadResult& loaded);

} // namespace frupal
