#pragma once

#include "support/data_folder.hpp"

#include <memory>
#include <string>

namespace frupal::screen_test {

/// An empty folder that stands for the user's data and settings folders while it lasts.
class ScratchHome {
public:
    /// The one that exists, or a new one.
    static std::shared_ptr<ScratchHome> shared();

    const std::string& path() const { return path_; }

private:
    testing::DataFolder folder_;
    std::string path_ = folder_ / ".";
};

} // namespace frupal::screen_test
