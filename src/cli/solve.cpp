#include "check/verdicts.hpp"
#include "cli/files.hpp"
#include "cli/search_progress.hpp"
#include "game/typed_game.hpp"
#include "load/load.hpp"
#include "platform/counted.hpp"
#include "platform/unicode.hpp"
#include "solve/goal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

namespace frupal {
namespace {

/// Turns the plans that a search finds into typed lines, by playing them in a real game.
struct Typist {
    std::shared_ptr<const World> world;
    std::uint64_t seed = 0;
    Deadline deadline;

    /// Like a recording, they start with the seed unless it is 0.
    std::optional<Words> lines(const std::vector<Action>& plan) const {
        std::optional<Words> typed = typed_game(world, seed, plan, deadline);
        if (typed && seed != 0) {
            typed->insert(typed->begin(), fmt::format("# seed {}", seed));
        }
        return typed;
    }

    /// Returns false if the plan cannot be typed.
    bool print(const std::vector<Action>& plan) const {
        const std::optional<Words> typed = lines(plan);
        for (const std::string& line : typed.value_or(Words())) {
            std::cout << line << '\n';
        }
        if (!typed) {
            std::cerr << "Gave up: "
                      << describe(has_passed(deadline) ? Obstruction::time : Obstruction::unplayable)
                      << ".\n";
        }
        return typed.has_value();
    }
};

ExitStatus report(const Solution& solution, View view, const Typist& typist) {
    if (solution.verdict == Solution::Verdict::unwinnable) {
        std::cout << describe_unwinnable(view, solution) << '\n';
        return ExitStatus::answer_is_no;
    }
    if (solution.verdict == Solution::Verdict::gave_up) {
        std::cerr << describe_giving_up(view, solution) << '\n';
        return ExitStatus::gave_up;
    }
    if (!typist.print(solution.plan)) {
        return ExitStatus::gave_up;
    }
    const bool has_goal = view.world().solver_goal.has_value();
    if (has_goal && solution.plan.empty()) {
        std::cerr << "The goal holds as the game opens.";
    } else {
        std::cerr << fmt::format("{} in {}, after trying {}.", has_goal ? "Reached the goal" : "Won",
                                 counted(solution.plan.size(), "move"), counted(solution.states, "state"));
    }
    std::cerr << describe_luck(typist.world, typist.seed, solution, typist.deadline) << '\n';
    return ExitStatus::done;
}

const Words& named_endings(const World& world) {
    if (world.endings.empty()) {
        throw CannotRun("this world has no named ending; write one as `win: {name: NAME, say: TEXT}`");
    }
    return world.endings;
}

/// The world itself, or its copy for the goal or the ending.
std::shared_ptr<const World> world_to_search(const Options& options) {
    std::shared_ptr<const World> world = required_world(options.world);
    if (options.ending) {
        const Words& names = named_endings(*world);
        const auto found = std::ranges::find(names, fold_case(*options.ending));
        if (found == names.end()) {
            throw CannotRun(fmt::format("there is no ending called '{}'; this world has {}",
                                        printable(*options.ending), join(names, ", ")));
        }
        return std::make_shared<const World>(
            with_ending(*world, static_cast<std::size_t>(found - names.begin())));
    }
    if (!options.goal) {
        return world;
    }
    const std::variant<Expression, Diagnostic> goal = compile_goal(*world, *options.goal, "--goal");
    if (const auto* mistake = std::get_if<Diagnostic>(&goal)) {
        throw CannotRun(mistake->format());
    }
    return std::make_shared<const World>(with_goal(*world, std::get<Expression>(goal)));
}

std::string reason_for(const DeadEnd& dead_end) {
    return dead_end.obstruction == Obstruction::luck ? "there is a game that only other luck could win"
                                                     : describe(dead_end.obstruction);
}

ExitStatus report(const DeadEnd& dead_end, const Typist& typist) {
    if (dead_end.verdict == DeadEnd::Verdict::none) {
        std::cerr << "There is no dead end: every game that is not over can still be won.\n";
        return ExitStatus::done;
    }
    if (dead_end.verdict == DeadEnd::Verdict::gave_up) {
        std::cerr << fmt::format("Gave up after trying {}: {}.\n", counted(dead_end.states, "state"),
                                 reason_for(dead_end));
        if (dead_end.safe_depth > 0) {
            std::cerr << fmt::format("No game of fewer than {} is a dead end.\n",
                                     counted(dead_end.safe_depth, "move"));
        }
        if (dead_end.games_cleared > 0) {
            std::cerr << fmt::format("It played {} at random that could still be won.\n",
                                     counted(dead_end.games_cleared, "longer game"));
        }
        if (const auto lines = dead_end.suspect ? typist.lines(*dead_end.suspect) : std::nullopt) {
            std::cerr << "This game may be a dead end: after it, the solver found no win, but no proof that "
                         "there is none.\n"
                      << join(*lines, "\n") << '\n';
        }
        return ExitStatus::gave_up;
    }
    if (!typist.print(dead_end.plan)) {
        return ExitStatus::gave_up;
    }
    std::cerr << (dead_end.plan.empty() ? "The game cannot be won even from the start.\n"
                                        : "After that, the game goes on but can no longer be won.\n");
    if (dead_end.plan.size() > dead_end.safe_depth) {
        std::cerr << fmt::format(
            "It takes {}. There may be a shorter way{}.\n", counted(dead_end.plan.size(), "move"),
            dead_end.safe_depth > 1 ? fmt::format(", of {} or more", dead_end.safe_depth) : "");
    }
    return ExitStatus::answer_is_no;
}

/// A search may use all its time and still have a game to show, so a little is added then.
Deadline time_to_type(Deadline deadline, double seconds) {
    constexpr double least_seconds = 0.5;
    return std::max(deadline, deadline_in(std::max(seconds / 10, least_seconds)));
}

ExitStatus judge_endings(const World& world, const Options& options) {
    const std::uint64_t seed = options.seed.value_or(0);
    const Words& names = named_endings(world);
    ExitStatus status = ExitStatus::done;
    SearchProgress progress;
    for (std::size_t index = 0; index < names.size(); ++index) {
        const auto aimed = std::make_shared<const World>(with_ending(world, index));
        const Deadline deadline = deadline_in(options.seconds);
        Solution solution = progress.run(options.seconds, [&](SearchLimits limits) {
            limits.explains = false;
            return solve_world(*aimed, seed, limits);
        });
        const Deadline last_moment = time_to_type(deadline, options.seconds);
        if (solution.verdict == Solution::Verdict::won &&
            !typed_game(aimed, seed, solution.plan, last_moment)) {
            solution = {.obstruction = has_passed(last_moment) ? Obstruction::time : Obstruction::unplayable};
        }
        std::cout << describe_ending(names[index], solution) << '\n' << std::flush;
        if (solution.verdict == Solution::Verdict::unwinnable) {
            status = ExitStatus::answer_is_no;
        } else if (solution.verdict == Solution::Verdict::gave_up && status == ExitStatus::done) {
            status = ExitStatus::gave_up;
        }
        if (solution.obstruction == Obstruction::interrupted) {
            return ExitStatus::gave_up;
        }
    }
    return status;
}

} // namespace

ExitStatus solve(const Options& options) {
    const std::shared_ptr<const World> world = world_to_search(options);
    if (options.endings) {
        return judge_endings(*world, options);
    }
    const std::uint64_t seed = options.seed.value_or(0);
    const State state = opening_state(*world, seed);
    const View view(*world, state);
    const Deadline deadline = deadline_in(options.seconds);
    const auto typist = [&] { return Typist{world, seed, time_to_type(deadline, options.seconds)}; };
    SearchProgress progress;
    if (options.dead_ends) {
        const DeadEnd dead_end = progress.run(
            options.seconds, [&](const SearchLimits& limits) { return find_dead_end(view, limits); });
        return report(dead_end, typist());
    }
    const Solution solution = progress.run(
        options.seconds, [&](const SearchLimits& limits) { return solve_world(*world, seed, limits); });
    return report(solution, view, typist());
}

} // namespace frupal
