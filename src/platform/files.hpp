#pragma once

#include <chrono>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// Paths are UTF-8 strings everywhere; only this file turns them into the system's own.
namespace frupal {

/// what() is the cause in a few words, without the path.
class FileError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

bool file_exists(const std::string& path);

/// Reads no more than `limit` bytes. Refuses what is not a regular file, since a pipe could block for ever.
std::string read_file(const std::string& path, std::size_t limit);

/// For a file that may be too large to hold. It refuses the same ones.
std::ifstream open_file(const std::string& path);

/// As read_file(), from the file's end.
std::string read_file_end(const std::string& path, std::size_t limit);

/// None if there is no such file.
std::optional<std::uintmax_t> file_size(const std::string& path);

using FileTime = std::chrono::system_clock::time_point;
/// The start of 1970 if there is no such file.
FileTime time_written(const std::string& path);
/// Makes it the most recently written, if it can.
void touch_file(const std::string& path);

/// Writes beside the file, syncs and renames, so that a crash or a full disk leaves the old one whole.
/// The new file has the old one's permissions.
void replace_file(const std::string& path, std::string_view content);

void append_to_file(const std::string& path, std::string_view content);
/// Waits until what has been appended would survive a power cut.
void sync_file(const std::string& path);

void remove_file(const std::string& path);
void create_folders(const std::string& path);

/// The files in a folder at any depth, as paths from it, the most recently written first. None if it cannot
/// be read.
std::vector<std::string> files_by_age(const std::string& folder);

std::string absolute_path(const std::string& path);

/// Where it leads, through any links.
std::string real_path(const std::string& path);

/// `relative` as seen from the folder that holds `file`, without "." and "..".
std::string path_beside(const std::string& file, const std::string& relative);

/// "Old Mill" for games/old-mill.yaml. Empty if the name has no words.
std::string title_from_path(std::string_view path);

} // namespace frupal
