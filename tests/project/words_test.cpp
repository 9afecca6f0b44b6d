#include "platform/strings.hpp"
#include "project/sources.hpp"

#include <doctest/doctest.h>

#include <cctype>
#include <map>

namespace frupal::project {
namespace {

/// Each id, and a place where it is written.
using Ids = std::map<std::string, std::string>;

/// True for "sword" in "a sword", "magic_sword" and "MagicSword", but not in "password".
bool starts_word(const std::string& text, std::size_t at) {
    const auto letter = [&](std::size_t index) { return static_cast<unsigned char>(text[index]); };
    return at == 0 || std::isalpha(letter(at - 1)) == 0 ||
           (std::isupper(letter(at)) != 0 && std::islower(letter(at - 1)) != 0);
}

Ids ids_in_code(const std::vector<SourceFile>& files) {
    Ids ids;
    for (const SourceFile& file : files) {
        for (const std::size_t close : occurrences(file.text, "\"_msg")) {
            const std::size_t start = file.text.rfind('"', close - 1) + 1;
            // The empty one is the operator's own definition.
            if (file.is_code() && start < close) {
                ids.emplace(file.text.substr(start, close - start), file.place(close));
            }
        }
    }
    return ids;
}

Ids ids_in_messages(const std::vector<SourceFile>& files) {
    Ids ids;
    for (const SourceFile& file : files) {
        if (file.path != "grammar/messages.yaml" && file.path != "grammar/screen.yaml") {
            continue;
        }
        std::size_t offset = 0;
        for (const std::string_view line : split(file.text, '\n')) {
            const std::size_t end = line.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_");
            if (end != 0 && end != std::string_view::npos && line[end] == ':') {
                const bool is_new = ids.emplace(line.substr(0, end), file.place(offset)).second;
                CHECK_MESSAGE(is_new, file.place(offset), ": this id is there twice");
            }
            offset += line.size() + 1;
        }
    }
    return ids;
}

/// A line for each of `ids` that `others` lacks.
std::string missing_from(const Ids& others, const Ids& ids) {
    std::string lines;
    for (const auto& [id, place] : ids) {
        if (!others.contains(id)) {
            lines += "\n" + place + ": " + id;
        }
    }
    return lines;
}

TEST_CASE("the engine and the grammar know no game's nouns") {
    for (const SourceFile& file : product_files()) {
        const std::string text = lower_case(file.text);
        for (const std::string noun :
             {"whiffle", "grovnick", "diamond", "sword", "monster", "lantern", "smuggler"}) {
            for (const std::size_t at : occurrences(text, noun)) {
                CHECK_MESSAGE(!starts_word(file.text, at), file.place(at), ": ", noun, " belongs in worlds/");
            }
        }
    }
}

TEST_CASE("the code and grammar/messages.yaml name the same messages") {
    const std::vector<SourceFile> files = product_files();
    const Ids used = ids_in_code(files);
    const Ids defined = ids_in_messages(files);
    REQUIRE(!used.empty());

    const std::string undefined = missing_from(defined, used);
    CHECK_MESSAGE(undefined.empty(), "grammar/messages.yaml lacks these:", undefined);
    const std::string unused = missing_from(used, defined);
    CHECK_MESSAGE(unused.empty(), "no code uses these:", unused);
}

} // namespace
} // namespace frupal::project
