#pragma once

#include "platform/strings.hpp"

namespace frupal {

/// A file of commands, such as `--record` writes.
struct Script {
    Words lines;
    /// From a line "# seed N".
    std::optional<std::uint64_t> seed;
};

/// Throws a FileError.
Script read_script(const std::string& path);

} // namespace frupal
