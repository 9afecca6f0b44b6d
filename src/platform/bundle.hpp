#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace frupal {

/// A data file compiled into the program, named by its path in the source tree.
struct BundledFile {
    std::string_view path;
    std::string_view text;
};

std::span<const BundledFile> bundled_files();
std::optional<std::string_view> bundled_text(std::string_view path);

/// The names, without extension, of the YAML files directly in `folder` ("worlds").
std::vector<std::string> bundled_names(std::string_view folder);

} // namespace frupal
