#pragma once

#include "cli/program.hpp"
#include "platform/strings.hpp"

namespace frupal::testing {

/// A fixture that runs the program in a scratch folder of its own.
struct InFolder {
    Finished run(std::string_view arguments, std::string_view input = "") const {
        return run_program(folder, split_at_spaces(arguments), input);
    }

    ScratchFolder folder;
};

} // namespace frupal::testing
