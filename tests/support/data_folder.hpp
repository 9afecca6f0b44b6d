#pragma once

#include "support/scratch_folder.hpp"

#include <cstdlib>
#include <optional>

namespace frupal::testing {

/// A scratch folder that stands in for the user's data folder for as long as it lives.
class DataFolder {
public:
    DataFolder() {
        if (const char* earlier = std::getenv(variable)) {
            earlier_ = earlier;
        }
        ::setenv(variable, folder_.path("").c_str(), 1);
    }
    DataFolder(const DataFolder&) = delete;
    DataFolder& operator=(const DataFolder&) = delete;
    ~DataFolder() { earlier_ ? ::setenv(variable, earlier_->c_str(), 1) : ::unsetenv(variable); }

    std::string operator/(std::string_view name) const { return folder_.path(name); }

private:
    static constexpr const char* variable = "XDG_DATA_HOME";

    ScratchFolder folder_;
    std::optional<std::string> earlier_;
};

} // namespace frupal::testing
