#pragma once

#include <filesystem>
#include <string>

namespace frupal {

/// Whether it is a Windows path to a network share, with two slashes in front. MinGW's std::filesystem knows
/// none, and drops a slash whenever it tidies one.
bool is_on_a_share(std::string_view path);

/// For the platform's own files, from files.cpp. Throws a FileError if the system has no such name.
std::filesystem::path system_path(const std::string& path);

} // namespace frupal
