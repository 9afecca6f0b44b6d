#include "platform/strings.hpp"
#include "project/sources.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <regex>

namespace frupal::project {
namespace {

bool draws_for_players(const SourceFile& file) {
    return file.is_code() && (file.path.starts_with("src/draw/") || file.path.starts_with("src/ui/")) &&
           !file.path.starts_with("src/ui/editor/") && file.path != "src/ui/settings.cpp";
}

/// Whether a string has several words or a capitalised one, apart from the names of keys and commands.
/// One word in lower case passes, since it cannot be told from an id.
bool is_english(const std::string& text) {
    static const std::regex typed(
        R"(\b(Up|Down|Left|Right|PgUp|PgDn|Home|End|Enter|Esc|Tab|Space|Backspace|Delete|Ctrl|Click|Drag|Wheel)\b|)"
        "^(command line|switch mode|scroll up|scroll down|go to cursor|follow the clue|keep going )$");
    static const std::regex prose(R"([A-Za-z]{2},? [A-Za-z]|\b[A-Z][a-z])");
    return std::regex_search(std::regex_replace(text, typed, ""), prose);
}

TEST_CASE("the screen's code holds no English for players") {
    REQUIRE(is_english("play again"));
    REQUIRE(is_english("Inventory"));
    static const std::regex comment_or_literal(R"re(//.*|'(?:\\.|[^'])'|"((?:\\.|[^"])*)")re");
    for (const SourceFile& file : product_files()) {
        if (!draws_for_players(file)) {
            continue;
        }
        std::for_each(std::sregex_iterator(file.text.begin(), file.text.end(), comment_or_literal),
                      std::sregex_iterator(), [&](const std::smatch& match) {
                          CHECK_MESSAGE(!is_english(match[1]),
                                        file.place(static_cast<std::size_t>(match.position())), ": ",
                                        match.str(), " belongs in grammar/screen.yaml");
                      });
    }
}

} // namespace
} // namespace frupal::project
