#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace frupal {

/// A file that grows as a game is played. Each piece is on the disk at once, so a crash loses none of it.
class GrowingFile {
public:
    /// Writes nowhere.
    GrowingFile() = default;
    explicit GrowingFile(std::string path) : path_(std::move(path)) {}

    const std::string& path() const { return path_; }
    bool is_open() const { return !path_.empty(); }

    /// If that fails, it closes the file and throws a FileError.
    void append(std::string_view text);

private:
    std::string path_;
};

/// Starts a transcript, or goes on with one. It throws a FileError sooner than add to any other file.
GrowingFile open_transcript(const std::string& path, const std::string& title);

/// The line with which a recording gives its seed; empty for 0, which is the default.
std::string seed_comment(std::uint64_t seed);
/// None if the line is not such a one.
std::optional<std::uint64_t> seed_in(std::string_view line);

} // namespace frupal
