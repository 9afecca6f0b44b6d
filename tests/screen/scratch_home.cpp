#include "screen/scratch_home.hpp"

#include <cstdlib>
#include <doctest/doctest.h>
#include <filesystem>

namespace frupal::screen_test {
namespace {

/// Returns what it was. The program takes an empty value for none.
std::string exchange_variable(const char* name, const std::string& value) {
    const char* found = std::getenv(name);
    std::string earlier = found != nullptr ? found : "";
    setenv(name, value.c_str(), 1);
    return earlier;
}

} // namespace

std::shared_ptr<ScratchHome> ScratchHome::shared() {
    static std::weak_ptr<ScratchHome> current;
    std::shared_ptr<ScratchHome> home = current.expired() ? std::make_shared<ScratchHome>() : current.lock();
    current = home;
    return home;
}

ScratchHome::ScratchHome() : path_((std::filesystem::temp_directory_path() / "frupal-XXXXXX").string()) {
    REQUIRE(mkdtemp(path_.data()) != nullptr);
    earlier_data_ = exchange_variable("XDG_DATA_HOME", path_);
    earlier_settings_ = exchange_variable("XDG_CONFIG_HOME", path_);
}

ScratchHome::~ScratchHome() {
    exchange_variable("XDG_DATA_HOME", earlier_data_);
    exchange_variable("XDG_CONFIG_HOME", earlier_settings_);
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

} // namespace frupal::screen_test
