#include "load/yaml/yaml_traps.hpp"

#include "load/yaml/fields.hpp"
#include "load/yaml/source_text.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

std::size_t offset_in(std::string_view text, std::string_view piece) {
    return static_cast<std::size_t>(piece.data() - text.data());
}

std::size_t start_of_line(std::string_view text, std::size_t offset) {
    return text.substr(0, offset).rfind('\n') + 1;
}

std::string_view line_at(std::string_view text, std::size_t offset) {
    const std::size_t start = start_of_line(text, offset);
    return text.substr(start, text.find('\n', start) - start);
}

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
    const std::string_view line = line_at(text, start);
    const std::size_t first = line.find_first_not_of(" -");
    const char32_t character = character_at(line, first);
    LayoutMistake mistake{start + first, odd_space_message(character)};
    if (is_among(character, other_dashes) || is_among(character, bullets)) {
        // A legend may have one as its key.
        if (!trim(line.substr(first + encode_utf8(character).size())).starts_with(':')) {
            mistake.message = fmt::format(
                "this is a {} (U+{:04X}); an item of a list starts with a plain hyphen (-)",
                is_among(character, bullets) ? "bullet" : "typographic dash", std::uint32_t{character});
        }
    } else if (const std::size_t colon = line.find_first_of(":\"'#");
               mistake.message.empty() && colon != std::string_view::npos && line[colon] == ':') {
        mistake = {start + colon + 1, odd_space_message(character_at(line, colon + 1))};
    }
    return mistake.message.empty() || is_in_block(text, start) ? std::nullopt : std::optional(mistake);
}

/// What follows `key: ` or `- ` on a line.
std::string_view value_on(std::string_view line) {
    line = trim(line);
    while (line.starts_with("- ")) {
        line = trim(line.substr(2));
    }
    const std::size_t colon = line.find(": ");
    return colon == std::string::npos || line.starts_with('"') ? line : trim(line.substr(colon + 2));
}

/// The last quote before `end` that opens a value and is not closed on its line.
std::optional<std::size_t> unclosed_quote(std::string_view text, std::size_t end) {
    std::optional<std::size_t> found;
    for (const std::string_view line : split(text.substr(0, text.find('\n', end)), '\n')) {
        const std::string_view value = value_on(line);
        const std::size_t last = line.rfind('"');
        if (value.find_first_of("\"'") == 0 && value.find(value.front(), 1) == std::string::npos) {
            found = offset_in(text, value);
        } else if (std::ranges::count(line, '"') % 2 == 1 && last > 0 &&
                   (line[last - 1] == ' ' || line[last - 1] == '[')) {
            found = offset_in(text, line) + last;
        }
    }
    return found;
}

/// The nearest line above the one at `offset` that opens a bracket which is still open there.
std::optional<std::string_view> line_with_open_bracket(std::string_view text, std::size_t offset) {
    std::vector<std::string_view> lines = split(text.substr(0, start_of_line(text, offset)), '\n');
    std::ranges::reverse(lines);
    int open = 0;
    for (const std::string_view line : lines) {
        const std::size_t last_quote = line.rfind('"');
        for (const char byte :
             line.substr(0, line.find(" #", last_quote == std::string::npos ? 0 : last_quote))) {
            open += byte == '{' || byte == '[' ? 1 : 0;
            open -= byte == '}' || byte == ']' ? 1 : 0;
        }
        if (open > 0) {
            return line;
        }
    }
    return std::nullopt;
}

/// The parenthesis of `f(1, "a")`, in which YAML fails after the second value.
std::optional<std::size_t> split_call_before(std::string_view text, std::size_t offset) {
    const std::size_t start = start_of_line(text, offset);
    const std::string_view before = text.substr(start, offset - start);
    const std::size_t last = before.find_last_of("()");
    return last != std::string::npos && before[last] == '(' && before.find(',', last) != std::string::npos &&
                   std::ranges::count(before.substr(0, last), '"') % 2 == 0
               ? std::optional(start + last)
               : std::nullopt;
}

/// The # of `{color: #3a7d44}`, if there is one up to the line of `offset`.
std::optional<std::size_t> color_that_hides_a_bracket(std::string_view text, std::size_t offset) {
    for (const std::string_view line : split(text.substr(0, text.find('\n', offset)), '\n')) {
        const std::size_t sign = line.find(": #");
        if (sign != std::string::npos && line.find('{') < sign && line.find('#') > sign &&
            parse_color(line.substr(sign + 2, 7)) && std::ranges::count(line.substr(0, sign), '"') % 2 == 0) {
            return offset_in(text, line) + sign + 2;
        }
    }
    return std::nullopt;
}

std::string_view advice_for(std::string_view line, bool in_brackets) {
    constexpr std::string_view signs = "%@`*&!|>?,:";
    const std::string_view value = value_on(line);
    if (line.find('\t') != std::string::npos) {
        return "there is a tab on this line; YAML wants spaces";
    }
    if (line.starts_with("```")) {
        return "this is a Markdown fence; delete it, and the one at the end";
    }
    if (line.find("\u201C") != std::string::npos || line.find("\u201D") != std::string::npos) {
        return "curly quotes do not quote in YAML; use straight ones (\")";
    }
    if (value.starts_with('{') && !value.ends_with('}') && value.find('}') != std::string::npos) {
        return "if this is a text that starts with a brace, put it in quotes";
    }
    if (trim(line).starts_with("* ")) {
        return "an item of a list starts with a hyphen (-), and not a star";
    }
    if (value == "-" || value.find_first_of(signs) == 0 || trim(line).find_first_of(signs) == 0) {
        return "YAML gives that first character a meaning; put it in quotes";
    }
    if (value.starts_with('\'') && value.find('\'', 1) + 1 < value.size()) {
        return "an apostrophe ends a text in single quotes; put it in double quotes";
    }
    if (value.starts_with('"') && value.find('"', 1) + 1 < value.size()) {
        return "the text goes on after its closing quote; put the whole of it in single quotes";
    }
    if (in_brackets) {
        return "look at the brackets here; between them, a text with a brace, a bracket or a colon needs "
               "quotes";
    }
    if (value.find(": ") != std::string::npos && value.find_first_of("{[\"'") != 0) {
        return "if this is a text with a colon in it, put it in quotes";
    }
    return "look at the indentation, brackets and quotes here and just above";
}

void refuse_conflict_markers(const Problems& problems, std::uint32_t file) {
    const std::string_view text = problems.text(file);
    for (std::size_t start = 0; start < text.size();
         start = std::min(text.find('\n', start), text.size()) + 1) {
        constexpr std::size_t length = 7;
        const std::string_view line = text.substr(start, length + 1);
        const std::string_view marker = trim(line.substr(0, line.find('\n')));
        if (line.starts_with(marker) &&
            (marker == "<<<<<<<" || marker == "=======" || marker == ">>>>>>>" || marker == "|||||||")) {
            throw LoadError(problems.spot_at(file, start),
                            "this is a merge conflict marker; keep one version of the lines between <<<<<<< "
                            "and >>>>>>>, and delete the markers");
        }
    }
}

/// One on the line of `offset` or on the line before, since YAML often fails only after it.
std::optional<LayoutMistake> layout_mistake_near(std::string_view text, std::size_t offset) {
    const std::size_t start = start_of_line(text, offset);
    const std::size_t before = text.substr(0, start).find_last_not_of(" \n");
    const std::optional<LayoutMistake> earlier =
        before != std::string_view::npos ? mistake_on_line(text, start_of_line(text, before)) : std::nullopt;
    return earlier ? earlier : mistake_on_line(text, start);
}

void warn_of_vanished_keys(Problems& problems, std::uint32_t file) {
    const std::string_view text = problems.text(file);
    for (std::size_t offset = text.find(" #: "); offset != std::string::npos;
         offset = text.find(" #: ", offset + 1)) {
        const std::size_t before = text.find_last_not_of(' ', offset);
        if ((before == std::string::npos || text[before] == '\n') && trim(line_at(text, offset)).size() > 3) {
            problems.warn(problems.spot_at(file, offset + 1),
                          "this line is a comment; if # is meant as a key, put it in quotes");
            return;
        }
    }
}

} // namespace

void check_source_text(Problems& problems, std::uint32_t file) {
    const std::string_view text = problems.text(file);
    if (text.starts_with("{\\rtf")) {
        throw LoadError(Spot{file}, "this file is rich text (RTF); save it as plain text");
    }
    if (const std::optional<std::size_t> offset = find_other_encoding(text)) {
        throw LoadError(problems.spot_at(file, *offset),
                        "this is not UTF-8; the file seems to be in another encoding, so save it as UTF-8");
    }
    refuse_conflict_markers(problems, file);
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        const auto byte = static_cast<unsigned char>(text[offset]);
        if (byte < ' ' && byte != '\n' && byte != '\t') {
            throw LoadError(problems.spot_at(file, offset),
                            "a control character (code {}) is not allowed in a world", byte);
        }
        if (byte == '\t' && (offset == 0 || text[offset - 1] == '\n') &&
            !trim(line_at(text, offset)).empty() && !trim(line_at(text, offset)).starts_with('#')) {
            throw LoadError(problems.spot_at(file, offset),
                            "this line is indented with a tab; YAML wants spaces");
        }
    }
    warn_of_vanished_keys(problems, file);
}

void warn_if_cut_by_comment(Problems& problems, const Node& scalar) {
    const std::string_view text = problems.text(scalar.spot.file);
    const std::string_view rest = text.substr(std::min<std::size_t>(scalar.spot.offset, text.size()));
    if (!rest.starts_with(scalar.text)) {
        return;
    }
    const std::string_view after = rest.substr(scalar.text.size(), 3);
    if (!after.starts_with(" #")) {
        return;
    }
    if (scalar.text.starts_with("\u201C") && scalar.text.find("\u201D") == std::string::npos) {
        problems.warn(scalar.spot, "curly quotes do not quote, so the # starts a comment; use straight ones");
    } else if (after.size() == 3 && after[2] != ' ' && after[2] != '\n') {
        const auto offset = static_cast<std::uint32_t>(scalar.spot.offset + scalar.text.size() + 1);
        problems.warn({scalar.spot.file, offset, scalar.spot.line},
                      "from the # on, this is a comment; if it is part of the text, put it in quotes");
    }
}

void warn_if_block_is_cut(Problems& problems, const Node& key, const Node& value) {
    const std::string_view text = problems.text(value.spot.file);
    const std::string_view block = text.substr(std::min<std::size_t>(value.spot.offset, text.size()));
    if ((!block.starts_with('|') && !block.starts_with('>')) || value.spot.line != key.spot.line) {
        return;
    }
    const std::size_t key_indent = key.spot.offset - start_of_line(text, key.spot.offset);
    std::size_t first_indent = 0;
    for (std::size_t end = block.find('\n'); end != std::string::npos; end = block.find('\n', end + 1)) {
        const std::size_t start = block.find_first_not_of(" \t", end + 1);
        if (start == std::string::npos || block[start] == '\n') {
            continue;
        }
        const std::size_t indent = start - end - 1;
        first_indent = first_indent == 0 ? indent : first_indent;
        if (indent > key_indent && indent < first_indent && block[start] == '#') {
            const auto lines = static_cast<std::uint32_t>(std::ranges::count(block.substr(0, start), '\n'));
            problems.warn({value.spot.file, static_cast<std::uint32_t>(value.spot.offset + start),
                           value.spot.line + lines},
                          "this line is indented less than the text's first, so YAML takes it for a comment");
        }
        if (indent <= key_indent || indent < first_indent) {
            return;
        }
    }
}

std::optional<LayoutMistake> layout_mistake_at(std::string_view text, std::size_t offset) {
    const std::optional<LayoutMistake> mistake = mistake_on_line(text, start_of_line(text, offset));
    // An error further on is in a value, which the mistake accounts for only if it is in that value's key.
    return mistake && (offset <= mistake->offset ||
                       text.substr(mistake->offset, offset - mistake->offset).find(": ") !=
                           std::string_view::npos)
               ? mistake
               : std::nullopt;
}

LoadError explain_syntax_error(const Problems& problems, Spot spot, const std::string& complaint) {
    const std::string_view text = problems.text(spot.file);
    if (const std::optional<std::size_t> color = color_that_hides_a_bracket(text, spot.offset)) {
        return {problems.spot_at(spot.file, *color),
                "a # starts a comment, so write a colour in quotes: \"#rrggbb\""};
    }
    const std::optional<std::size_t> quote = unclosed_quote(text, spot.offset);
    if (complaint.find("EOF") != std::string::npos) {
        return quote ? LoadError(problems.spot_at(spot.file, *quote), "this quote is never closed")
                     : LoadError(spot, "the file ends inside quotes; a quote is never closed");
    }
    if (quote) {
        // The next text's opening quote closes it, and YAML reports the error there.
        const Spot opening = problems.spot_at(spot.file, *quote);
        const Spot closing = problems.spot_at(spot.file, text.find(text[*quote], *quote + 1));
        if (opening.line < spot.line && closing.line == spot.line) {
            return {opening,
                    fmt::format("this quote is not closed until line {}; is one missing?", spot.line)};
        }
    }
    if (const std::optional<LayoutMistake> mistake = layout_mistake_near(text, spot.offset)) {
        return {problems.spot_at(spot.file, mistake->offset), mistake->message};
    }
    // YAML takes the line that has one for the start of a longer key or text, and fails on the next.
    const std::size_t odd = text.rfind("\u00A0", text.find('\n', spot.offset));
    if (odd != std::string::npos && odd > 0 &&
        std::string_view(":- \n").find(text[odd - 1]) != std::string::npos &&
        problems.spot_at(spot.file, odd).line + 1 >= spot.line) {
        return {problems.spot_at(spot.file, odd),
                "this is a no-break space, as from a web page; YAML wants a plain one"};
    }
    // YAML allows a question mark in a plain text between brackets, but yaml-cpp ends the text there.
    const bool in_brackets = complaint.find("flow not found") != std::string::npos;
    if (character_at(text, spot.offset) == U'?' && (in_brackets || complaint == "unknown token")) {
        return {spot, "between brackets, a text with a question mark needs quotes; put it in quotes"};
    }
    if (const auto call = in_brackets ? split_call_before(text, spot.offset) : std::nullopt) {
        return {problems.spot_at(spot.file, *call), std::string(split_call_advice)};
    }
    if (complaint.starts_with("invalid unicode")) {
        return {spot, "this \\u escape is no character, or half of one; type the character itself, or write "
                      "it with eight digits, as in \\U0001F600"};
    }
    if (const auto line = in_brackets ? line_with_open_bracket(text, spot.offset) : std::nullopt) {
        return {spot, fmt::format("this is not valid YAML ({}); is the bracket on line {} closed?{}",
                                  complaint, problems.spot_at(spot.file, offset_in(text, *line)).line,
                                  line->find(" #") != std::string::npos
                                      ? " If its # is not a comment, put it in quotes"
                                      : "")};
    }
    return {spot, fmt::format("this is not valid YAML ({}): {}", complaint,
                              advice_for(line_at(text, spot.offset), in_brackets))};
}

} // namespace frupal
