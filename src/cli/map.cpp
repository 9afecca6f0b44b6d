#include "check/verdicts.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/required_world.hpp"
#include "cli/search_progress.hpp"
#include "picture/picture.hpp"
#include "platform/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

namespace frupal {
namespace {

/// Enough to get past the comments at the top of a picture.
constexpr std::size_t bytes_to_recognise = 65536;

/// No world is an SVG, so this protects the world and its libraries under any name.
std::string objection_to_replacing(const std::string& path, const World& world) {
    const std::string start = read_file(path, bytes_to_recognise);
    if (picture::is_svg(start)) {
        return {};
    }
    const bool is_source = std::ranges::any_of(world.own_sources(), [&](const Source& source) {
        return std::string_view(source.text).substr(0, bytes_to_recognise) == start;
    });
    return is_source ? "It holds the world itself" : "It exists and is not an SVG picture";
}

struct Outcome {
    ExitStatus status = ExitStatus::done;
    picture::Trail trail;
    std::string remark;
};

Outcome find_route(View view, const MapOptions& options) {
    SearchProgress progress;
    const Solution solution =
        solve_world(view.world(), options.seed.value_or(0), progress.limits(options.seconds));
    progress.finish();
    if (solution.verdict == Solution::Verdict::won) {
        return {ExitStatus::done, picture::trail_of(view, solution.plan),
                solution.luck_matters ? fmt::format("with seed {}", options.seed.value_or(0)) : ""};
    }
    if (solution.verdict == Solution::Verdict::unwinnable) {
        std::cerr << describe_unwinnable(view, solution) << '\n';
        return {ExitStatus::answer_is_no, {}, "cannot be won"};
    }
    std::cerr << describe_giving_up(view, solution) << '\n';
    return {ExitStatus::gave_up, {}, "no win was found"};
}

} // namespace

ExitStatus map(const MapOptions& options) {
    const std::shared_ptr<const World> world = required_world(options.world);
    const State state = opening_state(*world, options.seed.value_or(0));
    WorkCounter work_of_texts;
    const View view(*world, state, &work_of_texts);
    Outcome outcome;
    write_output(
        "picture", options.output,
        [&](const std::string& path) { return objection_to_replacing(path, *world); },
        [&] {
            outcome = options.solution ? find_route(view, options) : Outcome();
            return picture::draw_world(view, outcome.trail, outcome.remark);
        });
    return outcome.status;
}

} // namespace frupal
