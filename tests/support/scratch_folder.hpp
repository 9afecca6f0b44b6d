#pragma once

#include <string>
#include <string_view>

namespace frupal::testing {

/// A temporary folder that is deleted with all that it holds.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ScratchFolder(ScratchFolder&&) = delete;
    ScratchFolder& operator=(ScratchFolder&&) = delete;

    std::string path(std::string_view name = "") const { return root_ + "/" + std::string(name); }
    /// Makes any folders on the way.
    void write(std::string_view name, std::string_view content) const;
    std::string read(std::string_view name) const;

private:
    std::string root_;
};

} // namespace frupal::testing
