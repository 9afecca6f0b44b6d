#include "check/verdicts.hpp"
#include "cli/files.hpp"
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

} // namespace

ExitStatus map(const Options& options) {
    const std::shared_ptr<const World> world = required_world(options.world);
    const std::uint64_t seed = options.seed.value_or(0);
    const State state = opening_state(*world, seed);
    WorkCounter work_of_texts;
    const View view(*world, state, &work_of_texts);
    ExitStatus status = ExitStatus::done;
    const auto objection = [&] { return objection_to_replacing(options.output, *world); };
    write_output("picture", options.output, objection, [&] {
        if (!options.solution) {
            return picture::draw_world(view, {}, "");
        }
        const Solution solution = SearchProgress().run(
            options.seconds, [&](const SearchLimits& limits) { return solve_world(*world, seed, limits); });
        if (solution.verdict == Solution::Verdict::won) {
            return picture::draw_world(view, picture::trail_of(view, solution.plan),
                                       solution.luck_matters ? fmt::format("with seed {}", seed) : "");
        }
        const bool gave_up = solution.verdict == Solution::Verdict::gave_up;
        std::cerr << (gave_up ? describe_giving_up(view, solution) : describe_unwinnable(view, solution))
                  << '\n';
        status = gave_up ? ExitStatus::gave_up : ExitStatus::answer_is_no;
        return picture::draw_world(view, {}, gave_up ? "no win was found" : "cannot be won");
    });
    return status;
}

} // namespace frupal
