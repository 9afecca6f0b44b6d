#include "platform/folders.hpp"

#include "platform/files.hpp"
#include "platform/system.hpp"
#include "platform/system_path.hpp"

namespace frupal {
namespace {

std::string user_folder(const char* variable, const std::optional<std::string>& usual) {
    // The convention says to pass over a path that is not absolute.
    const std::optional<std::string> chosen = os::variable(variable);
    if (chosen && (system_path(*chosen).is_absolute() || is_on_a_share(*chosen))) {
        return *chosen + "/frupal";
    }
    return usual ? *usual + "/frupal" : throw FileError("HOME is not set");
}

} // namespace

std::string data_folder() {
    return user_folder("XDG_DATA_HOME", os::usual_data_folder());
}

std::string settings_folder() {
    return user_folder("XDG_CONFIG_HOME", os::usual_settings_folder());
}

} // namespace frupal
