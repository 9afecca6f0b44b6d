#include "cli/commands.hpp"
#include "cli/line_modes.hpp"
#include "load/load.hpp"
#include "terminal/run.hpp"
#include "terminal/streams.hpp"

#include <iostream>
#include <random>

namespace frupal {
namespace {

/// Short enough to read out to a friend.
std::uint64_t fresh_seed() {
    return std::random_device()() % 1'000'000;
}

} // namespace

ExitStatus play(const PlayOptions& options) {
    const bool on_screen = !options.plain && !options.json && screen_is_usable();
    const bool has_person = !options.json && input_is_terminal();
    const std::uint64_t seed = options.seed ? *options.seed : (has_person ? fresh_seed() : 0);
    if (options.world.empty() && on_screen) {
        run_screen(std::nullopt, seed);
        return ExitStatus::done;
    }
    // There is no title screen in line mode, so the first of the bundled worlds starts at once.
    const LoadResult loaded =
        load_world(options.world.empty() ? bundled_worlds().front().name : options.world);
    if (!loaded.world) {
        std::cerr << loaded.errors() << '\n';
        return ExitStatus::could_not_run;
    }
    Game game(loaded.world,
              {.seed = seed, .confirm = has_person, .describe_surroundings = !on_screen && !options.json});
    if (on_screen) {
        run_screen(std::move(game), seed);
    } else if (options.json) {
        play_json(game);
    } else {
        play_plain(game);
    }
    return ExitStatus::done;
}

} // namespace frupal
