#include "project/sources.hpp"

#include "platform/files.hpp"

#include <algorithm>
#include <filesystem>

namespace frupal::project {
namespace {

SourceFile read_source(const std::filesystem::path& path) {
    constexpr std::size_t largest = std::size_t{1} << 20;
    return {path.lexically_relative(FRUPAL_SOURCE_DIR).generic_string(), read_file(path.string(), largest)};
}

} // namespace

std::string SourceFile::place(std::size_t offset) const {
    const std::string_view before = std::string_view(text).substr(0, offset);
    return path + ":" + std::to_string(std::count(before.begin(), before.end(), '\n') + 1);
}

std::vector<SourceFile> product_files() {
    std::vector<SourceFile> files;
    for (const char* folder : {"/src", "/grammar"}) {
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator(FRUPAL_SOURCE_DIR + std::string(folder))) {
            // Editors and file managers leave hidden files about.
            if (entry.is_regular_file() && !entry.path().filename().string().starts_with('.')) {
                files.push_back(read_source(entry.path()));
            }
        }
    }
    return files;
}

std::vector<SourceFile> manual_pages() {
    std::vector<SourceFile> pages;
    for (const char* folder : {FRUPAL_SOURCE_DIR, FRUPAL_SOURCE_DIR "/docs/players",
                               FRUPAL_SOURCE_DIR "/docs/authors", FRUPAL_SOURCE_DIR "/docs/contributors"}) {
        for (const auto& entry : std::filesystem::directory_iterator(folder)) {
            if (entry.path().extension() == ".md") {
                pages.push_back(read_source(entry.path()));
            }
        }
    }
    return pages;
}

std::vector<std::size_t> occurrences(std::string_view text, std::string_view part) {
    std::vector<std::size_t> offsets;
    for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) {
        offsets.push_back(at);
    }
    return offsets;
}

} // namespace frupal::project
