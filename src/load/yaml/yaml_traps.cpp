#include "load/yaml/yaml_traps.hpp"

#include "load/yaml/layout_mistakes.hpp"
#include "load/yaml/source_text.hpp"
#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal {
namespace {

std::size_t offset_in(std::string_view text, std::string_view piece) {
    return static_cast<std::size_t>(piece.data() - text.data());
}

std::string_view line_at(std::string_view text, std::size_t offset) {
    const std::size_t start = text.substr(0, offset).rfind('\n') + 1;
    return text.substr(start, text.find('\n', start) - start);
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
    std::vector<std::string_view> lines = split(text.substr(0, offset_in(text, line_at(text, offset))), '\n');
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

/// YAML allows one in a plain text between brackets, but yaml-cpp ends the text there.
bool stops_at_question_mark(std::string_view text, std::size_t offset, const std::string& complaint) {
    const std::string_view rest = text.substr(std::min(offset, text.size()));
    return rest.starts_with('?') &&
           (complaint == "unknown token" || complaint.find("flow not found") != std::string::npos);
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

} // namespace

void check_source_bytes(const Problems& problems, std::uint32_t file) {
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
                            fmt::format("a control character (code {}) is not allowed in a world", byte));
        }
        if (byte == '\t' && (offset == 0 || text[offset - 1] == '\n') &&
            !trim(line_at(text, offset)).empty() && !trim(line_at(text, offset)).starts_with('#')) {
            throw LoadError(problems.spot_at(file, offset),
                            "this line is indented with a tab; YAML wants spaces");
        }
    }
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
    const std::size_t key_indent = key.spot.offset - offset_in(text, line_at(text, key.spot.offset));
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

std::optional<std::size_t> end_of_deep_brackets(std::string_view text) {
    constexpr int pile = 1000;
    int open = 0;
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        const char byte = text[offset];
        if (byte == ']' || byte == '}') {
            open = std::max(open - 1, 0);
        } else if ((byte == '[' || byte == '{') && ++open == pile) {
            return offset + 1;
        }
    }
    return std::nullopt;
}

LoadError explain_syntax_error(const Problems& problems, Spot spot, const std::string& complaint) {
    const std::string_view text = problems.text(spot.file);
    const std::optional<std::size_t> quote = unclosed_quote(text, spot.offset);
    if (quote && complaint.find("EOF") != std::string::npos) {
        return {problems.spot_at(spot.file, *quote), "this quote is never closed"};
    }
    if (complaint.find("EOF") != std::string::npos) {
        return {spot, "the file ends inside quotes; a quote is never closed"};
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
    if (stops_at_question_mark(text, spot.offset, complaint)) {
        return {spot, "between brackets, a text with a question mark needs quotes; put it in quotes"};
    }
    if (complaint.starts_with("invalid unicode")) {
        return {spot, "this \\u escape is no character, or half of one; type the character itself, or write "
                      "it with eight digits, as in \\U0001F600"};
    }
    const bool in_brackets = complaint.find("flow not found") != std::string::npos;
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
