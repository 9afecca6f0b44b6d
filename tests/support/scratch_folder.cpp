#include "support/scratch_folder.hpp"

#include "platform/files.hpp"

#include <filesystem>
#include <random>

namespace frupal::testing {

ScratchFolder::ScratchFolder() {
    std::random_device device;
    do {
        root_ = (std::filesystem::temp_directory_path() / ("frupal-" + std::to_string(device())))
                    .generic_string();
    } while (!std::filesystem::create_directory(root_));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(root_, ignored);
}

void ScratchFolder::write(std::string_view name, std::string_view content) const {
    create_folders(path_beside(path(name), "."));
    replace_file(path(name), content);
}

std::string ScratchFolder::read(std::string_view name) const {
    constexpr std::size_t plenty = std::size_t{16} << 20;
    return read_file(path(name), plenty);
}

} // namespace frupal::testing
