#include "cli/commands.hpp"
#include "cli/search_progress.hpp"
#include "game/verdicts.hpp"
#include "load/load.hpp"
#include "picture/picture.hpp"
#include "platform/files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iostream>

namespace frupal {
namespace {

/// Enough to get past the comments at the top of a picture.
constexpr std::size_t bytes_to_recognise = 65536;

/// No world is an SVG, so this protects the world and its libraries under any name.
void refuse_to_replace(const std::string& path, const World& world) {
    if (!file_exists(path)) {
        return;
    }
    const std::string start = read_file(path, bytes_to_recognise);
    if (picture::is_svg(start)) {
        return;
    }
    const bool is_source = std::ranges::any_of(world.own_sources(), [&](const Source& source) {
        return std::string_view(source.text).substr(0, bytes_to_recognise) == start;
    });
    throw FileError(is_source ? "It holds the world itself" : "It exists and is not an SVG picture");
}

struct Outcome {
    ExitStatus status = ExitStatus::done;
    picture::Trail trail;
    std::string remark;
};

Outcome find_route(View view, const MapOptions& options) {
    SearchProgress progress;
    const Solution solution = solve(view, progress.limits(options.seconds));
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
    const LoadResult loaded = load_world(options.world);
    if (!loaded.world) {
        std::cerr << loaded.errors() << '\n';
        return ExitStatus::could_not_run;
    }
    const State state = opening_state(*loaded.world, options.seed.value_or(0));
    const View view(*loaded.world, state);
    const bool to_file = options.output != "-";
    try {
        if (to_file) {
            refuse_to_replace(options.output, *loaded.world);
        }
        const Outcome outcome = options.solution ? find_route(view, options) : Outcome();
        const std::string svg = picture::draw_world(view, outcome.trail, outcome.remark);
        if (to_file) {
            // Again, since a search can be long.
            refuse_to_replace(options.output, *loaded.world);
            replace_file(options.output, svg);
        } else if (!(std::cout << svg << std::flush)) {
            throw FileError("It is closed or full");
        }
        return outcome.status;
    } catch (const FileError& failure) {
        std::cerr << fmt::format("frupal: cannot write the picture to {}: {}.\n",
                                 to_file ? "'" + options.output + "'" : "standard output", failure.what());
        return ExitStatus::could_not_run;
    }
}

} // namespace frupal
