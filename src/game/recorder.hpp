#pragma once

#include "game/dialogue/task.hpp"

namespace frupal {

/// Writes a game down as it is played: its commands to a recording, and all its text to a transcript. Each
/// line goes to the disk at once, so a crash loses none. After a failed write, the reply says so and that
/// file is closed.
class Recorder {
public:
    /// Starts a recording, which `--script` can replay. Throws a FileError.
    void record_to(const std::string& path, std::uint64_t seed);
    void record_seed(const Wording& wording, std::uint64_t seed, Reply& reply);
    /// Writes the task's script and empties it, so that no line is written twice.
    void record(const Wording& wording, Task& task, Reply& reply);

    CommandResult start_transcript(const Call& call);
    CommandResult end_transcript(const Call& call);
    void transcribe(const Wording& wording, const std::string& line, Reply& reply);

private:
    /// Paths, which are empty while nothing is being written.
    std::string recording_;
    std::string transcript_;
};

/// The seed in a line "# seed N", with which a recording starts unless its seed is 0.
std::optional<std::uint64_t> seed_in(std::string_view line);

} // namespace frupal
