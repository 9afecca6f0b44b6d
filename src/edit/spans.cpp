#include "edit/spans.hpp"

#include "edit/edit_error.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace frupal::edit {
namespace {

using Style = Span::Style;

constexpr std::string_view blanks = " \t\n";

/// Scans the text, using its parsed tree to know what comes next.
class SpanFinder {
public:
    explicit SpanFinder(std::string_view text) : text_(text) {}

    Span run(const Node& root) {
        for (skip_blanks(); next() == '%'; skip_blanks()) {
            at_ = line_end(text_, at_);
        }
        at_ += text_.substr(at_).starts_with("---") ? 3 : 0;
        return value(root, 0);
    }

private:
    char next() const { return at_ < text_.size() ? text_[at_] : '\0'; }

    void skip_blanks() {
        for (char byte = next(); byte == ' ' || byte == '\n' || byte == '\t' || byte == '#'; byte = next()) {
            at_ = byte == '#' ? line_end(text_, at_) : at_ + 1;
        }
    }

    void skip_over(std::string_view characters) {
        at_ = std::min(text_.find_first_not_of(characters, at_), text_.size());
    }
    void skip_name() { at_ = std::min(text_.find_first_of(" \t\n,[]{}", at_), text_.size()); }

    bool accept(char character) {
        const std::size_t before = at_;
        skip_blanks();
        const bool found = next() == character;
        at_ = found ? at_ + 1 : before;
        return found;
    }

    void expect(char character) {
        if (!accept(character)) {
            skip_blanks();
            throw EditError(
                fmt::format("Line {} has a repeated key, or YAML that the editor cannot safely rewrite.",
                            1 + std::ranges::count(text_.substr(0, at_), '\n')));
        }
    }

    /// `indent` is the least for a line of block text.
    Span value(const Node& node, std::size_t indent) {
        if (node.is_empty()) {
            return nothing();
        }
        skip_blanks();
        if (next() == '&') {
            skip_name();
            skip_blanks();
        }
        Span span{.begin = at_};
        const char first = next();
        if (first == '*') {
            span.style = Style::alias;
            skip_name();
        } else if (node.is_scalar()) {
            span.style = text_value(node, indent);
        } else {
            span.style = first == (node.is_list() ? '[' : '{') ? Style::flow : Style::block;
            children(node, span);
        }
        span.end = at_;
        return span;
    }

    Span nothing() {
        const std::size_t before = at_;
        skip_over(" \t");
        const std::size_t begin = at_;
        if (next() != '#') {
            skip_name();
        }
        at_ = at_ == begin ? before : at_;
        return {.begin = std::min(begin, at_), .end = at_};
    }

    Style text_value(const Node& node, std::size_t indent) {
        const char first = next();
        if (first == '"' || first == '\'') {
            quoted(first);
            return Style::quoted;
        }
        if (first == '|' || first == '>') {
            block_text(indent);
            return first == '|' ? Style::literal : Style::folded;
        }
        if (text_.substr(at_).starts_with(node.text)) {
            at_ += node.text.size();
            return Style::plain;
        }
        for (const char character : node.text) {
            if (blanks.find(character) == std::string::npos) {
                skip_over(blanks);
                ++at_;
            }
        }
        return Style::plain;
    }

    void quoted(char quote) {
        for (++at_; at_ < text_.size();) {
            const char character = text_[at_++];
            if (quote == '"' ? character == '\\' : character == quote && next() == quote) {
                ++at_;
            } else if (character == quote) {
                return;
            }
        }
    }

    void block_text(std::size_t indent) {
        skip_name();
        const bool indent_is_given = text_.substr(at_ - 2, 2).find_first_of("123456789") != std::string::npos;
        bool is_first = !indent_is_given;
        for (std::size_t end = line_end(text_, at_); end < text_.size();) {
            const std::size_t start = end + 1;
            end = line_end(text_, start);
            const std::size_t depth = text_.substr(start, end - start).find_first_not_of(' ');
            if (depth == std::string::npos) {
                continue;
            }
            if (depth < indent) {
                return;
            }
            indent = is_first ? depth : indent;
            is_first = false;
            at_ = end;
        }
    }

    void children(const Node& node, Span& span) {
        const bool in_brackets = span.style == Style::flow;
        at_ += in_brackets ? 1 : 0;
        span.children.reserve(node.items.size() + node.entries.size());
        for (std::size_t index = 0; index < node.items.size() + node.entries.size(); ++index) {
            skip_blanks();
            Span::Child child{.begin = at_, .key_end = at_};
            if (node.is_map()) {
                child.key_end = value(node.entries[index].key, 0).end;
            }
            if (in_brackets) {
                child.lead_end = node.is_map() && accept(':') ? at_ : std::string::npos;
            } else {
                expect(node.is_map() ? ':' : '-');
                child.lead_end = at_;
            }
            child.value = value(node.is_map() ? node.entries[index].value : node.items[index],
                                in_brackets ? 0 : column_of(text_, child.begin) + 1);
            child.comma = in_brackets && accept(',') ? at_ - 1 : std::string::npos;
            span.children.push_back(std::move(child));
        }
        if (in_brackets) {
            expect(node.is_map() ? '}' : ']');
        }
    }

    std::string_view text_;
    std::size_t at_ = 0;
};

} // namespace

Span find_spans(std::string_view text, const Node& root) {
    return SpanFinder(text).run(root);
}

std::size_t line_start(std::string_view text, std::size_t offset) {
    return offset == 0 ? 0 : text.rfind('\n', offset - 1) + 1;
}

std::size_t line_end(std::string_view text, std::size_t offset) {
    return std::min(text.find('\n', offset), text.size());
}

std::size_t column_of(std::string_view text, std::size_t offset) {
    return offset - line_start(text, offset);
}

} // namespace frupal::edit
