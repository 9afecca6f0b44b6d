#include "project/sources.hpp"

#include "platform/files.hpp"

#include <algorithm>
#include <filesystem>

namespace frupal::project {

std::string SourceFile::place(std::size_t offset) const {
    const std::string_view before = std::string_view(text).substr(0, offset);
    return path + ":" + std::to_string(std::count(before.begin(), before.end(), '\n') + 1);
}

std::vector<SourceFile> product_files() {
    constexpr std::size_t largest = std::size_t{1} << 20;
    const std::filesystem::path root = FRUPAL_SOURCE_DIR;
    std::vector<SourceFile> files;
    for (const char* folder : {"src", "grammar"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(root / folder)) {
            // Editors and file managers leave hidden files about.
            if (entry.is_regular_file() && !entry.path().filename().string().starts_with('.')) {
                files.push_back({entry.path().lexically_relative(root).generic_string(),
                                 read_file(entry.path().string(), largest)});
            }
        }
    }
    return files;
}

std::vector<std::size_t> occurrences(std::string_view text, std::string_view part) {
    std::vector<std::size_t> offsets;
    for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) {
        offsets.push_back(at);
    }
    return offsets;
}

} // namespace frupal::project
