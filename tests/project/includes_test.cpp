#include "platform/strings.hpp"
#include "project/sources.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>

namespace frupal::project {
namespace {

/// What each folder uses directly. It may also use whatever those may use.
const std::map<std::string, Words> uses{
    {"platform", {}},
    {"grammar", {"platform"}},
    {"world", {"platform"}},
    {"load", {"world", "grammar"}},
    {"engine", {"world"}},
    {"command", {"engine", "grammar"}},
    {"solve", {"engine"}},
    {"generate", {"solve", "load"}},
    {"narrate", {"command"}},
    {"save", {"narrate", "load"}},
    {"game", {"save", "solve"}},
    {"check", {"game"}},
    {"edit", {"check", "generate"}},
    {"screen", {"edit"}},
    {"terminal", {"screen"}},
    {"picture", {"screen"}},
    {"cli", {"terminal", "picture"}},
};

bool may_use(const std::string& user, const std::string& used) {
    const Words& direct = uses.at(user);
    return user == used || std::any_of(direct.begin(), direct.end(),
                                       [&](const std::string& next) { return may_use(next, used); });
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

TEST_CASE("the table of folders allows indirect use, and only downwards") {
    CHECK(may_use("cli", "platform"));
    CHECK(may_use("game", "engine"));
    CHECK_FALSE(may_use("engine", "grammar"));
    CHECK_FALSE(may_use("load", "engine"));
    CHECK_FALSE(may_use("screen", "terminal"));
}

TEST_CASE("includes keep the direction of dependence") {
    int checked = 0;
    for (const SourceFile& file : product_files()) {
        const std::string user = folder_of(file.path);
        REQUIRE_MESSAGE(uses.contains(user), file.path, " is in a folder that this test's table lacks");
        for (const Include& include : includes_of(file)) {
            const std::string used = folder_of(include.name);
            if (uses.contains(used)) {
                CHECK_MESSAGE(may_use(user, used), include.place, ": ", user, " may not use ", used);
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
