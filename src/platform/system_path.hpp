#pragma once

#include <filesystem>
#include <string>

namespace frupal {

/// For the platform's own files, from files.cpp. Throws a FileError if the system has no such name.
std::filesystem::path system_path(const std::string& path);

} // namespace frupal
