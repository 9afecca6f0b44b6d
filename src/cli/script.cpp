#include "cli/script.hpp"

#include "game/recorder.hpp"
#include "load/yaml/source_text.hpp"
#include "platform/files.hpp"

#include <algorithm>

namespace frupal {

Script read_script(const std::string& path) {
    constexpr std::size_t largest_script = std::size_t{256} << 20;
    Script script;
    const std::string text = normalize_source(read_file(path, largest_script));
    if (const std::optional<std::size_t> offset = find_other_encoding(text)) {
        throw FileError("Line " + std::to_string(1 + std::count(text.data(), text.data() + *offset, '\n')) +
                        " is not UTF-8; the file seems to be in another encoding, so save it as UTF-8");
    }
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

} // namespace frupal
