#pragma once

#include <stdexcept>

namespace frupal {

/// Ends a subcommand with ExitStatus::could_not_run. what() is the reason, ready for standard error.
class CannotRun : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace frupal
