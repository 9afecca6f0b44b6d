#include "platform/strings.hpp"
#include "project/sources.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cctype>

namespace frupal::project {
namespace {

bool speaks_to_players(const std::string& path) {
    const bool is_for_authors = path.starts_with("src/game/author/") || path == "src/narrate/rule_trace.cpp";
    return !is_for_authors && (path.starts_with("src/game/") || path.starts_with("src/command/") ||
                               path.starts_with("src/narrate/"));
}

/// The string literals of a line of code, up to any comment.
Words literals_in(std::string_view line) {
    Words literals;
    bool is_inside = false;
    const std::string code = replace_all(replace_all(line, "\\\"", ""), "'\"'", "");
    for (const std::string_view piece : split(code, '"')) {
        if (is_inside) {
            literals.emplace_back(piece);
        } else if (piece.find("//") != std::string_view::npos) {
            break;
        }
        is_inside = !is_inside;
    }
    return literals;
}

bool has_two_words(const std::string& text) {
    const auto is_word = [](const std::string& piece) {
        return std::isalpha(static_cast<unsigned char>(piece.front())) != 0;
    };
    return std::ranges::count_if(split_at_spaces(text), is_word) >= 2;
}

TEST_CASE("no sentence for the player is written in the game, the parser or the narrator") {
    REQUIRE(has_two_words(literals_in(R"(say('"', "It is so."); // "Nor this.")").at(0)));
    // It marks a file as a transcript, so a world must not change it.
    const std::string file_marker = "# Transcript of ";
    for (const SourceFile& file : product_files()) {
        std::size_t offset = 0;
        for (const std::string_view line : split(file.text, '\n')) {
            for (const std::string& literal : speaks_to_players(file.path) ? literals_in(line) : Words()) {
                const bool is_sentence = has_two_words(literal) && literal != file_marker;
                CHECK_MESSAGE(!is_sentence, file.place(offset), ": this belongs in grammar/: ", literal);
            }
            offset += line.size() + 1;
        }
    }
}

} // namespace
} // namespace frupal::project
