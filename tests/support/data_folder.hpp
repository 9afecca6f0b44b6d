#pragma once

#include "support/changed_variable.hpp"
#include "support/scratch_folder.hpp"

namespace frupal::testing {

/// A scratch folder that stands in for the user's data and settings folders for as long as it lives.
class DataFolder {
public:
    std::string operator/(std::string_view name) const { return folder_.path(name); }

private:
    ScratchFolder folder_;
    ChangedVariable data_{"XDG_DATA_HOME", folder_.path()};
    ChangedVariable settings_{"XDG_CONFIG_HOME", folder_.path()};
};

} // namespace frupal::testing
