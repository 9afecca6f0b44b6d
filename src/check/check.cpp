#include "check/check.hpp"

#include "check/passes.hpp"
#include "engine/step.hpp"

#include <algorithm>

namespace frupal {

std::vector<Diagnostic> diagnose(const LoadResult& loaded) {
    if (!loaded.draft) {
        return loaded.diagnostics;
    }
    const World& world = *loaded.draft;
    Problems problems;
    for (const Source& source : world.sources) {
        problems.add_source(source);
    }
    const auto so_far = [&] {
        std::vector<Diagnostic> all = loaded.diagnostics;
        std::ranges::move(problems.diagnostics(), std::back_inserter(all));
        return all;
    };
    warn_of_actions_that_never_succeed(loaded, problems);
    if (loaded.world) {
        // From before the `after: start` rules, so that what is found holds for every seed.
        const State start = initial_state(world, 0);
        const WorldAnalysis analysis(View(world, start), loaded.origins);
        Areas areas(analysis);
        const Routes routes(analysis, areas);
        warn_of_rules_for_the_idle(analysis, problems);
        const std::vector<Diagnostic> said = so_far();

        warn_of_places_out_of_reach(analysis, areas, problems);
        warn_of_things_out_of_reach(analysis, problems);
        warn_of_rules_that_never_run(analysis, said, problems);
        warn_of_unused_procedures(world, problems);
        warn_of_hints_never_given(world, problems);
        warn_of_exits_with_no_way_back(analysis, routes, problems);
        warn_of_things_named_alike(analysis, routes, problems);
    }
    std::vector<Diagnostic> all = so_far();
    std::ranges::stable_sort(all, {}, [&](const Diagnostic& one) {
        return std::tuple(std::ranges::find(world.sources, one.file, &Source::name), one.line, one.column);
    });
    return all;
}

} // namespace frupal
