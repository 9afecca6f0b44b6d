#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace frupal {

/// Why a file that exists must be left alone; empty if it may be replaced.
using Objection = std::function<std::string(const std::string& path)>;

Objection unless_forced(bool force);

/// Writes what `make` gives, whole or not at all, to a file or, for "-", to standard output.
/// A failure is a CannotRun, with `what` as its subject.
void write_output(std::string_view what, const std::string& path, const Objection& objection,
                  const std::function<std::string()>& make);

} // namespace frupal
