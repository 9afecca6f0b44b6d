#include "fuzz/promises.hpp"
#include "fuzz/stage.hpp"
#include "fuzz/targets.hpp"

#include <boost/crc.hpp>
#include <fmt/format.h>

namespace frupal::fuzz {
namespace {

/// From `file` to the end of `sources`, as the program writes them.
std::string closing_keys() {
    const Progress start{
        0, initial_state(*stage(), 0), Knowledge(*stage()), {.records = {{}}, .played = 1}, "", stage_path()};
    const std::string save = write_save(*stage(), start, {});
    const std::size_t first = save.find("\nfile: ");
    return save.substr(first, save.rfind("\nchecksum: ") - first);
}

/// With a right checksum, so that a changed save gets past that.
std::string completed(std::string_view input) {
    static const std::string closing = closing_keys();
    const std::string text = replace_all(std::string(input) + closing, "\r\n", "\n");
    boost::crc_32_type crc;
    crc.process_bytes(text.data(), text.size());
    return fmt::format("{}\nchecksum: \"{:08x}\"\n", text, crc.checksum());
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
        Game on_disk(*saved, {});
        type(on_disk, "reload");
    }
    Game game(std::move(*saved), {.describe_surroundings = true, .in_memory = true, .debug = true});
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
