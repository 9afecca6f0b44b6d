#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace frupal::project {

struct SourceFile {
    /// From the top of the checkout, with forward slashes.
    std::string path;
    std::string text;

    bool is_code() const { return path.ends_with(".cpp") || path.ends_with(".hpp"); }
    /// "path:line", for the character at `offset`.
    std::string place(std::size_t offset) const;
};

/// Every file in src/ and grammar/.
std::vector<SourceFile> product_files();

/// The Markdown pages at the top and in the folders of docs/.
std::vector<SourceFile> manual_pages();

/// Where `part` starts in `text`, each time.
std::vector<std::size_t> occurrences(std::string_view text, std::string_view part);

} // namespace frupal::project
