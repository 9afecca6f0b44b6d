#include "edit/rewrite.hpp"

#include "edit/emit.hpp"
#include "edit/spans.hpp"
#include "edit/tree.hpp"
#include "platform/strings.hpp"

#include <algorithm>

namespace frupal::edit {
namespace {

using Style = Span::Style;

/// An item, or an entry.
struct Member {
    const Node* key;
    const Node* value;

    const Node& head() const { return key != nullptr ? *key : *value; }
};

std::vector<Member> members_of(const Node& node) {
    std::vector<Member> members;
    members.reserve(node.items.size() + node.entries.size());
    for (const Node& item : node.items) {
        members.push_back({nullptr, &item});
    }
    for (const Entry& entry : node.entries) {
        members.push_back({&entry.key, &entry.value});
    }
    return members;
}

bool have_one_place(const Node& one, const Node& other) {
    return one.spot.offset == other.spot.offset && one.spot.line == other.spot.line;
}

/// What has become of a collection's members. New ones can only be added at the end.
struct Fates {
    Fates(const Node& before, std::span<const Member> members, const Node& after) : kept(members.size()) {
        // In a collection that has been replaced whole, entries go by their keys, and items by their order.
        const bool is_edited = have_one_place(before, after);
        auto next = members.begin();
        for (const Member& member : members_of(after)) {
            const auto found = std::find_if(next, members.end(), [&](const Member& old) {
                return is_edited ? have_one_place(old.head(), member.head())
                                 : old.key == nullptr || old.key->text == member.head().text;
            });
            if (found != members.end()) {
                kept[static_cast<std::size_t>(found - members.begin())] = member;
                next = found + 1;
            } else {
                added.push_back(member);
                next = members.end();
            }
        }
    }

    /// By old position; none for one that has gone.
    std::vector<std::optional<Member>> kept;
    std::vector<Member> added;
};

class Rewriter {
public:
    explicit Rewriter(std::string_view text) : text_(text) {}

    std::vector<Splice> run(const Node& before, const Node& after) {
        collection(before, find_spans(text_, before), after, false);
        std::ranges::stable_sort(splices_, {},
                                 [](const Splice& one) { return std::pair(one.begin, one.end); });
        return std::move(splices_);
    }

private:
    void put(std::size_t begin, std::size_t end, std::string text) {
        splices_.push_back({begin, end, std::move(text)});
    }

    std::size_t after_spaces(std::size_t offset) const {
        return std::min(text_.find_first_not_of(" \t", offset), text_.size());
    }
    bool ends_its_line(std::size_t offset) const { return after_spaces(offset) == line_end(text_, offset); }
    bool starts_its_line(std::size_t offset) const {
        return after_spaces(line_start(text_, offset)) == offset;
    }

    void value(const Node& before, const Span::Child& child, const Node& after, bool in_brackets) {
        const Span& span = child.value;
        if (same(before, after)) {
            return;
        }
        const bool is_collection =
            span.style == Style::block || (span.style == Style::flow && !span.children.empty());
        if (is_collection && before.shape == after.shape) {
            collection(before, span, after, in_brackets);
        } else if (span.style == Style::literal && after.is_scalar() &&
                   fits_literal(before.text, after.text)) {
            literal(before.text, span, after.text);
        } else if (span.style == Style::flow && !after.items.empty() && before.is_map() &&
                   same(before, after.items.front())) {
            wrap_in_list(span, after);
        } else {
            replace(child, after, in_brackets);
        }
    }

    /// A single value has become a list, in which it stays as it was written.
    void wrap_in_list(const Span& span, const Node& list) {
        put(span.begin, span.begin, "[");
        std::string rest;
        for (const Node& item : std::span(list.items).subspan(1)) {
            rest += ", " + emit_inline(item, true);
        }
        put(span.end, span.end, rest + "]");
    }

    void replace(const Span::Child& child, const Node& after, bool in_brackets) {
        const Span& span = child.value;
        const bool has_key = child.key_end != child.begin;
        const bool is_inline =
            span.style != Style::block && span.style != Style::literal && span.style != Style::folded;
        if (has_key && !in_brackets && ends_its_line(span.end)) {
            const std::string text = emit_block_value(after, column_of(text_, child.begin));
            if (!is_inline || text.find('\n') != std::string::npos) {
                replace_with_lines(child, text);
                return;
            }
        }
        const bool keeps_quotes = span.style == Style::quoted && after.is_scalar();
        const std::string lead = has_key && child.lead_end == std::string::npos ? ": "
                                 : span.begin == child.lead_end                 ? " "
                                                                                : "";
        put(span.begin, span.end,
            lead + (keeps_quotes ? double_quoted(after.text) : emit_inline(after, in_brackets)));
    }

    /// A comment after the key, or after a `|` or `>`, stays on the key's line.
    void replace_with_lines(const Span::Child& child, std::string text) {
        const std::size_t first_end = line_end(text_, child.lead_end);
        const std::string_view rest = text_.substr(child.lead_end, first_end - child.lead_end);
        const bool starts_below = child.value.begin > first_end || child.value.style == Style::literal ||
                                  child.value.style == Style::folded;
        if (const std::size_t hash = rest.find('#'); starts_below && hash != std::string::npos) {
            text.insert(std::min(text.find('\n'), text.size()),
                        rest.substr(rest.find_last_not_of(" \t", hash - 1) + 1));
        }
        put(child.lead_end, child.value.end, std::move(text));
    }

    static bool fits_literal(std::string_view before, std::string_view after) {
        const auto is_simple = [](std::string_view text) {
            return !trim(text).empty() && !text.ends_with("\n\n");
        };
        return is_simple(before) && is_simple(after) && before.ends_with('\n') == after.ends_with('\n');
    }

    /// Each line of such a text is a line of the file, less its indentation.
    void literal(std::string_view before, const Span& span, std::string_view after) {
        const auto lines_of = [](std::string_view text) {
            return split(text.substr(0, text.find_last_not_of('\n') + 1), '\n');
        };
        const std::vector<std::string_view> old_lines = lines_of(before);
        const std::vector<std::string_view> new_lines = lines_of(after);
        std::size_t end = line_end(text_, span.begin);
        std::string indent;
        for (std::size_t index = 0; index < std::min(old_lines.size(), new_lines.size()); ++index) {
            const std::size_t start = end + 1;
            end = line_end(text_, start);
            const auto spaces_before = [](std::string_view line) {
                return std::min(line.find_first_not_of(' '), line.size());
            };
            const std::size_t spaces = spaces_before(text_.substr(start, end - start));
            if (!old_lines[index].empty()) {
                indent.assign(spaces - std::min(spaces, spaces_before(old_lines[index])), ' ');
            }
            if (old_lines[index] != new_lines[index]) {
                put(start, end, indent + std::string(new_lines[index]));
            }
        }
        std::string more;
        for (std::size_t index = old_lines.size(); index < new_lines.size(); ++index) {
            more += "\n" + indent + std::string(new_lines[index]);
        }
        put(end, std::max(end, span.end), more);
    }

    void collection(const Node& before, const Span& span, const Node& after, bool in_brackets) {
        const std::vector<Member> members = members_of(before);
        const Fates fates(before, members, after);
        for (std::size_t index = 0; index < members.size(); ++index) {
            const Span::Child& child = span.children[index];
            if (const std::optional<Member>& kept = fates.kept[index]) {
                if (kept->key != nullptr && kept->key->text != members[index].key->text) {
                    put(child.begin, child.key_end, emit_key(*kept->key));
                }
                value(*members[index].value, child, *kept->value, in_brackets || span.style == Style::flow);
            }
        }
        span.style == Style::flow ? in_flow(span, fates) : in_block(span, fates);
    }

    void in_flow(const Span& span, const Fates& fates) {
        Words added;
        for (const Member& member : fates.added) {
            added.push_back((member.key != nullptr ? emit_key(*member.key) + ": " : "") +
                            emit_inline(*member.value, true));
        }
        std::size_t kept_count = 0;
        for (std::size_t index = 0; index < span.children.size(); ++index) {
            const Span::Child& child = span.children[index];
            const bool is_last = index + 1 == span.children.size();
            kept_count = fates.kept[index] ? index + 1 : kept_count;
            if (!fates.kept[index]) {
                put(child.begin, child.value.end, is_last ? join(added, ", ") : "");
                drop_comma(child);
            } else if (is_last && !added.empty()) {
                put(child.value.end, child.value.end, ", " + join(added, ", "));
            }
        }
        if (added.empty() && kept_count > 0 && kept_count < span.children.size()) {
            drop_comma(span.children[kept_count - 1]);
        }
    }

    void drop_comma(const Span::Child& child) {
        if (child.comma != std::string::npos) {
            const std::size_t next = after_spaces(child.comma + 1);
            put(child.comma, text_[next] == '#' ? child.comma + 1 : next, "");
        }
    }

    /// A section of the file takes the blank lines above it along, unless they are needed to set off the
    /// next.
    void remove_lines(const Span::Child& child, std::size_t column) {
        const std::size_t begin = line_start(text_, child.begin) - 1;
        const std::size_t end = line_end(text_, child.value.end);
        const bool is_set_off = column == 0 && (end + 1 >= text_.size() || text_[end + 1] == '\n');
        put(is_set_off ? text_.find_last_not_of('\n', begin) + 1 : begin, end, "");
    }

    void in_block(const Span& span, const Fates& fates) {
        const std::size_t column = column_of(text_, span.children.front().begin);
        for (std::size_t index = 0; index < span.children.size(); ++index) {
            const Span::Child& child = span.children[index];
            if (fates.kept[index]) {
                continue;
            }
            if (!starts_its_line(child.begin) && index + 1 < span.children.size()) {
                put(child.begin, span.children[index + 1].begin, ""); // It shares its line with a dash.
            } else if (ends_its_line(child.value.end) && starts_its_line(child.begin) &&
                       child.begin > column) {
                remove_lines(child, column);
            } else {
                put(child.begin, after_spaces(child.value.end), ""); // Its comment stays.
            }
        }
        std::string lines;
        for (const Member& member : fates.added) {
            lines += (column == 0 && is_tall(*member.value) ? "\n\n" : "\n") + std::string(column, ' ');
            lines += member.key != nullptr
                         ? emit_key(*member.key) + ":" + emit_block_value(*member.value, column)
                         : "- " + emit_inline(*member.value, false);
        }
        const std::size_t end = line_end(text_, span.end);
        put(end, end, lines);
    }

    std::string_view text_;
    std::vector<Splice> splices_;
};

} // namespace

std::vector<Splice> rewrite(std::string_view text, const Node& before, const Node& after) {
    return Rewriter(text).run(before, after);
}

} // namespace frupal::edit
