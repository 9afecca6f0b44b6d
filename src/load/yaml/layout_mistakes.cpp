#include "load/yaml/layout_mistakes.hpp"

#include "platform/strings.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

constexpr std::u32string_view no_break_spaces = U"\u00A0\u2007\u202F";
constexpr std::u32string_view invisible_spaces = U"\u200B\u2060\uFEFF";
constexpr std::u32string_view other_spaces =
    U"\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2008\u2009\u200A\u205F\u3000";
constexpr std::u32string_view other_dashes = U"\u2010\u2011\u2012\u2013\u2014\u2015\u2212\uFF0D";
constexpr std::u32string_view bullets = U"\u00B7\u2022\u2023\u2043\u2219\u25AA\u25CF\u25E6\u30FB\uF0B7";

char32_t character_at(std::string_view text, std::size_t offset) {
    constexpr std::size_t longest = 4;
    return offset < text.size() ? decode_utf8(text.substr(offset, longest)).front() : U'\n';
}

bool is_among(char32_t character, std::u32string_view characters) {
    return characters.find(character) != std::u32string_view::npos;
}

/// Empty for any other character.
std::string odd_space_message(char32_t character) {
    const std::string_view name = is_among(character, no_break_spaces)    ? "a no-break space"
                                  : is_among(character, invisible_spaces) ? "an invisible space"
                                  : is_among(character, other_spaces)     ? "a special space"
                                                                          : "";
    return name.empty() ? ""
                        : fmt::format("this is {} (U+{:04X}), as from a web page; YAML wants plain spaces",
                                      name, std::uint32_t{character});
}

std::size_t start_of_line(std::string_view text, std::size_t offset) {
    return text.substr(0, offset).rfind('\n') + 1;
}

/// Whether the line is part of a `|` or `>` text.
bool is_in_block(std::string_view text, std::size_t start) {
    std::size_t indent = text.find_first_not_of(' ', start) - start;
    while (start > 0 && indent > 0) {
        const std::size_t end = start - 1;
        start = start_of_line(text, end);
        const std::string_view line = text.substr(start, end - start);
        if (const std::size_t less = line.find_first_not_of(' '); less < indent) {
            indent = less;
            const Words words = split_at_spaces(line.substr(0, line.find(" #")));
            if (!words.empty() && words.back().find_first_of("|>") == 0) {
                return true;
            }
        }
    }
    return false;
}

/// In the line's indentation, in or after its dash, or after its key's colon.
std::optional<LayoutMistake> mistake_on_line(std::string_view text, std::size_t start) {
    const std::string_view line = text.substr(start, text.find('\n', start) - start);
    const std::size_t first = line.find_first_not_of(" -");
    const char32_t character = character_at(line, first);
    std::optional<LayoutMistake> mistake;
    if (std::string space = odd_space_message(character); !space.empty()) {
        mistake = LayoutMistake{start + first, std::move(space)};
    } else if (is_among(character, other_dashes) || is_among(character, bullets)) {
        // A legend may have one as its key.
        if (!trim(line.substr(first + encode_utf8(character).size())).starts_with(':')) {
            mistake = LayoutMistake{
                start + first,
                fmt::format("this is a {} (U+{:04X}); an item of a list starts with a plain hyphen (-)",
                            is_among(character, bullets) ? "bullet" : "typographic dash",
                            std::uint32_t{character})};
        }
    } else if (const std::size_t colon = line.find_first_of(":\"'#");
               colon != std::string_view::npos && line[colon] == ':') {
        if (space = odd_space_message(character_at(line, colon + 1)); !space.empty()) {
            mistake = LayoutMistake{start + colon + 1, std::move(space)};
        }
    }
    return mistake && !is_in_block(text, start) ? mistake : std::nullopt;
}

} // namespace

std::optional<LayoutMistake> layout_mistake_at(std::string_view text, std::size_t offset) {
    const std::optional<LayoutMistake> mistake = mistake_on_line(text, start_of_line(text, offset));
    // An error further on is in a value, which the mistake accounts for only if it is in that value's key.
    return mistake && (offset <= mistake->offset ||
                       text.substr(mistake->offset, offset - mistake->offset).find(": ") !=
                           std::string_view::npos)
               ? mistake
               : std::nullopt;
}

std::optional<LayoutMistake> layout_mistake_near(std::string_view text, std::size_t offset) {
    const std::size_t start = start_of_line(text, offset);
    const std::size_t before = text.substr(0, start).find_last_not_of(" \n");
    const std::optional<LayoutMistake> earlier =
        before != std::string_view::npos ? mistake_on_line(text, start_of_line(text, before)) : std::nullopt;
    return earlier ? earlier : mistake_on_line(text, start);
}

} // namespace frupal
