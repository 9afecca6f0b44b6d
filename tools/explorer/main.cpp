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
    Habits habits;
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

std::shared_ptr<const World> world_for(const Options& options, std::uint64_t seed) {
    if (options.world.empty()) {
        const auto difficulty =
            std::ranges::find(difficulty_ids, options.difficulty) - difficulty_ids.begin();
        return generate_island({seed, static_cast<Difficulty>(difficulty), options.size}).world;
    }
    const LoadResult loaded = load_world(options.world);
    return loaded.world ? loaded.world : throw std::invalid_argument(loaded.errors());
}

void run(const Options& options) {
    const int games = options.world.empty() ? options.games : 1;
    std::map<std::string, std::vector<std::size_t>> lengths;
    for (int game = 0; game < games; ++game) {
        const std::uint64_t seed = options.first_seed + static_cast<std::uint64_t>(game);
        const Expedition expedition = explore(world_for(options, seed), options.habits);
        lengths[outcome_of(expedition)].push_back(expedition.commands.size());
        if (options.commands) {
            fmt::print("{}\n", join(expedition.commands, "\n"));
        }
        if (options.each || !options.world.empty()) {
            fmt::print("# {}: {} after {} moves, with {} energy and {} money\n",
                       options.world.empty() ? fmt::format("seed {}", seed) : options.world,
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
    app.add_option("--seed", options.first_seed, "The first island's seed (1)")
        ->check(CLI::NonNegativeNumber);
    app.add_option("--games", options.games, "How many seeds to play (200)")->check(CLI::Range(1, 1'000'000));
    app.add_option("--difficulty", options.difficulty, "Of the islands (normal)")
        ->check(CLI::IsMember(Words(difficulty_ids.begin(), difficulty_ids.end())));
    app.add_option("--size", options.size, "Of the islands (128)")
        ->check(CLI::Range(island_sizes.least, island_sizes.most));
    app.add_flag("--ignore-clues", options.habits.ignores_clues, "Disregard every clue and signpost");
    app.add_option("--fork", options.habits.fork, "Which way to take where a signpost offers several (0)");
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
