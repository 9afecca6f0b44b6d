#pragma once

#include <memory>
#include <string>

namespace frupal::screen_test {

/// An empty folder that stands for the user's data and settings folders while it lasts.
class ScratchHome {
public:
    /// The one that exists, or a new one.
    static std::shared_ptr<ScratchHome> shared();

    ScratchHome();
    ~ScratchHome();
    ScratchHome(const ScratchHome&) = delete;
    ScratchHome& operator=(const ScratchHome&) = delete;

    const std::string& path() const { return path_; }

private:
    std::string path_;
    std::string earlier_data_;
    std::string earlier_settings_;
};

} // namespace frupal::screen_test
