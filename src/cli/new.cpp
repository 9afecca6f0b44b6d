#include "cli/files.hpp"
#include "platform/bundle.hpp"
#include "platform/files.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

namespace frupal {
namespace {

std::string starter_world(const Options& options) {
    std::string text(bundled_text("worlds/templates/" + options.starter + ".yaml").value_or(""));
    if (const std::string title = title_from_path(options.world); !title.empty()) {
        constexpr std::string_view key = "\ntitle: ";
        const std::size_t start = text.find(key) + key.size();
        text.replace(start, text.find('\n', start) - start, double_quoted(title));
    }
    return text;
}

/// The path as it has to be typed, so that it is not taken for a bundled world, an option or several words.
std::string as_argument(const std::string& path) {
    const bool misleads = path.starts_with('-') || std::ranges::count(bundled_names("worlds"), path) != 0;
    const std::string shown = (misleads ? "./" : "") + printable(path);
    if (shown.find_first_of("\"$`!") != std::string::npos) {
        return "'" + replace_all(shown, "'", "'\\''") + "'";
    }
    // Windows knows only double quotes.
    return shown.find_first_of(" '&|;<>()[]{}*?#\\") == std::string::npos ? shown : '"' + shown + '"';
}

} // namespace

ExitStatus new_world(const Options& options) {
    write_output("new world", options.world, unless_forced(options.force),
                 [&] { return starter_world(options); });
    if (options.world != "-") {
        std::cout << fmt::format("Wrote {0}, a small world to make your own.\n"
                                 "Open it in a text editor: its comments explain each part. Then:\n\n"
                                 "  frupal play {0}     # play it\n"
                                 "  frupal edit {0}     # change it in the level editor\n"
                                 "  frupal check {0}    # find mistakes\n"
                                 "  frupal solve {0}    # prove that it can be won\n"
                                 "  frupal test {0}     # run its tests\n",
                                 as_argument(options.world));
    }
    return ExitStatus::done;
}

} // namespace frupal
