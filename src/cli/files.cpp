#include "cli/files.hpp"

#include "game/recorder.hpp"
#include "game/save/save_store.hpp"
#include "import/import.hpp"
#include "load/yaml/source_text.hpp"
#include "platform/files.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

namespace frupal {

CannotRun cannot(std::string_view deed, const std::string& path, const std::exception& failure) {
    return CannotRun{fmt::format("frupal: cannot {} {}: {}", deed, printable(path), failure.what())};
}

std::shared_ptr<const World> required_world(const std::string& name) {
    const LoadResult loaded = open_world(name);
    if (!loaded.world) {
        throw CannotRun(is_save_file(name) ? "frupal: " + printable(name) +
                                                 " is a saved game, not a world. `frupal play` opens it."
                                           : loaded.errors());
    }
    return loaded.world;
}

Script read_script(std::string_view what, const std::string& path) {
    constexpr std::size_t largest_script = std::size_t{256} << 20;
    std::string text;
    try {
        text = normalize_source(read_file(path, largest_script));
        if (const std::optional<std::size_t> offset = find_other_encoding(text)) {
            throw FileError(fmt::format(
                "Line {} is not UTF-8; the file seems to be in another encoding, so save it as UTF-8",
                1 + std::count(text.data(), text.data() + *offset, '\n')));
        }
    } catch (const FileError& failure) {
        throw cannot(fmt::format("read the {}", what), path, failure);
    }
    Script script;
    for (const std::string_view written : split(text, '\n')) {
        const std::string_view line = trim(written);
        if (line.starts_with('#')) {
            script.seed = script.seed ? script.seed : seed_in(line);
        } else if (!line.empty()) {
            script.lines.emplace_back(line);
        }
    }
    return script;
}

Objection unless_forced(bool force) {
    return [force] { return force ? "" : "It exists already, and only --force replaces it"; };
}

void write_output(std::string_view what, const std::string& path, const Objection& objection,
                  const std::function<std::string()>& make) {
    if (path == "-") {
        std::cout << make();
        return;
    }
    const auto protect_file = [&] {
        if (const std::string reason = file_exists(path) ? objection() : ""; !reason.empty()) {
            throw FileError(reason);
        }
    };
    try {
        protect_file();
        const std::string text = make();
        // Again, since a large world or a search takes a while.
        protect_file();
        replace_file(path, text);
    } catch (const FileError& failure) {
        throw CannotRun(
            fmt::format("frupal: cannot write the {} to '{}': {}.", what, printable(path), failure.what()));
    }
}

} // namespace frupal
