// Times what is too quick to time from outside the program. tools/bench runs it.
#include "command/interpreter.hpp"
#include "game/game.hpp"
#include "import/import.hpp"
#include "platform/files.hpp"
#include "solve/solve.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>

namespace frupal {
namespace {

constexpr std::string_view usage = R"(usage: frupal_stopwatch steps|lines ROUNDS (WORLD SCRIPT AGE)...
Prints for each world the median nanoseconds of processor time for one of the script's commands.
  steps  calls step() alone, and starts again from the opening whenever the script ends;
         an empty script stands for the solver's win
  lines  types at a game that is already AGE turns old, so the script has to lead in a circle
The worlds take turns, so that a busy machine slows them all alike.)";

constexpr std::size_t commands_in_a_round = 5'000;

/// Plays its script once, and gives the number of commands.
using Lap = std::function<std::size_t()>;

std::shared_ptr<const World> world_at(const std::string& path) {
    const LoadResult loaded = open_world(path);
    if (!loaded.world) {
        throw std::runtime_error(loaded.errors());
    }
    return loaded.world;
}

Words lines_of(const std::string& path) {
    const std::string text = read_file(path, std::size_t{1} << 24);
    const std::vector<std::string_view> lines = split(trim(text), '\n');
    return {lines.begin(), lines.end()};
}

std::vector<Action> actions_of(const World& world, const Words& script) {
    if (script.front().empty()) {
        const Solution solution = solve_world(world, 0, {});
        if (solution.plan.empty()) {
            throw std::runtime_error("the solver found no win");
        }
        return solution.plan;
    }
    State state = opening_state(world, 0);
    Journal journal;
    std::vector<Action> actions;
    for (const std::string& line : script) {
        const Interpretation meaning = interpret(View(world, state), line, {});
        const auto* command = std::get_if<Command>(&meaning);
        if (command == nullptr || step(world, state, command->actions.front(), journal).obstacle) {
            throw std::runtime_error(fmt::format("'{}' is not a whole command", line));
        }
        actions.push_back(command->actions.front());
    }
    return actions;
}

Lap lap_of_steps(const std::shared_ptr<const World>& world, const Words& script) {
    return [world, actions = actions_of(*world, script), opening = opening_state(*world, 0), state = State(),
            journal = Journal()]() mutable {
        state = opening;
        for (const Action& action : actions) {
            journal.clear();
            step(*world, state, action, journal);
        }
        return actions.size();
    };
}

Lap lap_of_lines(const std::shared_ptr<const World>& world, const Words& script, Value age) {
    const auto game =
        std::make_shared<Game>(world, GameOptions{.describe_surroundings = true, .in_memory = true});
    Lap lap = [game, script] {
        for (const std::string& line : script) {
            if (const Reply reply = game->submit(line); reply.error || game->question()) {
                throw std::runtime_error(fmt::format("'{}' was answered with: {}", line, reply.text()));
            }
        }
        return script.size();
    };
    while (game->view().turn() < age) {
        lap();
    }
    return lap;
}

double nanoseconds_each(const Lap& lap) {
    const std::clock_t start = std::clock();
    std::size_t commands = 0;
    while (commands < commands_in_a_round) {
        commands += lap();
    }
    return static_cast<double>(std::clock() - start) * 1e9 / CLOCKS_PER_SEC / static_cast<double>(commands);
}

void measure(const Words& arguments) {
    const bool well_formed = arguments.size() >= 5 && arguments.size() % 3 == 2 &&
                             (arguments[0] == "steps" || arguments[0] == "lines");
    const Value rounds = well_formed ? parse_integer(arguments[1]).value_or(0) : 0;
    if (rounds < 1) {
        throw std::runtime_error(std::string(usage));
    }
    std::vector<Lap> laps;
    for (std::size_t index = 2; index < arguments.size(); index += 3) {
        const auto world = world_at(arguments[index]);
        const Words script = lines_of(arguments[index + 1]);
        laps.push_back(arguments[0] == "steps"
                           ? lap_of_steps(world, script)
                           : lap_of_lines(world, script, parse_integer(arguments[index + 2]).value_or(0)));
    }
    std::vector<std::vector<double>> times(laps.size());
    for (Value round = 0; round < rounds; ++round) {
        for (std::size_t index = 0; index < laps.size(); ++index) {
            times[index].push_back(nanoseconds_each(laps[index]));
        }
    }
    for (std::vector<double>& one : times) {
        std::ranges::sort(one);
        fmt::print("{:.1f}\n", one[one.size() / 2]);
    }
}

} // namespace
} // namespace frupal

int main(int count, char** arguments) {
    try {
        frupal::measure({arguments + 1, arguments + count});
        return 0;
    } catch (const std::exception& failure) {
        fmt::print(stderr, "{}\n", failure.what());
        return 2;
    }
}
