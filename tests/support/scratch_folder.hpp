#pragma once

#include <cstdlib>
#include <filesystem>
#include <optional>
#include <string>

namespace frupal::testing {

/// A new folder that stands in for the user's data folder for as long as it lives.
class ScratchFolder {
public:
    ScratchFolder() : path_((std::filesystem::temp_directory_path() / "frupal-XXXXXX").string()) {
        if (::mkdtemp(path_.data()) == nullptr) {
            throw std::runtime_error("cannot make " + path_);
        }
        if (const char* earlier = std::getenv("XDG_DATA_HOME")) {
            earlier_ = earlier;
        }
        ::setenv("XDG_DATA_HOME", path_.c_str(), 1);
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    ~ScratchFolder() {
        earlier_ ? ::setenv("XDG_DATA_HOME", earlier_->c_str(), 1) : ::unsetenv("XDG_DATA_HOME");
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    std::string operator/(const std::string& name) const { return path_ + "/" + name; }

private:
    std::string path_;
    std::optional<std::string> earlier_;
};

} // namespace frupal::testing
