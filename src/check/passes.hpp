#pragma once

#include "check/routes.hpp"
#include "load/problems.hpp"

// Each warns of a cause, and not of all that follows from it.
namespace frupal {

/// Rooms, maps, and the parts of a map that hold things or exits.
void warn_of_places_out_of_reach(const Survey& survey, Areas& areas, Problems& problems);
/// Those that are shut in for good, and those that are in no place at all.
void warn_of_things_out_of_reach(const Survey& survey, Problems& problems);
/// Passes over the rules that the loader has warned of.
void warn_of_rules_that_never_run(const Survey& survey, std::span<const Diagnostic> said, Problems& problems);
void warn_of_exits_with_no_way_back(const Survey& survey, const Routes& routes, Problems& problems);
void warn_of_things_named_alike(const Survey& survey, const Routes& routes, Problems& problems);

/// The rules that another rule, or their own `except`, leaves nothing to match, each with the reason.
std::map<RuleId, std::string> find_rules_passed_over(const Survey& survey);

} // namespace frupal
