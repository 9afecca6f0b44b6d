#include "platform/folders.hpp"

#include "platform/files.hpp"
#include "platform/system.hpp"
#include "platform/system_path.hpp"

namespace frupal {
namespace {

std::string user_folder(const char* variable, std::string_view in_home) {
    // The convention says to pass over a path that is not absolute.
    const std::optional<std::string> chosen = os::variable(variable);
    if (chosen && (system_path(*chosen).is_absolute() || is_on_a_share(*chosen))) {
        return *chosen + "/frupal";
    }
    const std::optional<std::string> usual = os::usual_folder(in_home);
    return usual ? *usual + "/frupal" : throw FileError("HOME is not set");
}

} // namespace

std::string data_folder() {
    return user_folder("XDG_DATA_HOME", "/.local/share");
}

std::string settings_folder() {
    return user_folder("XDG_CONFIG_HOME", "/.config");
}

} // namespace frupal
