#include "platform/strings.hpp"
#include "project/sources.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>

namespace frupal::project {
namespace {

/// All that each folder may include, besides itself and `platform`. Use is not transitive.
const std::map<std::string, Words> uses{
    {"platform", {}},
    {"grammar", {}},
    {"world", {}},
    {"load", {"world", "grammar"}},
    {"engine", {"world"}},
    {"analysis", {"world", "engine"}},
    {"solve", {"world", "engine", "analysis"}},
    {"command", {"world", "engine", "grammar"}},
    {"narrate", {"world", "engine", "grammar", "command"}},
    {"game", {"world", "engine", "grammar", "command", "narrate", "load", "import", "solve"}},
    {"generate", {"world", "engine", "load", "solve"}},
    {"import", {"world", "load"}},
    {"check", {"world", "engine", "command", "narrate", "load", "analysis", "solve", "game"}},
    {"edit", {"world", "command", "load", "solve", "generate", "check"}},
    {"draw", {"world", "engine", "command", "narrate"}},
    {"picture", {"world", "engine", "command", "narrate", "draw"}},
    {"ui", {"world", "engine", "command", "narrate", "load", "import", "game", "generate", "draw"}},
    {"terminal", {"draw", "ui"}},
    {"web",
     {"world", "engine", "command", "narrate", "load", "import", "game", "generate", "draw", "picture",
      "ui"}},
    {"cli",
     {"world", "engine", "narrate", "load", "import", "analysis", "solve", "game", "generate", "check",
      "edit", "picture", "ui", "terminal", "web"}},
};

/// Of the interface, only the editor's part may use the tools for authors.
bool may_use(std::string_view file, const std::string& user, const std::string& used) {
    const bool is_for_authors = used == "edit" || used == "check";
    return user == used || used == "platform" || std::ranges::count(uses.at(user), used) != 0 ||
           (is_for_authors && file.starts_with("src/ui/editor/"));
}

/// "engine" for both "src/engine/step.hpp" and "engine/step.hpp".
std::string folder_of(std::string_view path) {
    return std::string(split(path.starts_with("src/") ? path.substr(4) : path, '/').front());
}

struct Include {
    std::string name;
    bool quoted = false;
    std::string place;
};

std::vector<Include> includes_of(const SourceFile& file) {
    std::vector<Include> includes;
    if (!file.is_code()) {
        return includes;
    }
    for (const std::size_t at : occurrences(file.text, "#include")) {
        const std::size_t open = file.text.find_first_of("\"<", at);
        const std::size_t close = file.text.find_first_of("\">", open + 1);
        includes.push_back(
            {file.text.substr(open + 1, close - open - 1), file.text.at(open) == '"', file.place(at)});
    }
    return includes;
}

TEST_CASE("the table of folders has no cycle") {
    std::map<std::string, Words> left = uses;
    const auto uses_none_left = [&](const auto& entry) {
        return std::ranges::none_of(entry.second,
                                    [&](const std::string& used) { return left.contains(used); });
    };
    for (auto next = left.begin(); (next = std::ranges::find_if(left, uses_none_left)) != left.end();) {
        left.erase(next);
    }
    CHECK(left.empty());
}

TEST_CASE("includes keep the direction of dependence") {
    int checked = 0;
    for (const SourceFile& file : product_files()) {
        const std::string user = folder_of(file.path);
        REQUIRE_MESSAGE(uses.contains(user), file.path, " is in a folder that this test's table lacks");
        for (const Include& include : includes_of(file)) {
            const std::string used = folder_of(include.name);
            if (uses.contains(used)) {
                CHECK_MESSAGE(may_use(file.path, user, used), include.place, ": ", user, " may not use ",
                              used);
                ++checked;
            } else {
                CHECK_MESSAGE(!include.quoted, include.place, ": write it as \"folder/file.hpp\"");
            }
        }
    }
    CHECK(checked > 0);
}

TEST_CASE("only src/terminal includes curses") {
    for (const SourceFile& file : product_files()) {
        for (const Include& include : includes_of(file)) {
            if (!include.quoted && (include.name.ends_with("curses.h") || include.name == "term.h")) {
                CHECK_MESSAGE(folder_of(file.path) == "terminal", include.place);
            }
        }
    }
}

} // namespace
} // namespace frupal::project
