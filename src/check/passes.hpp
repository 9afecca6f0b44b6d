#pragma once

#include "check/routes.hpp"
#include "load/load.hpp"
#include "load/problems.hpp"

// Each pass reports the root cause of a problem, and not its consequences.
namespace frupal {

/// It needs only the draft, so it is said even of a world with errors after its rules.
void warn_of_actions_that_never_succeed(const LoadResult& loaded, Problems& problems);
/// Rooms, maps, and the parts of a map that hold things or exits.
void warn_of_places_out_of_reach(const WorldAnalysis& analysis, Areas& areas, Problems& problems);
/// Those that are shut in for good, and those that are in no place at all.
void warn_of_things_out_of_reach(const WorldAnalysis& analysis, Problems& problems);
/// Skips the rules that already have a warning in `said`.
void warn_of_rules_that_never_run(const WorldAnalysis& analysis, std::span<const Diagnostic> said,
                                  Problems& problems);
/// Each of these three is only about the world's own file.
void warn_of_unused_procedures(const World& world, Problems& problems);
void warn_of_hints_never_given(const World& world, Problems& problems);
/// Those whose `by` names somebody who never acts.
void warn_of_rules_for_the_idle(const WorldAnalysis& analysis, Problems& problems);
void warn_of_exits_with_no_way_back(const WorldAnalysis& analysis, const Routes& routes, Problems& problems);
void warn_of_things_named_alike(const WorldAnalysis& analysis, const Routes& routes, Problems& problems);

} // namespace frupal
