#include "cli/program.hpp"

namespace frupal::testing {

std::optional<std::string> Program::read_line() {
    while (unread_.find('\n') == std::string::npos) {
        if (!fill()) {
            return std::nullopt;
        }
    }
    std::string line = unread_.substr(0, unread_.find('\n'));
    unread_.erase(0, line.size() + 1);
    return line;
}

Finished run_program(const ScratchFolder& folder, std::vector<std::string> arguments,
                     std::string_view input) {
    Program program(folder, std::move(arguments));
    program.send(input);
    return program.finish();
}

} // namespace frupal::testing
