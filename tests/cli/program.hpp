#pragma once

#include "support/scratch_folder.hpp"

#include <functional>
#include <optional>
#include <vector>

// The real program, with no terminal.
namespace frupal::testing {

struct Finished {
    /// -1 if a signal ended it.
    int status = -1;
    std::string out;
    std::string err;
};

/// Runs in `folder`, with pipes for its input and output. Any wait for it fails the test in the end.
class Program {
public:
    Program(const ScratchFolder& folder, std::vector<std::string> arguments);
    /// Not on Windows. `prepare` runs in the new process, just before it becomes the program.
    Program(const ScratchFolder& folder, std::vector<std::string> arguments,
            const std::function<void()>& prepare);
    ~Program();
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    Program(Program&&) = delete;
    Program& operator=(Program&&) = delete;

    int process() const { return process_; }
    void send(std::string_view bytes) const;
    /// As Ctrl-C does. Not on Windows, where that needs a console.
    void interrupt() const;
    /// The next whole line, or none if the output has ended.
    std::optional<std::string> read_line();
    /// Ends its input and waits for it. `out` is what has not been read.
    Finished finish();

private:
    bool fill();

    const ScratchFolder* folder_;
    int process_ = -1;
    int input_ = -1;
    int output_ = -1;
    std::string unread_;
};

/// `input` has to fit in a pipe.
Finished run_program(const ScratchFolder& folder, std::vector<std::string> arguments,
                     std::string_view input = "");

} // namespace frupal::testing
