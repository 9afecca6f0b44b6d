#include "fuzz/promises.hpp"
#include "fuzz/stage.hpp"
#include "fuzz/targets.hpp"

#include <fmt/format.h>

namespace frupal::fuzz {
namespace {

/// The keys `file` and `sources`, as the program writes them.
std::string closing_keys() {
    const Progress start{0, initial_state(*stage(), 0), Knowledge(*stage()), {}, "", stage_path()};
    const std::string save = write_save(*stage(), start, {});
    const std::size_t file = save.find("\nfile: ");
    const std::size_t sources = save.find("\nsources:");
    return save.substr(file, save.find("\nseed: ") - file) +
           save.substr(sources, save.rfind("\nchecksum: ") - sources);
}

/// In an input, what follows this is an update.
constexpr std::string_view update_mark = "\n# update\n";

/// With a right checksum, so that a changed save gets past that.
std::string completed(std::string_view input) {
    static const std::string closing = closing_keys();
    const std::string plain = replace_all(input, "\r\n", "\n");
    const std::size_t end = std::min(plain.find(update_mark), plain.size());
    const std::string text = plain.substr(0, end) + closing;
    const std::string update = plain.substr(std::min(end + update_mark.size(), plain.size()));
    return fmt::format("{}\nchecksum: {}\n", text, checksum_of(text)) +
           (update.empty() ? "" : fmt::format("{}\n= 1 {}\n", update, checksum_of(update)));
}

std::optional<SavedGame> read(const std::string& text) {
    try {
        require_printable(summarize_save(text).title);
        return read_save(text, stage());
    } catch (const SaveError& failure) {
        require_printable(failure.what());
        return std::nullopt;
    }
}

} // namespace

bool open_save(std::string_view input) {
    std::optional<SavedGame> saved = read(completed(input));
    if (!saved) {
        return false;
    }
    // Reloading is slow, and must not read whatever file the input names.
    if (input.find("# reload") != std::string_view::npos && saved->world == stage() &&
        saved->progress.file == stage_path()) {
        Game on_disk(OpenedSave{*saved}, {});
        type(on_disk, "reload");
    }
    Game game(OpenedSave{std::move(*saved)},
              {.describe_surroundings = true, .in_memory = true, .debug = true});
    require_printable(game.opening().text());
    for (const char* line : {"again", "x it", "take them", "state", "journal", "objects", "places", "map",
                             "redo", "undo", "undo", "back", "go to hall", "mint", "explore"}) {
        type(game, line);
    }
    play_from_menu(game, 2);
    for (const char* line : {"undo 1000000", "objects", "redo", "redo"}) {
        type(game, line);
    }
    return true;
}

} // namespace frupal::fuzz
