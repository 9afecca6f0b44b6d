#include "import/yaml_text.hpp"

#include "platform/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal::scott {

void append(Lines& lines, const Lines& more, std::string_view indent) {
    for (const std::string& line : more) {
        lines.push_back(line.empty() ? line : fmt::format("{}{}", indent, line));
    }
}

std::string literal(std::string_view text) {
    Lines lines;
    for (const std::string_view line : split(text, '\n')) {
        lines.emplace_back(trim(printable(line)));
    }
    const std::string joined = join(lines, "\n");
    std::string escaped;
    int open_braces = 0;
    for (const char byte : trim(joined)) {
        // `}}` is one brace only where it closes a `{{`.
        const bool is_doubled = byte == '{' || (byte == '}' && open_braces > 0);
        open_braces += !is_doubled ? 0 : byte == '{' ? 1 : -1;
        escaped.append(is_doubled ? 2 : 1, byte);
    }
    return escaped;
}

std::string quoted_entry(std::string_view key, std::string_view value) {
    return fmt::format("{}: {}", key, double_quoted(value));
}

Lines list_entry(std::string_view key, const Words& items) {
    constexpr std::size_t width = 100;
    Lines lines{fmt::format("{}: [", key)};
    for (const std::string& item : items) {
        if (&item != items.data()) {
            lines.back() += ',';
            if (lines.back().size() + item.size() > width) {
                lines.emplace_back(" ");
            }
            lines.back() += ' ';
        }
        lines.back() += item;
    }
    lines.back() += ']';
    return lines;
}

Lines effects_entry(std::string_view key, const Lines& effects) {
    if (effects.size() < 2) {
        return {fmt::format("{}: {}", key, effects.empty() ? "[]" : '{' + effects.front().substr(2) + '}')};
    }
    Lines lines{fmt::format("{}:", key)};
    append(lines, effects, "  ");
    return lines;
}

Lines list_item(const Lines& mapping) {
    Lines lines;
    append(lines, mapping, "  ");
    lines.front().front() = '-';
    return lines;
}

Lines branch(const std::string& condition, const Lines& then, const Lines& otherwise) {
    if (condition.empty() || (then.empty() && otherwise.empty())) {
        return then;
    }
    Lines lines{"if: " + condition};
    append(lines, effects_entry("then", then));
    if (!otherwise.empty()) {
        append(lines, effects_entry("else", otherwise));
    }
    return list_item(lines);
}

std::string say(std::string_view text, std::string_view effect) {
    return "- " + quoted_entry(effect, text);
}

} // namespace frupal::scott
