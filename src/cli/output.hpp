#pragma once

#include "cli/commands.hpp"

#include <functional>

namespace frupal {

/// Writes what `make` gives, whole or not at all, to a file or, for "-", to standard output. A file that
/// exists is replaced only with `force`. A failure is told on standard error, with `what` as its subject.
ExitStatus write_output(std::string_view what, const std::string& path, bool force,
                        const std::function<std::string()>& make);

} // namespace frupal
