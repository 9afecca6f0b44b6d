#include "cli/files.hpp"
#include "cli/modes.hpp"
#include "platform/bundle.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "platform/typed_path.hpp"
#include "terminal/console.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

Game open_game(const Options& options, GameOptions game_options) {
    // There is no title screen in line mode, so the first of the bundled worlds starts at once.
    const std::shared_ptr<const World> world =
        required_world(options.world.empty() ? bundled_worlds().front().name : options.world);
    game_options.file = world_file(*world);
    return {world, game_options};
}

/// The save that is asked for, by --load or in place of a world.
std::optional<StoredSave> save_to_load(const Options& options) {
    const bool is_bundled = std::ranges::count(bundled_names("worlds"), options.world) != 0;
    const std::string& file = options.load.empty() ? options.world : options.load;
    if (options.load.empty() && (is_bundled || !is_save_file(file))) {
        return std::nullopt;
    }
    // The shell has read this path already, so it is not read as a typed one.
    const bool is_path = options.load.empty() || (looks_like_path(file) && file_exists(file));
    return is_path ? save_at(absolute_path(file)) : find_save(file, nullptr);
}

/// A recording starts with its seed, or else holds nothing but commands that the world understands.
bool is_recording(const std::string& path, const Game& game) {
    constexpr std::size_t bytes_to_replay = 4096;
    const std::string start = read_file(path, bytes_to_replay);
    std::vector<std::string_view> lines = split(start, '\n');
    if (seed_in(lines.front())) {
        return true;
    }
    // The last piece is a line that was cut short, or is empty because the file ends in a line break.
    const bool ends_well = lines.back().empty() || (start.size() == bytes_to_replay && lines.size() > 1);
    lines.pop_back();
    Game replay(game.shared_world(), {.in_memory = true, .hint_time = {}, .debug = true});
    return ends_well && std::ranges::all_of(lines, [&](std::string_view line) {
               const std::optional<ErrorKind> error = replay.submit(line).error;
               return !trim(line).starts_with('#') && error != ErrorKind::unknown_verb &&
                      error != ErrorKind::not_understood;
           });
}

void start_recording(Game& game, const Options& options, const std::optional<StoredSave>& save) {
    const std::string& path = options.record;
    try {
        if (!options.force && file_exists(path) && !is_recording(path, game)) {
            throw FileError("A file that is not a recording is there already, and only --force replaces it");
        }
        game.record_to(path);
        if (save) {
            // The recorded commands start from that save, so a replay has to restore it first.
            append_to_file(path,
                           fmt::format("restore {}\n", options.load.empty() ? save->path : options.load));
        }
    } catch (const FileError& failure) {
        throw cannot("record to", path, failure);
    }
}

} // namespace

ExitStatus play(const Options& options) {
    const bool on_screen = !options.plain && !options.json && Console::is_usable();
    const bool has_person = !options.json && os::is_terminal(os::Descriptor::input);
    const Script script = options.script.empty() ? Script() : read_script("script", options.script);
    const std::uint64_t seed =
        options.seed.value_or(script.seed.value_or(has_person && options.script.empty() ? fresh_seed() : 0));
    if (options.world.empty() && options.load.empty() && on_screen) {
        return run_screen(std::nullopt, std::nullopt, seed);
    }
    const GameOptions game_options{.seed = seed,
                                   .confirm = has_person,
                                   .describe_surroundings = !on_screen && !options.json,
                                   .debug = options.debug,
                                   // A script in a pipe is not a game that anybody will come back to.
                                   .autosaves = has_person,
                                   .seed_is_open = !options.seed && !script.seed};
    std::optional<StoredSave> save;
    std::optional<Game> game;
    try {
        save = save_to_load(options);
        game = save ? Game::load(*save, game_options) : open_game(options, game_options);
    } catch (const SaveError& failure) {
        throw cannot("load the save", options.load + options.world, failure);
    }
    if (!options.record.empty()) {
        start_recording(*game, options, save);
    }
    if (options.json) {
        play_json(*game, script.lines);
    } else if (!on_screen) {
        play_plain(*game, script.lines);
    } else if (game->extend_opening(script.lines)) {
        return run_screen(std::move(game), std::nullopt, seed);
    }
    if (const std::string cause = game->finish_autosave(); !cause.empty()) {
        throw CannotRun("frupal: could not autosave: " + cause);
    }
    return ExitStatus::done;
}

} // namespace frupal
