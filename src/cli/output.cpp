#include "cli/output.hpp"

#include "platform/files.hpp"
#include "platform/unicode.hpp"

#include <fmt/core.h>

#include <iostream>

namespace frupal {

ExitStatus write_output(std::string_view what, const std::string& path, bool force,
                        const std::function<std::string()>& make) {
    const auto refuse_to_replace = [&] {
        if (!force && file_exists(path)) {
            throw FileError("It exists already, and only --force replaces it");
        }
    };
    const bool to_file = path != "-";
    try {
        if (to_file) {
            refuse_to_replace();
            const std::string text = make();
            // Again, since a large world takes a while.
            refuse_to_replace();
            replace_file(path, text);
        } else if (!(std::cout << make() << std::flush)) {
            throw FileError("It is closed or full");
        }
    } catch (const FileError& failure) {
        std::cerr << fmt::format("frupal: cannot write the {} to {}: {}.\n", what,
                                 to_file ? "'" + printable(path) + "'" : "standard output", failure.what());
        return ExitStatus::could_not_run;
    }
    return ExitStatus::done;
}

} // namespace frupal
