#pragma once

#include "terminal/console.hpp"

#include <memory>
#include <optional>
#include <string>

namespace frupal {

/// Standard input and output for the line modes. Output is held back only while more input is at hand.
class LineStreams {
public:
    LineStreams();
    LineStreams(const LineStreams&) = delete;
    LineStreams& operator=(const LineStreams&) = delete;
    ~LineStreams();

    /// The next line without its ending, with the unfinished last line of output as its prompt.
    /// Only a line past limits::yaml_bytes is cut, and it stays past that limit, so that it is refused.
    /// None at the end of input, or once the output has been closed.
    std::optional<std::string> read_line();

    void write(std::string_view text);
    /// Writes a line of input that no terminal has shown, or the start of a very long one.
    void echo(std::string_view line);
    void flush();

    /// The terminal's columns, if the output goes to one.
    std::optional<int> width() const { return width_; }

private:
    std::optional<std::string> read_buffered_line();
    bool wait_for_person();
    bool fill();

    /// Only with a person typing, for whom Ctrl-C and a hangup should end the input and not the program.
    std::optional<Console> console_;
    LineReader reader_;
    std::string input_;
    std::size_t position_ = 0;
    std::string output_;
    std::optional<int> width_;
    bool closed_ = false;
};

} // namespace frupal
