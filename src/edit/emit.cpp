#include "edit/emit.hpp"

#include "edit/tree.hpp"
#include "platform/strings.hpp"
#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal::edit {
namespace {

constexpr std::size_t line_width = 110;
/// Allowed for the key, when it is judged whether a value fits beside it.
constexpr std::size_t key_width = 16;
constexpr std::size_t step = 2;

bool can_be_plain(std::string_view text, bool in_brackets) {
    if (parse_integer(text)) {
        return trim(text) == text;
    }
    return !text.empty() && trim(text) == text && is_letter_or_digit(decode_utf8(text).front()) &&
           lower_case(text) != "null" &&
           text.find_first_of(in_brackets ? ":#\n,[]{}?\"'" : ":#\n") == std::string::npos;
}

std::string indented(std::string_view header, const Words& lines, std::size_t column) {
    std::string text(header);
    for (const std::string& line : lines) {
        text += "\n" + (line.empty() ? "" : std::string(column, ' ') + line);
    }
    return text;
}

/// None if the text would not read back the same.
std::optional<std::string> block_text(const std::string& text, std::size_t column) {
    if (text.starts_with(' ') || text.starts_with('\n') || text.ends_with("\n\n") || text.ends_with(' ') ||
        text.find(" \n") != std::string::npos) {
        return std::nullopt;
    }
    if (text.find('\n') != std::string::npos) {
        const std::vector<std::string_view> lines = split(text, '\n');
        const bool has_last_break = text.ends_with('\n');
        return indented(has_last_break ? " |" : " |-",
                        Words(lines.begin(), lines.end() - (has_last_break ? 1 : 0)), column);
    }
    const Words lines = wrap(text, static_cast<int>(line_width - std::min(column, line_width / 2)));
    const bool folds = lines.size() + (text.size() + column + key_width > line_width ? 1 : 0) > 1 &&
                       join(lines, " ") == text && text.find("  ") == std::string::npos;
    return folds ? std::optional(indented(" >-", lines, column)) : std::nullopt;
}

} // namespace

std::string emit_key(const Node& key) {
    // A legend's keys look best all alike.
    const bool is_glyph = decode_utf8(key.text).size() == 1;
    return is_glyph ? double_quoted(key.text) : emit_inline(key, true);
}

std::string emit_inline(const Node& node, bool in_brackets) {
    if (node.is_scalar()) {
        return can_be_plain(node.text, in_brackets) ? node.text : double_quoted(node.text);
    }
    Words parts;
    std::ranges::transform(node.items, std::back_inserter(parts),
                           [](const Node& item) { return emit_inline(item, true); });
    std::ranges::transform(node.entries, std::back_inserter(parts), [](const Entry& entry) {
        return emit_key(entry.key) + ": " + emit_inline(entry.value, true);
    });
    return node.is_list() ? "[" + join(parts, ", ") + "]" : "{" + join(parts, ", ") + "}";
}

std::string emit_block_value(const Node& node, std::size_t column) {
    std::string one_line = " " + emit_inline(node, false);
    if (node.is_scalar()) {
        return block_text(node.text, column + step).value_or(one_line);
    }
    if (node.entries.empty() || (!is_tall(node) && column + key_width + one_line.size() <= line_width)) {
        return one_line;
    }
    Words lines;
    std::ranges::transform(node.entries, std::back_inserter(lines), [&](const Entry& entry) {
        return emit_key(entry.key) + ":" + emit_block_value(entry.value, column + step);
    });
    return indented("", lines, column + step);
}

} // namespace frupal::edit
