#pragma once

#include "load/yaml/node.hpp"

#include <string_view>

namespace frupal::edit {

/// Where a value is written. yaml-cpp tells only where one starts.
struct Span {
    enum class Style : std::uint8_t { nothing, plain, quoted, literal, folded, alias, flow, block };

    struct Child;

    Style style = Style::nothing;
    /// After any anchor, and up to its last character that is not blank or a comment.
    std::size_t begin = 0;
    std::size_t end = 0;
    /// One for each item or entry.
    std::vector<Child> children;
};

struct Span::Child {
    /// Of its key, its dash, or in brackets itself.
    std::size_t begin = 0;
    std::size_t key_end = 0;
    /// Just after its colon or dash; npos if it has neither.
    std::size_t lead_end = std::string_view::npos;
    Span value;
    /// The comma after it, or npos.
    std::size_t comma = std::string_view::npos;
};

/// `root` is what `text` parses to. Throws an EditError if it cannot follow how that was written.
Span find_spans(std::string_view text, const Node& root);

std::size_t line_start(std::string_view text, std::size_t offset);
/// The offset of the line break, or of the end of the text.
std::size_t line_end(std::string_view text, std::size_t offset);
std::size_t column_of(std::string_view text, std::size_t offset);

} // namespace frupal::edit
