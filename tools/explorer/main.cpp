// Measures how fair the islands are to a player who cannot see the map. See docs/contributors/generators.md.
#include "explorer/expedition.hpp"
#include "generate/generate.hpp"
#include "load/load.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace frupal::explorer {
namespace {

struct Options {
    std::string world;
    std::uint64_t first_seed = 1;
    int games = 200;
    std::string difficulty = "normal";
    int size = island_sizes.usual;
    Trust trust = Trust::careful;
    std::optional<std::size_t> fork;
    bool each = false;
    bool commands = false;
};

std::string outcome_of(const Expedition& expedition) {
    constexpr std::array plights{"on the way", "with no lead", "with no way through", "short of money"};
    if (expedition.status == Status::won) {
        return "won";
    }
    return fmt::format("{} {}", expedition.status == Status::lost ? "died" : "gave up",
                       plights.at(static_cast<std::size_t>(expedition.plight)));
}

/// The seed picks the island, or in a given world the player.
Expedition play(const Options& options, const std::shared_ptr<const World>& world, std::uint64_t seed) {
    if (world) {
        return explore(world, {options.trust, options.fork.value_or(static_cast<std::size_t>(seed)), seed});
    }
    const auto difficulty = std::ranges::find(difficulty_ids, options.difficulty) - difficulty_ids.begin();
    return explore(generate_island({seed, static_cast<Difficulty>(difficulty), options.size}).world,
                   {options.trust});
}

void run(const Options& options) {
    const LoadResult loaded = options.world.empty() ? LoadResult() : load_world(options.world);
    if (!options.world.empty() && !loaded.world) {
        throw std::invalid_argument(loaded.errors());
    }
    const int games = options.games;
    std::map<std::string, std::vector<std::size_t>> lengths;
    for (int game = 0; game < games; ++game) {
        const std::uint64_t seed = options.first_seed + static_cast<std::uint64_t>(game);
        const Expedition expedition = play(options, loaded.world, seed);
        lengths[outcome_of(expedition)].push_back(expedition.commands.size());
        if (options.commands) {
            fmt::print("{}\n", join(expedition.commands, "\n"));
        }
        if (options.each) {
            fmt::print("# seed {}: {} after {} moves, with {} energy and {} money\n", seed,
                       outcome_of(expedition), expedition.commands.size(), expedition.energy,
                       expedition.money);
        }
    }
    for (auto& [outcome, moves] : lengths) {
        std::ranges::sort(moves);
        fmt::print("# {:<28}{:>5} of {} {:>6.1f}%   median {} moves\n", outcome, moves.size(), games,
                   100.0 * static_cast<double>(moves.size()) / games, moves[moves.size() / 2]);
    }
}

} // namespace
} // namespace frupal::explorer

int main(int count, char** arguments) try {
    using namespace frupal;
    explorer::Options options;
    CLI::App app("Plays islands knowing only what a player is shown, and counts how the games end.");
    app.add_option("WORLD", options.world, "A file or a bundled world, in place of random islands");
    app.add_option("--seed", options.first_seed,
                   "The seed of the first island, or in WORLD of the first player (1)")
        ->check(CLI::NonNegativeNumber);
    app.add_option("--games", options.games, "How many seeds to play (200)")->check(CLI::Range(1, 1'000'000));
    app.add_option("--difficulty", options.difficulty, "Of the islands (normal)")
        ->check(CLI::IsMember(Words(difficulty_ids.begin(), difficulty_ids.end())));
    app.add_option("--size", options.size, "Of the islands (128)")
        ->check(CLI::Range(island_sizes.least, island_sizes.most));
    app.add_flag_callback(
        "--believe-clues", [&] { options.trust = explorer::Trust::credulous; }, "Test no clue");
    app.add_flag_callback(
        "--ignore-clues", [&] { options.trust = explorer::Trust::signposts_only; }, "Heed only signposts");
    app.add_option("--fork", options.fork,
                   "Which way to take where a signpost offers several, from 0 (each in turn)");
    app.add_flag("--each", options.each, "Print a line for each game");
    app.add_flag("--commands", options.commands, "Print what it types");
    CLI11_PARSE(app, count, arguments);
    explorer::run(options);
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    std::fputs("\n", stderr);
    return 1;
}
