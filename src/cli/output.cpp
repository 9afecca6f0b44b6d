#include "cli/output.hpp"

#include "cli/cannot_run.hpp"
#include "platform/files.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <iostream>

namespace frupal {

Objection unless_forced(bool force) {
    return [force](const std::string&) {
        return force ? "" : "It exists already, and only --force replaces it";
    };
}

void write_output(std::string_view what, const std::string& path, const Objection& objection,
                  const std::function<std::string()>& make) {
    if (path == "-") {
        std::cout << make();
        return;
    }
    const auto protect_file = [&] {
        if (const std::string reason = file_exists(path) ? objection(path) : ""; !reason.empty()) {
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
