#include "platform/folders.hpp"

#include "platform/files.hpp"

#include <cstdlib>

namespace frupal {
namespace {

std::string user_folder(const char* variable, std::string_view under_home) {
    // The convention says to pass over a path that is not absolute.
    if (const char* chosen = std::getenv(variable); chosen != nullptr && chosen[0] == '/') {
        return std::string(chosen) + "/frupal";
    }
    const char* home = std::getenv("HOME");
    if (home == nullptr || home[0] == '\0') {
        throw FileError("HOME is not set");
    }
    return std::string(home).append(under_home).append("/frupal");
}

} // namespace

std::string data_folder() {
    return user_folder("XDG_DATA_HOME", "/.local/share");
}

std::string settings_folder() {
    return user_folder("XDG_CONFIG_HOME", "/.config");
}

} // namespace frupal
