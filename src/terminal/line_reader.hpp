#pragma once

#include "terminal/console.hpp"

#include <memory>

namespace frupal {

/// Reads the lines that a person types, with editing keys and a history. Each platform has one file that
/// implements it.
class LineReader {
public:
    LineReader() = default;
    LineReader(const LineReader&) = delete;
    LineReader& operator=(const LineReader&) = delete;
    virtual ~LineReader() = default;

    /// Null where the system has to edit the lines. The console has to outlive it.
    static std::unique_ptr<LineReader> open(Console& console);
    /// The system's own editing cuts a line at this many bytes or more, and does not say so.
    static std::size_t system_limit();

    /// Shows the prompt. None at the end of input, or when the console closes.
    virtual std::optional<std::string> read(std::string_view prompt) = 0;
};

} // namespace frupal
