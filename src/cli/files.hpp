#pragma once

#include "cli/commands.hpp"
#include "load/load.hpp"

#include <functional>

// The files that subcommands read and write. Each function throws a CannotRun if it fails.
namespace frupal {

/// "frupal: cannot DEED PATH: ...".
CannotRun cannot(std::string_view deed, const std::string& path, const std::exception& failure);

/// A file or a bundled world.
std::shared_ptr<const World> required_world(const std::string& name);

/// A file of commands, such as `--record` writes.
struct Script {
    Words lines;
    /// From a line "# seed N".
    std::optional<std::uint64_t> seed;
};

Script read_script(std::string_view what, const std::string& path);

/// Why a file that exists must be left alone; empty if it may be replaced.
using Objection = std::function<std::string()>;

Objection unless_forced(bool force);

/// Writes what `make` gives, whole or not at all, to a file or, for "-", to standard output.
void write_output(std::string_view what, const std::string& path, const Objection& objection,
                  const std::function<std::string()>& make);

} // namespace frupal
