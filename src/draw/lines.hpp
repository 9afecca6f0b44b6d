#pragma once

#include "draw/grid.hpp"

#include <limits>

// Styled text that has been measured but not yet placed.
namespace frupal {

struct Span {
    std::string text;
    Style style;
    std::optional<Target> target{};
};

using Line = std::vector<Span>;
using Lines = std::vector<Line>;

int columns(const Line& line);

template <class Container>
int count_of(const Container& container) {
    return static_cast<int>(container.size());
}

std::string repeated(char32_t character, int times);
/// Cut to `width` columns, ending in an ellipsis if anything is lost.
std::string shorten(std::string_view text, int width);
/// Cut or filled with spaces to exactly `width` columns.
std::string fit(std::string_view text, int width);
Line fit(const Line& line, int width);

/// With a space on each side, unless it is empty.
std::string padded(const std::string& text);
/// The text in `style`, except that the first occurrence of `part` is in the plain style.
Line highlight(const std::string& text, const std::string& part, Style style);

/// `left` and `right` at the two ends of `width` columns. The left one is cut if they do not fit.
Line spread(const Line& left, const Line& right, int width);
/// A rule across `width` columns with a title in it, and perhaps a remark at its end.
Line section_rule(std::string_view title, int width, std::string_view remark = {});

/// The line, with a click anywhere on it standing for `target`.
Line clickable(Line line, const Target& target);

/// Spans to a line, or lines to lines.
template <class Part>
void append(std::vector<Part>& parts, const std::vector<Part>& more) {
    parts.insert(parts.end(), more.begin(), more.end());
}

/// Adds nothing for an empty text.
void append_wrapped(Lines& lines, std::string_view text, Style style, int width);
/// Wraps the text to the right of `head`, which stands on its first line only.
void append_hanging(Lines& lines, Span head, std::string_view text, int width);
/// Goes on the last line if it fits there, and otherwise on a new one.
void append_flowing(Lines& lines, const Line& piece, int width);
/// A section_rule(), with a blank line between it and anything before.
void append_section(Lines& lines, std::string_view title, int width);
/// Keeps the first `height` lines, and marks the last of them if there were more.
void cut_to(Lines& lines, int height, int width);
/// The text, wrapped and then cut.
Lines text_block(std::string_view text, Style style, int width, int height = std::numeric_limits<int>::max());

} // namespace frupal
