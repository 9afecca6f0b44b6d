#include "import/import.hpp"

#include "import/endings.hpp"
#include "import/world_writer.hpp"
#include "load/yaml/documents.hpp"
#include "load/yaml/source_text.hpp"
#include "platform/files.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

namespace frupal {
namespace {

/// Published games take about a fiftieth of this.
constexpr std::size_t largest_game = std::size_t{1} << 20;

Words describe_wins(const scott::Database& game, const std::set<int>& wins, bool guessed) {
    constexpr int width = 70;
    Words notes;
    if (game.treasures > 0) {
        notes.push_back(
            fmt::format("Storing every treasure ({}) wins, once the score is counted.", game.treasures));
    }
    for (const int action : wins) {
        const std::string words = scott::words_of_ending(game, action);
        notes.push_back(fmt::format("{} {} wins: {}{}", guessed ? "Guessed that action" : "Action", action,
                                    words.empty() ? "it says nothing." : clip(words, width),
                                    columns(words) > width ? "..." : ""));
    }
    if (guessed && wins.empty()) {
        notes.emplace_back("Guessed that no action wins, since no ending reads like a win.");
    }
    return notes;
}

} // namespace

Imported import_game(const Source& file, const std::set<int>& wins) {
    Problems problems;
    problems.add_source({file.name, normalize_source(std::string_view(file.text).substr(0, largest_game))});
    try {
        if (file.text.size() > largest_game) {
            problems.abandon(problems.spot_at(0, 0),
                             "this is larger than the limit of 1 MiB for a Scott Adams game");
        }
        const scott::Database game = scott::read_database(problems);
        const std::set<int> winning = wins.empty() ? scott::guess_wins(game) : scott::named_wins(game, wins);
        const Words notes = describe_wins(game, winning, wins.empty());
        return {.yaml = scott::write_world(game, title_from_path(file.name), winning, notes), .notes = notes};
    } catch (const LoadAbandoned&) {
        return {.diagnostics = problems.diagnostics()};
    }
}

bool is_classic(const Source& file) {
    if (has_yaml_ending(file.name)) {
        return false;
    }
    // No world starts with a number, and every world has a title.
    const std::string text = normalize_source(file.text);
    const std::string_view start = trim(text);
    return parse_integer(start.substr(0, start.find_first_of(" \t\n"))) ||
           (lower_case(file.name).ends_with(".dat") && text.find("title") == std::string::npos);
}

LoadResult load_world_or_classic(std::string text, std::string name) {
    Source file{std::move(name), std::move(text)};
    if (!is_classic(file)) {
        return load_world_text(std::move(file.text), std::move(file.name));
    }
    Imported imported = import_game(file);
    return imported.yaml ? load_world_text(std::move(*imported.yaml), std::move(file.name))
                         : LoadResult{.diagnostics = std::move(imported.diagnostics)};
}

LoadResult open_world(const std::string& name_or_path) {
    return load_world(name_or_path, load_world_or_classic);
}

} // namespace frupal
