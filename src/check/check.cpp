#include "check/check.hpp"

#include "check/passes.hpp"
#include "engine/step.hpp"

#include <algorithm>

namespace frupal {

std::vector<Diagnostic> diagnose(const LoadResult& loaded) {
    std::vector<Diagnostic> all = loaded.diagnostics;
    if (!loaded.world) {
        return all;
    }
    const World& world = *loaded.world;
    Problems problems;
    for (const Source& source : world.sources) {
        problems.add_source(source);
    }
    // From before the `after: start` rules, so that what is found holds for every seed.
    const State start = initial_state(world, 0);
    const Survey survey(View(world, start), loaded.origins);
    Areas areas(survey);
    const Routes routes(survey, areas);

    warn_of_places_out_of_reach(survey, areas, problems);
    warn_of_things_out_of_reach(survey, problems);
    warn_of_rules_that_never_run(survey, loaded.diagnostics, problems);
    warn_of_exits_with_no_way_back(survey, routes, problems);
    warn_of_things_named_alike(survey, routes, problems);

    std::ranges::move(problems.diagnostics(), std::back_inserter(all));
    std::ranges::stable_sort(all, {}, [&](const Diagnostic& one) {
        return std::tuple(std::ranges::find(world.sources, one.file, &Source::name), one.line, one.column);
    });
    return all;
}

} // namespace frupal
