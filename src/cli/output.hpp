#pragma once

#include <functional>
#include <string>
#include <string_view>

// Where a subcommand's result goes. A failure is a CannotRun, with `what` as its subject.
namespace frupal {

/// Why a file that exists must be left alone; empty if it may be replaced.
using Objection = std::function<std::string(const std::string& path)>;

Objection unless_forced(bool force);

/// Writes what `make` gives, whole or not at all, to a file or, for "-", to standard output.
void write_output(std::string_view what, const std::string& path, const Objection& objection,
                  const std::function<std::string()>& make);

/// Sees that all that was printed has reached standard output.
void finish_output(std::string_view what);

} // namespace frupal
