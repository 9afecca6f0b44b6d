#pragma once

#include "cli/program.hpp"

#include <map>

// Ways for things to go wrong around the real program. They need Linux.
namespace frupal::testing {

/// What a Program's process does first.
using Preparation = std::function<void()>;

/// No file can grow past this size.
Preparation disk_full_at(std::size_t bytes);
/// Permissions bind it, even if the tests run as root.
void obey_permissions();
void write_to_full_device();
void write_to_closed_pipe();
void close_input();
/// For kill_after_changes().
void be_traced();

/// Each file under a folder, with its content.
using Files = std::map<std::string, std::string>;
Files files_under(const std::string& folder);

/// Runs a traced program one system call at a time, and kills it once it has changed `folder` so many times.
/// Returns false if it ended first.
bool kill_after_changes(const Program& program, const std::string& folder, int changes);

/// A terminal for a program's input, which makes it think that a person is playing.
class Keyboard {
public:
    Keyboard();
    ~Keyboard();
    Keyboard(const Keyboard&) = delete;
    Keyboard& operator=(const Keyboard&) = delete;

    /// A Preparation.
    void plug_in() const;
    void type(std::string_view text) const;

private:
    int keys_;
    int device_ = -1;
};

} // namespace frupal::testing
