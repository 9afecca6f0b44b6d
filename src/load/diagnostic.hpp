#pragma once

#include <cstdint>
#include <string>

namespace frupal {

enum class Severity : std::uint8_t { error, warning };

struct Diagnostic {
    Severity severity = Severity::error;
    std::string file;
    /// Counted from 1, the column in characters.
    int line = 1;
    int column = 1;
    std::string message;
    /// The line, or the part of a long one around the place. Empty if the file could not be read.
    std::string excerpt;
    /// How many columns of the excerpt come before the place.
    int caret = 0;

    /// "FILE:LINE:COLUMN: error: ...", then the excerpt and a caret. Safe to print, with no final line break.
    std::string format() const;
};

} // namespace frupal
