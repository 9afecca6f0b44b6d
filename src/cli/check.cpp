#include "check/check.hpp"
#include "cli/commands.hpp"
#include "import/import.hpp"

#include <algorithm>
#include <iostream>

namespace frupal {

ExitStatus check(const Options& options) {
    ExitStatus status = ExitStatus::done;
    for (const std::string& name : options.worlds) {
        const LoadResult result = open_world(name);
        for (const Diagnostic& diagnostic : diagnose(result)) {
            (result.unreadable ? std::cerr : std::cout) << diagnostic.format() << '\n';
        }
        if (!result.world) {
            status =
                std::max(status, result.unreadable ? ExitStatus::could_not_run : ExitStatus::answer_is_no);
        }
    }
    return status;
}

} // namespace frupal
