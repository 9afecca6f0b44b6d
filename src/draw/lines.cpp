#include "draw/lines.hpp"

#include "platform/unicode.hpp"

#include <algorithm>

namespace frupal {

std::string repeated(char32_t character, int times) {
    return encode_utf8(std::u32string(static_cast<std::size_t>(std::max(times, 0)), character));
}

int columns(const Line& line) {
    int total = 0;
    for (const Span& span : line) {
        total += columns(span.text);
    }
    return total;
}

std::string shorten(std::string_view text, int width) {
    if (columns(text) <= width) {
        return std::string(text);
    }
    return width > 0 ? clip(text, width - 1) + "…" : "";
}

std::string fit(std::string_view text, int width) {
    const std::string kept = shorten(text, width);
    return kept + repeated(U' ', width - columns(kept));
}

Line fit(const Line& line, int width) {
    Line fitted;
    for (const Span& span : line) {
        fitted.push_back({shorten(span.text, width), span.style, span.target});
        width -= columns(fitted.back().text);
    }
    fitted.push_back({repeated(U' ', width), theme::plain});
    return fitted;
}

std::string padded(const std::string& text) {
    return text.empty() ? text : " " + text + " ";
}

Line highlight(const std::string& text, const std::string& part, Style style) {
    const std::size_t at = text.find(part);
    if (at == std::string::npos) {
        return {{text, style}};
    }
    return {{text.substr(0, at), style}, {part, theme::plain}, {text.substr(at + part.size()), style}};
}

Line spread(const Line& left, const Line& right, int width) {
    if (columns(right) == 0) {
        return fit(left, width);
    }
    Line line = fit(left, width - columns(right) - 1);
    line.push_back({" ", theme::plain});
    append(line, right);
    return line;
}

Line section_rule(std::string_view title, int width, std::string_view remark) {
    const std::string tail = remark.empty() ? "" : " " + std::string(remark);
    const std::string head = shorten(title, width - columns(tail) - 2) + " ";
    return {{head, theme::section},
            {repeated(U'─', width - columns(head) - columns(tail)), theme::faint},
            {tail, theme::plain}};
}

Line clickable(Line line, const Target& target) {
    for (Span& span : line) {
        span.target = target;
    }
    return line;
}

void append_wrapped(Lines& lines, std::string_view text, Style style, int width) {
    if (text.empty()) {
        return;
    }
    for (std::string& piece : wrap(text, width)) {
        lines.push_back({{std::move(piece), style}});
    }
}

void append_hanging(Lines& lines, Span head, std::string_view text, int width) {
    const int indent = columns(head.text);
    for (std::string& piece : wrap(text, width - indent)) {
        lines.push_back({head, {std::move(piece), theme::plain}});
        head.text = repeated(U' ', indent);
    }
}

void append_flowing(Lines& lines, const Line& piece, int width) {
    if (lines.empty() || columns(lines.back()) + 2 + columns(piece) > width) {
        lines.push_back(piece);
    } else {
        lines.back().push_back({"  ", theme::plain});
        append(lines.back(), piece);
    }
}

void append_section(Lines& lines, std::string_view title, int width) {
    if (!lines.empty()) {
        lines.emplace_back();
    }
    lines.push_back(section_rule(title, width));
}

Lines text_block(std::string_view text, Style style, int width, int height) {
    Lines lines;
    append_wrapped(lines, text, style, width);
    cut_to(lines, height, width);
    return lines;
}

void cut_to(Lines& lines, int height, int width) {
    if (count_of(lines) <= height) {
        return;
    }
    lines.resize(static_cast<std::size_t>(std::max(height, 0)));
    if (!lines.empty() && !lines.back().empty()) {
        Span& last = lines.back().back();
        last.text = shorten(last.text + "…", width - columns(lines.back()) + columns(last.text));
    }
}

} // namespace frupal
