// The manual's links, and the files that it names.
#include "platform/strings.hpp"
#include "project/sources.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cctype>
#include <filesystem>

namespace frupal::project {
namespace {

/// As GitHub makes them: "## The JSON protocol" is "the-json-protocol".
Words anchors_in(const SourceFile& page) {
    Words anchors;
    for (const std::string_view line : split(page.text, '\n')) {
        if (line.starts_with('#')) {
            std::string anchor = replace_all(lower_case(trim(line.substr(line.find(' ') + 1))), " ", "-");
            std::erase_if(
                anchor, [](unsigned char one) { return std::isalnum(one) == 0 && one != '-' && one != '_'; });
            anchors.push_back(anchor);
        }
    }
    return anchors;
}

/// There, "](" is code and no link, as in a C++ lambda.
bool is_in_code_block(const SourceFile& page, std::size_t at) {
    return occurrences(std::string_view(page.text).substr(0, at), "```").size() % 2 == 1;
}

bool is_in_checkout(const std::string& path) {
    return std::filesystem::exists(std::filesystem::path(FRUPAL_SOURCE_DIR) / path);
}

TEST_CASE("every link in the manual leads to a file, and to a heading that it has") {
    const std::vector<SourceFile> pages = manual_pages();
    int links = 0;
    for (const SourceFile& page : pages) {
        for (const std::size_t at : occurrences(page.text, "](")) {
            const std::string link = page.text.substr(at + 2, page.text.find(')', at) - at - 2);
            if (link.starts_with("http") || is_in_code_block(page, at)) {
                continue;
            }
            const std::vector<std::string_view> parts = split(link, '#');
            const std::string path = parts.front().empty()
                                         ? page.path
                                         : (std::filesystem::path(page.path).parent_path() / parts.front())
                                               .lexically_normal()
                                               .generic_string();
            const auto target = std::ranges::find(pages, path, &SourceFile::path);
            const bool leads_there =
                parts.size() == 1
                    ? is_in_checkout(path)
                    : target != pages.end() && std::ranges::count(anchors_in(*target), parts.back()) != 0;
            CHECK_MESSAGE(leads_there, page.place(at), ": ", link);
            ++links;
        }
    }
    CHECK_GT(links, 50);
}

TEST_CASE("every source file that the manual names exists") {
    int names = 0;
    for (const SourceFile& page : manual_pages()) {
        for (const char* start : {"`src/", "`grammar/", "`tests/", "`tools/", "`worlds/", "`cmake/"}) {
            for (const std::size_t at : occurrences(page.text, start)) {
                const std::string path =
                    page.text.substr(at + 1, page.text.find_first_of("` ", at + 1) - at - 1);
                const bool is_pattern =
                    path.find_first_of("*ABCDEFGHIJKLMNOPQRSTUVWXYZ") != std::string::npos;
                CHECK_MESSAGE((is_pattern || is_in_checkout(path)), page.place(at), ": ", path);
                ++names;
            }
        }
    }
    CHECK_GT(names, 50);
}

} // namespace
} // namespace frupal::project
