#include "cli/commands.hpp"
#include "cli/line_modes.hpp"
#include "cli/required_world.hpp"
#include "cli/script.hpp"
#include "cli/seeds.hpp"
#include "load/world_file.hpp"
#include "platform/files.hpp"
#include "platform/unicode.hpp"
#include "terminal/run.hpp"
#include "terminal/streams.hpp"

#include <fmt/format.h>

#include <iostream>

namespace frupal {
namespace {

Script script_to_play(const std::string& path) {
    try {
        return path.empty() ? Script() : read_script(path);
    } catch (const FileError& failure) {
        throw CannotRun(
            fmt::format("frupal: cannot read the script {}: {}", printable(path), failure.what()));
    }
}

Game open_game(const PlayOptions& options, GameOptions game_options) {
    if (!options.load.empty()) {
        try {
            return Game::load(options.load, game_options);
        } catch (const SaveError& failure) {
            throw CannotRun(
                fmt::format("frupal: cannot load the save {}: {}", printable(options.load), failure.what()));
        }
    }
    // There is no title screen in line mode, so the first of the bundled worlds starts at once.
    std::shared_ptr<const World> world =
        required_world(options.world.empty() ? bundled_worlds().front().name : options.world);
    game_options.file = world_file(*world);
    return {std::move(world), game_options};
}

void start_recording(Game& game, const std::string& path, const std::string& save) {
    try {
        const bool is_world = lower_case(path).ends_with(".yaml") || lower_case(path).ends_with(".yml");
        if (file_exists(path) && (is_world || looks_like_save(read_file(path, 64)))) {
            throw FileError("A world or a save is there already");
        }
        game.record_to(path);
        if (!save.empty()) {
            // What follows makes sense only from there, so a replay has to go there first.
            append_to_file(path, fmt::format("restore {}\n", save));
        }
    } catch (const FileError& failure) {
        throw CannotRun(fmt::format("frupal: cannot record to {}: {}", printable(path), failure.what()));
    }
}

void autosave(Game& game) {
    try {
        game.autosave();
    } catch (const SaveError& failure) {
        std::cerr << "frupal: could not autosave: " << failure.what() << '\n';
    }
}

} // namespace

ExitStatus play(const PlayOptions& options) {
    const bool on_screen = !options.plain && !options.json && screen_is_usable();
    const bool has_person = !options.json && input_is_terminal();
    const Script script = script_to_play(options.script);
    const std::uint64_t seed =
        options.seed.value_or(script.seed.value_or(has_person && options.script.empty() ? fresh_seed() : 0));
    if (options.world.empty() && options.load.empty() && on_screen) {
        run_screen(std::nullopt, seed);
        return ExitStatus::done;
    }
    Game game = open_game(options, {.seed = seed,
                                    .confirm = has_person,
                                    .describe_surroundings = !on_screen && !options.json,
                                    .debug = options.debug});
    if (!options.record.empty()) {
        start_recording(game, options.record, options.load);
    }
    if (options.json) {
        play_json(game, script.lines);
    } else if (!on_screen) {
        play_plain(game, script.lines);
        // A script in a pipe must not take the place of the game that a person left for later.
        if (has_person) {
            autosave(game);
        }
    } else if (game.extend_opening(script.lines)) {
        run_screen(std::move(game), seed);
    }
    return ExitStatus::done;
}

} // namespace frupal
